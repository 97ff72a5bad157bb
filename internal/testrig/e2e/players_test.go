//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"glowpop/internal/testrig/pilot"
)

// resultsOf returns a file of version 3, in which each name has one result. Its id is its place in the list, after a prefix.
func resultsOf(prefix string, names ...string) string {
	text := `{"version":3}` + "\n"
	for i, name := range names {
		text += fmt.Sprintf(`{"id":"%s%d","order":%[2]d,"game":"journey","player":%q,"entry":{"length":%d}}`+"\n", prefix, i, name, i+2)
	}
	return text
}

// playersIn lists the players in the order of their names, as in "Ann:2 Bo:1".
func playersIn(t *testing.T, data string) (list string, ids []string) {
	t.Helper()
	var rows []struct {
		ID, Name string
		Games    int
	}
	stdout, stderr, _ := finish(glowpop(t, "players", "-json", "-data", data))
	if err := json.Unmarshal([]byte(stdout), &rows); err != nil || stderr != "" {
		t.Fatalf("%v: %s%s", err, stdout, stderr)
	}
	var words []string
	for _, row := range rows {
		words, ids = append(words, fmt.Sprint(row.Name, ":", row.Games)), append(ids, row.ID)
	}
	slices.Sort(words)
	return strings.Join(words, " "), ids
}

func mustNotMention(t *testing.T, data, name string) {
	t.Helper()
	for file, text := range pilot.StateIn(data) {
		if strings.Contains(strings.ToLower(file+text), strings.ToLower(name)) {
			t.Errorf("%s still has %s", file, name)
		}
	}
}

func TestPlayersAreMendedFromTheCommandLine(t *testing.T) {
	t.Parallel()
	data := filepath.Dir(write(t, "results-a.jsonl", resultsOf("r", "Annika", "Annika", "Anika", "Bruno", "Player")))
	for _, step := range []struct {
		args, want, says string
		status           int
	}{
		{"", ":1 Anika:1 Annika:2 Bruno:1", "(no name)", 0},
		{"rename Nobody Eva", "", `no player "Nobody"`, 1},
		{"rename Bruno =1+1", "", "is not a name", 2},
		{"join Bruno bruno", "", "the same player", 1},
		{"remove", "", "players remove PLAYER", 2},
		{"give r9 Bruno", "", `no result "r9"`, 1},
		{"join anika Annika", ":1 Annika:3 Bruno:1", "now Annika's", 0},
		{"give r0 Bruno", ":1 Annika:2 Bruno:2", "now Bruno's", 0},
		{"rename Player 小明", "Annika:2 Bruno:2 小明:1", "now called 小明", 0},
		{"remove Annika", "Bruno:2 小明:1", "is removed", 0},
		{"rename 小明 Bruno", "Bruno:1 Bruno:2", "has that name too", 0},
		{"remove Bruno", "", "2 players are called", 1},
	} {
		before, _ := playersIn(t, data)
		stdout, stderr, status := finish(glowpop(t, append([]string{"players", "-data", data}, strings.Fields(step.args)...)...))
		if step.want == "" {
			step.want = before
		}
		if got, _ := playersIn(t, data); got != step.want || status != step.status || !strings.Contains(stdout+stderr, step.says) {
			t.Fatalf("%q left %s, with status %d and %s%s", step.args, got, status, stdout, stderr)
		}
	}
	mustNotMention(t, data, "nika")
	if _, stderr, status := finish(glowpop(t, "players", "-data", data+"/misspelt")); status != 1 || !strings.Contains(stderr, "give -data") {
		t.Errorf("a missing folder gives status %d and %q", status, stderr)
	}
	_, ids := playersIn(t, data)
	finish(glowpop(t, "players", "-data", data, "join", ids[0], ids[1]))
	if got, _ := playersIn(t, data); got != "Bruno:3" {
		t.Errorf("joining by id left %s", got)
	}
}

