//go:build linux

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/locale"
	"glowpop/internal/platform"
	"glowpop/internal/results"
	"glowpop/internal/shell"
	"glowpop/internal/store"
)

func scores(args []string) error {
	flags := cli.NewFlags("glowpop scores", "Usage: glowpop scores [flags]\n\nPrints the high scores. It is safe to use while the game runs.")
	var data string
	flags.DataFlag(&data, store.DefaultDir())
	asJSON := flags.Bool("json", false, "print every entry as JSON, best first")
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	games := cli.Games()
	state, tables, err := readScores(data, app.Parts(games), program.Warn)
	if err != nil {
		return err
	}
	if *asJSON {
		return printScoresAsJSON(games, tables)
	}
	if len(tables) == 0 {
		fmt.Println("No scores yet in", data)
	}
	assets, err := app.LoadAssets(games)
	if err != nil {
		return err
	}
	english := assets.Theme.Strings.Words(locale.English)
	for _, game := range games {
		for _, ranking := range game.RankingsIn(&state, english) {
			printRanking(english.Say(game.Title), ranking)
		}
	}
	return nil
}

// readScores takes a missing folder as one in which nothing has been played yet.
func readScores(dir string, parts store.Parts, warn func(error)) (store.State, map[string][]json.RawMessage, error) {
	s, err := store.Read(store.Disk(dir), parts, warn)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		err = nil
	}
	return s.State, results.TopTens(s.Results, parts), platform.WithCure(err)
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
		fmt.Printf("%4d  %s %s\n", i+1, results.Padded(string(row.Name), store.MaxName), row.Text)
	}
	fmt.Println()
}
