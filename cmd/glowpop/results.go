package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/platform"
	"glowpop/internal/results"
	"glowpop/internal/store"
)

func listResults(args []string) error {
	flags := cli.NewFlags("glowpop results", `Usage: glowpop results [flags] [DIR...]

Lists every finished game in those data folders, or in the default one, best first within a game.
A DIR may also be a .jsonl file, such as one that was downloaded from the web page.
It only reads, and is safe to use while the game runs.`)
	parts := app.Parts(cli.Games())
	var filter results.Filter
	asCSV := flags.Bool("csv", false, "write CSV, for a spreadsheet")
	asJSON := flags.Bool("json", false, "write JSON")
	flags.StringVar(&filter.Game, "game", "", "list only the game with this `id`: "+strings.Join(gameNames(parts), ", "))
	flags.DealFlag(&filter.Deal, "list only the games of this deal")
	flags.BoolVar(&filter.Best, "best", false, "list only each player's best from each folder")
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
	if len(dirs) == 0 && isMissing(store.DefaultDir()) {
		program.Warn(fmt.Errorf("nothing has been played in %s; name a data folder to read another", store.DefaultDir()))
	} else if len(dirs) == 0 {
		dirs = []string{store.DefaultDir()}
	}
	var boards []results.Board
	readErr := readEach(dirs, parts, func(dir string, s store.Snapshot) error {
		boards = append(boards, results.Board{Name: boardName(dir, dirs), Results: s.All()})
		return nil
	})
	rows := results.Rows(boards, parts, filter)
	if filter.Game != "" && len(rows) == 0 && !slices.Contains(gameNames(parts), strings.ToLower(filter.Game)) {
		return cli.Usage("-game: no game is called %q; use %s", filter.Game, strings.Join(gameNames(parts), ", "))
	}
	write := results.WriteText
	if *asCSV {
		write = results.WriteCSV
	} else if *asJSON {
		write = results.WriteJSON
	}
	return errors.Join(write(os.Stdout, rows), readErr)
}

func importFolders(args []string) error {
	flags := cli.NewFlags("glowpop import", `Usage: glowpop import [flags] SOURCE...

Merges other data folders, or backups of them, into the data folder. A second run adds nothing.
A SOURCE may also be a .jsonl file, such as one that was downloaded from the web page.
The sources are not changed, and the game may be running.`)
	var data string
	flags.DataFlag(&data, store.DefaultDir())
	sources, err := flags.Parse(args, 0, math.MaxInt)
	if err != nil {
		return err
	}
	if len(sources) == 0 {
		return cli.Usage("name the folders to import; see glowpop import -h")
	}
	parts := app.Parts(cli.Games())
	return readEach(sources, parts, func(source string, s store.Snapshot) error {
		added, err := store.Import(store.Disk(data), parts, s, program.Warn)
		if err != nil {
			return fmt.Errorf("cannot import into %s: %w", data, platform.WithCure(err))
		}
		fmt.Printf("%s: %d of %d results were new\n", store.Plain(source), added, len(s.All()))
		return nil
	})
}

// readEach calls use for each folder, and stops if that fails. A folder that cannot be read is
// named, and makes it return an error at the end. What could be read of it is still used.
func readEach(dirs []string, parts store.Parts, use func(dir string, s store.Snapshot) error) error {
	failed := 0
	for _, dir := range dirs {
		s, err := readFolderOrFile(dir, parts)
		if inner := innerDataFolder(dir); err == nil && s.IsEmpty() && inner != "" {
			err = fmt.Errorf("it has no data of its own; name the folders inside it, such as %s", inner)
		}
		if err != nil {
			failed++
			program.Warn(fmt.Errorf("cannot read %s: %w", dir, withFolderCure(dir, err)))
		} else if s.IsEmpty() && store.IsDataFile(dir) {
			program.Warn(fmt.Errorf("%s has no finished games", dir))
		} else if s.IsEmpty() {
			program.Warn(fmt.Errorf("%s has no Glowpop data; a data folder has files such as state-*.jsonl or glowpop.json", dir))
		}
		if s.IsEmpty() {
			continue
		}
		if err := use(dir, s); err != nil {
			return err
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d folders could not be read", failed, len(dirs))
	}
	return nil
}

func readFolderOrFile(path string, parts store.Parts) (store.Snapshot, error) {
	if store.IsDataFile(path) {
		return store.ReadFile(store.Disk(filepath.Dir(path)), filepath.Base(path), parts, program.Warn)
	}
	return store.ReadAll(store.Disk(path), parts, program.Warn)
}

// innerDataFolder returns a folder inside another that has data files, or "".
func innerDataFolder(dir string) string {
	if files, _ := fs.Glob(os.DirFS(dir), "*/*.json*"); len(files) > 0 { // the pattern is valid
		return filepath.Join(dir, filepath.Dir(files[0]))
	}
	return ""
}

func withFolderCure(dir string, err error) error {
	if info, statErr := os.Stat(dir); statErr == nil && !info.IsDir() && !store.IsDataFile(dir) {
		return errors.New("it is a file, and does not end in .jsonl; name the folder that it is in, or unpack it if it is an archive")
	}
	return platform.WithCure(err)
}

func isMissing(dir string) bool {
	_, err := os.Stat(dir)
	return errors.Is(err, fs.ErrNotExist)
}

// boardName returns a folder's own name, or its whole path if another has the same name.
func boardName(dir string, all []string) string {
	absolute := func(dir string) string {
		path, _ := filepath.Abs(dir) // the folder has just been read
		return path
	}
	name := filepath.Base(absolute(dir))
	if slices.ContainsFunc(all, func(other string) bool {
		return absolute(other) != absolute(dir) && filepath.Base(absolute(other)) == name
	}) {
		return filepath.Clean(dir)
	}
	return name
}

func gameNames(parts store.Parts) (names []string) {
	for _, key := range slices.Sorted(maps.Keys(parts)) {
		if name, ok := strings.CutPrefix(key, store.ScoresPrefix); ok {
			names = append(names, name)
		}
	}
	return names
}
