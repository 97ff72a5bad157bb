//go:build linux

package e2e

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestAContestFromFlagsToSpreadsheet(t *testing.T) {
	t.Parallel()
	class, gathered := t.TempDir(), filepath.Join(t.TempDir(), "all")
	played := filepath.Join(class, "board-30")
	g := play(t, glowpop(t, "-data", played, "-deal", "10:77", "-seed", "1"), "rgb565")
	g.Home()
	g.Go("bubbles", "name")
	g.Go("next", "bubbles/setup")
	g.Go("start", "bubbles/play")
	g.Finish()
	g.Stop(syscall.SIGTERM)
	boards := []string{played}
	for i := 1; i < 30; i++ { // the others still have an earlier release
		boards = append(boards, filepath.Join(class, fmt.Sprintf("board-%02d", i)))
		os.Mkdir(boards[i], 0o755)
		os.WriteFile(boards[i]+"/glowpop.json", fmt.Appendf(nil, `{"version":2,"scores":{"bubbles":[{"name":"小明%d","score":%[1]d,"size":10,"deal":77},
			{"name":"小明%[1]d","score":0,"size":10,"deal":77},{"name":"小明%[1]d","score":9999,"size":10,"deal":78}]}}`, i), 0o644)
	}

	stdout, stderr, status := finish(glowpop(t, append([]string{"results", "-csv", "-best", "-deal", "10:77", class + "/lost"}, boards...)...))
	text, hasMark := strings.CutPrefix(stdout, "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !hasMark || len(rows) != 31 || status != 1 || !strings.Contains(stderr, "cannot read "+class+"/lost") {
		t.Fatalf("status %d and %q, with %v: %s", status, stderr, err, stdout)
	}
	_, err = time.Parse(time.RFC3339, rows[1][1])
	if got, want := strings.Join(rows[1][2:10], " "), fmt.Sprintf("board-30 Player bubbles %d 10 77 no yes", g.State.Score); got != want || err != nil {
		t.Errorf("the winner is %q, want %q (%v)", got, want, err)
	}
	if got := strings.Join(rows[30][1:10], ","); got != ",board-01,小明1,bubbles,1,10,77,no," {
		t.Errorf("the last is %q", got)
	}

	if whole, stderr, status := finish(glowpop(t, "results", "-csv", "-best", "-deal", "10:77", class)); status != 0 || whole != stdout {
		t.Errorf("the class's own folder gives status %d, %q and %s", status, stderr, whole)
	}

	for _, want := range []string{"3 of 3 results were new", "0 of 3 results were new"} {
		stdout, stderr, status = finish(glowpop(t, append([]string{"import", "-data", gathered}, boards...)...))
		all, _, _ := finish(glowpop(t, "results", gathered))
		if status != 0 || strings.Count(stdout, want) != 29 || strings.Count(all, "\n") != 1+1+29*3 {
			t.Errorf("status %d, %q and %q, which gave %s", status, stdout, stderr, all)
		}
	}
	if names, _ := filepath.Glob(boards[1] + "/*"); len(names) != 1 || filepath.Base(names[0]) != "glowpop.json" {
		t.Errorf("a source has become %v", names)
	}
}

// These are the outputs of the release with format version 2. A new game only adds its own list.
func TestScoresPrintsWhatItDid(t *testing.T) {
	t.Parallel()
	const want = `{"bubbles":[{"name":"player_2","score":5210,"size":20,"deal":204816,"assisted":true},{"name":"Player","score":648,"size":10,"deal":501958,"assisted":false}],` +
		`"duel":[],"journey":[],"memory":[{"name":"Player","levels":8,"interval_ms":1200,"in_order":false},{"name":"player_2","levels":3,"interval_ms":400,"in_order":true}]}` + "\n"
	for _, version := range []string{"v1", "v2", "v3"} {
		if got, stderr, _ := finish(glowpop(t, "scores", "-json", "-data", filepath.Join(root, "internal/store/testdata", version))); got != want || stderr != "" {
			t.Errorf("%s: %s%s", version, got, stderr)
		}
	}
}
