//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/locale"
	"glowpop/internal/platform"
	"glowpop/internal/records"
	"glowpop/internal/results"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/store/schema"
	"glowpop/internal/textfile"
)

func scores(args []string) error {
	flags := cli.NewFlags("glowpop scores", "Usage: glowpop scores [flags]\n\nPrints the high scores. It is safe to use while the game runs.")
	var data string
	flags.DataFlag(&data, app.DataDir())
	asJSON := flags.Bool("json", false, "print every entry as JSON, best first")
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	games := app.RealGames()
	kept, tables, err := readScores(data, app.Parts(games), program.Warn)
	if err != nil {
		return err
	}
	if *asJSON {
		return printScoresAsJSON(games, tables)
	}
	if len(tables) == 0 {
		fmt.Println("No scores yet in", data)
	}
	theme, err := app.LoadTheme(games)
	if err != nil {
		return err
	}
	english := theme.Strings.Words(locale.English)
	slices.SortFunc(games, func(a, b *shell.Game) int { return strings.Compare(a.ID, b.ID) }) // as in the JSON
	for _, game := range games {
		shell.ForEachBoard(kept, game.ID, func(board string) {
			title := english.Say(game.Title)
			if board != "" {
				title += " on the board " + textfile.Plain(board)
			}
			for _, ranking := range game.RankingsIn(kept, english) {
				printRanking(title, ranking)
			}
		})
	}
	return nil
}

func readScores(dir string, parts store.Parts, warn func(error)) (*store.Store, map[string][]json.RawMessage, error) {
	s, err := store.OpenReadOnly(records.Disk(dir), parts, warn)
	return s, results.TopTens(s, parts), platform.WithCure(err)
}

func printScoresAsJSON(games []*shell.Game, tables map[string][]json.RawMessage) error {
	for _, game := range games {
		if game.Rankings != nil && tables[game.ID] == nil {
			tables[game.ID] = []json.RawMessage{}
		}
	}
	return json.NewEncoder(os.Stdout).Encode(tables)
}

func printRanking(title string, ranking shell.Ranking) {
	if len(ranking.Rows) == 0 {
		return
	}
	if ranking.Heading != "" {
		title += ", " + ranking.Heading
	}
	fmt.Println(title)
	for i, row := range ranking.Rows {
		fmt.Printf("%4d  %s %s\n", i+1, results.Padded(row.Name, schema.MaxName), row.Text)
	}
	fmt.Println()
}
