package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/results"
	"glowpop/internal/store"
)

func listResults(args []string) error {
	flags := cli.NewFlags("glowpop results", `Usage: glowpop results [flags] [DIR...]

Lists every finished game in those data folders, or in the default one, best first within a game.
A DIR may also be a folder of such folders, or a .jsonl file that was downloaded from the web page.
It only reads, and is safe to use while the game runs.`)
	parts := app.Parts(app.RealGames())
	var filter results.Filter
	asCSV := flags.Bool("csv", false, "write CSV, for a spreadsheet")
	asJSON := flags.Bool("json", false, "write JSON")
	flags.StringVar(&filter.Game, "game", "", "list only the game with this `id`: "+strings.Join(gameNames(parts), ", "))
	app.DealFlag(flags, &filter.Deal, "list only the games of this deal")
	flags.BoolVar(&filter.Best, "best", false, "list only each player's best from each folder")
	rounds := flags.Bool("rounds", false, "list each round of Practice, in place of the games")
	data := flags.String("data", "", "one more `folder` to read, as the other commands name it")
	dirs, err := flags.Parse(args, 0, math.MaxInt)
	if err != nil {
		return err
	}
	if *data != "" {
		dirs = append(dirs, *data)
	}
	if *asCSV && *asJSON {
		return cli.Usage("give only one of -csv and -json")
	}
	if *rounds && *asJSON {
		return cli.Usage("leave out -rounds; in JSON, the entry of each session has its rounds")
	}
	if len(dirs) == 0 && isMissing(app.DataDir()) {
		program.Warn(fmt.Errorf("nothing has been played in %s; name a data folder to read another", app.DataDir()))
	} else if len(dirs) == 0 {
		dirs = []string{app.DataDir()}
	}
	var paths []string
	boards := results.NewBoards(parts)
	readErr := readSources(dirs, parts, func(path string, contents *store.Contents) {
		paths = append(paths, path)
		boards.Add(contents)
	})
	rows := boards.Rows(boardNames(paths), parts, filter)
	if filter.Game != "" && len(rows) == 0 && !slices.Contains(gameNames(parts), strings.ToLower(filter.Game)) {
		return cli.Usage("-game: no game is called %q; use %s", filter.Game, strings.Join(gameNames(parts), ", "))
	}
	warnOfLeftOut(boards.LeftOut())
	switch {
	case *rounds && *asCSV:
		err = results.WriteLinesAsCSV(os.Stdout, results.Rounds(rows))
	case *rounds:
		err = results.WriteColumns(os.Stdout, results.Rounds(rows))
	case *asCSV:
		err = results.WriteCSV(os.Stdout, rows)
	case *asJSON:
		err = results.WriteJSON(os.Stdout, rows)
	default:
		err = results.WriteText(os.Stdout, rows)
	}
	return errors.Join(err, readErr)
}

func warnOfLeftOut(results int) {
	if results > 0 {
		program.Warn(fmt.Errorf("results that are left out, because one of the folders has removed their player: %d; glowpop results lists them from their own folder alone", results))
	}
}

func isMissing(dir string) bool {
	_, err := os.Stat(dir)
	return errors.Is(err, fs.ErrNotExist)
}

// boardNames returns each folder's own name, or its whole path if another has the same name.
func boardNames(paths []string) []string {
	names, pathsOf := make([]string, len(paths)), map[string]map[string]bool{}
	for i, path := range paths {
		absolute, _ := filepath.Abs(path) // the folder has just been read
		names[i] = filepath.Base(absolute)
		if pathsOf[names[i]] == nil {
			pathsOf[names[i]] = map[string]bool{}
		}
		pathsOf[names[i]][absolute] = true
	}
	for i, path := range paths {
		if len(pathsOf[names[i]]) > 1 {
			names[i] = filepath.Clean(path)
		}
	}
	return names
}

func gameNames(parts store.Parts) (names []string) {
	for _, part := range parts {
		if part.Kind == store.Scores {
			names = append(names, strings.ToLower(part.Name))
		}
	}
	slices.Sort(names)
	return names
}