func TestARunningGameFollowsThePlayersCommand(t *testing.T) {
	need(t)
	t.Parallel()
	data := t.TempDir()
	g := play(t, glowpop(t, "-data", data), "rgb565")
	g.Home()
	g.ChangePlayer("Annika")
	g.finishAGame()
	g.ChangePlayer("Bruno")
	g.Deal(10)
	for _, args := range [][]string{{"remove", "Annika"}, {"rename", "Bruno", "Bo"}} {
		if said := run(t, "", build(t, "", "cmd/glowpop"), append([]string{"players", "-data", data}, args...)...); !strings.Contains(said, "running game") {
			t.Errorf("it said %s", said)
		}
	}
	g.PopBiggest()
	g.Await("bubbles/play")
	g.Go("back", "home")
	g.Until("the new name", func() bool { return g.State.Player == "Bo" && !g.Busy })
	g.Go("bubbles", "bubbles/play")
	_, stderr := g.Stop(syscall.SIGTERM)
	if got, _ := playersIn(t, data); got != "Bo:0" || g.State.Score == 0 || stderr != "" {
		t.Errorf("the players are %s, the game resumed with %d, and it said %q", got, g.State.Score, stderr)
	}
	mustNotMention(t, data, "Annika")
}

func TestResultsAndImportReadEveryDataFileAndNameTheRest(t *testing.T) {
	t.Parallel()
	class := t.TempDir()
	exported := `{"version":4}` + "\n" + `{"key":"result/%s","stamp":1,"value":{"player":"p","game":"journey","entry":{"length":2}}}`
	for name, text := range map[string]string{
		"a/Copy of results-x.jsonl":           resultsOf("a", "Ann"),
		"a/RESULTS-X.JSONL":                   resultsOf("b", "Bo"),
		"a/Cy_12345_assignsubmission_x.jsonl": resultsOf("c", "Cy"),
		"b/deep/er/Copy of records-x.jsonl":   fmt.Sprintf(exported, "d"),
		"b/deep/er/homework (1).JSONL.txt":    fmt.Sprintf(exported, "e"),
		"b/long/results-x.jsonl":              resultsOf("f", strings.Repeat("n", 1_000_000), "Eva"),
		"a/inner/results-x.jsonl":             resultsOf("g", "Fay"),
		"b/homework.zip":                      "PK",
	} {
		os.MkdirAll(filepath.Dir(filepath.Join(class, name)), 0o755)
		os.WriteFile(filepath.Join(class, name), []byte(text), 0o644)
	}
	gathered := t.TempDir()
	for _, args := range [][]string{{"results", class}, {"import", "-data", gathered, class}} {
		stdout, stderr, status := finish(glowpop(t, args...))
		for _, want := range []string{"a/inner is passed over", "homework.zip is passed over", "line 2: a name is longer than the limit of 100"} {
			if !strings.Contains(stderr, want) || strings.Count(stderr, "\n") != 3 || status != 0 || len(stdout) > 2000 {
				t.Errorf("%s has status %d, and does not say %q alone: %.2000s", args[0], status, want, stderr)
			}
		}
	}
	for _, dir := range []string{class, gathered} {
		if table, _, _ := finish(glowpop(t, "results", dir)); strings.Count(table, "journey") != 6 {
			t.Errorf("%s has %s", dir, table)
		}
	}
}

func TestResultsAndImportSayWhatARemovalOnAnotherBoardTakes(t *testing.T) {
	t.Parallel()
	first, second := filepath.Dir(write(t, "results.jsonl", resultsOf("a", "Ann", "Bo"))), filepath.Dir(write(t, "results.jsonl", resultsOf("b", "Ann", "Bo")))
	finish(glowpop(t, "players", "-data", first, "remove", "Ann"))
	finish(glowpop(t, "players", "-data", second, "remove", "Bo"))
	_, ofResults, _ := finish(glowpop(t, "results", first, second))
	_, ofImport, _ := finish(glowpop(t, "import", "-data", first, second))
	if !strings.Contains(ofResults, "their player: 2;") || !strings.Contains(ofImport, "their player: 1;") || !strings.Contains(ofImport, " too: 1") {
		t.Errorf("results said %q, and import %q", ofResults, ofImport)
	}
}
