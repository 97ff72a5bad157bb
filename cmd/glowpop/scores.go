//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"strings"
	"unicode"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/locale"
	"glowpop/internal/platform"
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
	state, err := store.Read(data, app.Parts(games), program.Warn)
	if err != nil {
		return platform.WithCure(err)
	}
	if *asJSON {
		return printScoresAsJSON(games, state)
	}
	if len(state.Scores) == 0 {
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

func printScoresAsJSON(games []*shell.Game, state store.State) error {
	all := store.Section{}
	for _, game := range games {
		if game.Rankings != nil {
			all[game.ID] = json.RawMessage("[]")
		}
	}
	maps.Copy(all, state.Scores)
	return json.NewEncoder(os.Stdout).Encode(all)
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
		fmt.Printf("%4d  %s %s\n", i+1, padded(string(row.Name), store.MaxName), row.Text)
	}
	fmt.Println()
}

// padded fills a text out to so many columns of a terminal, where a Chinese character takes two.
func padded(text string, columns int) string {
	for _, c := range text {
		columns--
		if unicode.Is(unicode.Han, c) {
			columns--
		}
	}
	return text + strings.Repeat(" ", max(columns, 0))
}
