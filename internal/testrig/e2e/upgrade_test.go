//go:build linux

package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/rules/puzzle"
)

// releases has a commit for each stored format version.
var releases = map[int]string{1: "0ef5d36", 2: "eab1d7b", 3: "e7236b6"}

const upgradeDay = "2030-01-31"

func playRelease(t *testing.T, version int, data string, args ...string) *game {
	if version > 1 {
		args = append(args, "-date", upgradeDay)
	}
	g := play(t, exec.Command(buildRelease(t, releases[version]), append(args, "-data", data)...), "rgb565")
	g.Home()
	return g
}

// finishAGame starts at home, and ends there.
func (g *game) finishAGame() {
	g.Deal(10)
	g.Finish()
	g.Go("next", "scores")
	g.Go("back", "home")
}

// leaveAGame starts at home, and ends there. It returns the bubbles of the saved game.
func (g *game) leaveAGame() []string {
	g.Deal(10)
	g.PopBiggest()
	g.Await("bubbles/play")
	rows := g.State.Rows
	g.Go("back", "home")
	return rows
}

func listed(t *testing.T, program string, args ...string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(run(t, "", program, args...)), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestAFolderThatAnEarlierReleaseWroteOpensWhole(t *testing.T) {
	t.Parallel()
	for version, commit := range releases {
		t.Run(commit, func(t *testing.T) {
			t.Parallel()
			data, old, today := t.TempDir(), buildRelease(t, commit), build(t, "", "cmd/glowpop")
			g := playRelease(t, version, data, "-seed", "1")
			var annsGame []string
			if version == 3 {
				g.ChangePlayer("Ann")
				annsGame = g.leaveAGame()
				g.ChangePlayer("Bo")
			}
			g.finishAGame()
			dailyBest := 0
			if version > 1 {
				g.Go("daily", "bubbles/play")
				g.Finish()
				dailyBest = g.State.Score
				g.Go("next", "home")
				g.OpenPuzzle(1)
				g.ClearPuzzle()
				g.Go("back", "home", "puzzles")
				g.OpenPuzzle(2)
				g.Pop(puzzle.Solution(2)[0])
				g.Await("bubbles/play")
				g.Go("back", "home", "puzzles")
			}
			if g.Screen == "puzzles" {
				g.Go("back", "home")
			}
			lastGame := g.leaveAGame()
			g.Go("settings", "settings")
			g.Tap("language")
			g.Until("another language", func() bool { return !g.Busy && g.State.Language != "en" || g.Screen != "settings" })
			language := g.State.Language
			g.Stop(syscall.SIGTERM)

			commands := [][]string{{"scores", "-json", "-data", data}}
			if version == 3 {
				commands = append(commands, []string{"results", "-json", data})
			}
			var before []any
			for _, args := range commands {
				before = append(before, listed(t, old, args...))
			}
			g = play(t, glowpop(t, "-data", data, "-date", upgradeDay), "rgb565")
			g.Home()
			for i, args := range commands {
				if diff := cmp.Diff(before[i], listed(t, today, args...), ignoreNewLists); diff != "" {
					t.Errorf("%s has changed: %s", args[0], diff)
				}
			}
			if g.State.Language != language || language == "en" {
				t.Errorf("the language %s has become %s", language, g.State.Language)
			}
			resume := func(rows []string) {
				g.Go("bubbles", "bubbles/play")
				if !slices.Equal(g.State.Rows, rows) {
					t.Errorf("%s resumes with %v, and not %v", g.State.Player, g.State.Rows, rows)
				}
				g.Go("back", "home")
			}
			resume(lastGame)
			if version > 1 {
				g.Go("daily", "bubbles/play")
				if g.State.Best != dailyBest || g.State.Run != 1 {
					t.Errorf("after a score of %d, the daily deal has %+v", dailyBest, g.State)
				}
				g.Go("back", "home")
				g.Go("puzzles", "bubbles/play")
				if g.State.Puzzle != 2 || g.State.Score == 0 {
					t.Errorf("the puzzle resumes with %+v", g.State)
				}
				g.Go("back", "puzzles")
				if g.State.PageStars[0] != 3 {
					t.Errorf("the stars are %v", g.State.PageStars)
				}
				g.Go("back", "home")
			}
			if version == 3 {
				g.ChangePlayer("Ann")
				resume(annsGame)
			}
			if _, stderr := g.Stop(syscall.SIGTERM); stderr != "" {
				t.Errorf("it said %s", stderr)
			}
		})
	}
}

// ignoreNewLists lets a game that the old release did not have add an empty list.
var ignoreNewLists = cmp.Transformer("withoutEmptyLists", func(object map[string]any) map[string]any {
	kept := map[string]any{}
	for key, value := range object {
		if list, isList := value.([]any); !isList || len(list) > 0 {
			kept[key] = value
		}
	}
	return kept
})

func TestGoingBackToAnEarlierReleaseAndUpgradingAgainCountsEachGameOnce(t *testing.T) {
	t.Parallel()
	for version, commit := range releases {
		t.Run(commit, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			for round := range 2 {
				g := playRelease(t, version, data)
				g.finishAGame()
				g.Stop(syscall.SIGTERM)
				g = play(t, glowpop(t, "-data", data), "rgb565")
				g.Home()
				g.finishAGame()
				g.Stop(syscall.SIGTERM)
				if got := listed(t, build(t, "", "cmd/glowpop"), "results", "-json", data).([]any); len(got) != 2+2*round {
					t.Fatalf("round %d has %v", round, got)
				}
				setAside, _ := filepath.Glob(data + "/*.old-*")
				for _, path := range setAside {
					name, _, _ := strings.Cut(path, ".old-")
					os.Rename(path, name)
				}
			}
		})
	}
}
