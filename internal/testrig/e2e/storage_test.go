//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAMisspeltKeyIsNamedAndLosesNothing(t *testing.T) {
	need(t)
	t.Parallel()
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS(filepath.Join(root, "internal/store/testdata/v1"))); err != nil {
		t.Fatal(err)
	}
	first := filepath.Join(data, "glowpop.json")
	misspelt := strings.Replace(read(t, first), `"scores"`, `"score"`, 1)
	os.WriteFile(first, []byte(misspelt), 0o644)
	os.Remove(filepath.Join(data, "pointercal"))
	g := play(t, glowpop(t, "-data", data), "rgb565")
	g.Until("the notice", func() bool { return g.Notice == "damaged" })
	_, stderr := g.Stop(syscall.SIGTERM)
	if !strings.Contains(stderr, `line 3: the key "score" is unknown`) || strings.Count(stderr, "\n") != 1 {
		t.Errorf("it said %q", stderr)
	}
	kept, _ := filepath.Glob(first + ".old-*")
	if scores := run(t, "", build(t, "", "cmd/glowpop"), "scores", "-data", data); len(kept) != 1 || read(t, kept[0]) != misspelt || !strings.Contains(scores, "5210") {
		t.Errorf("it kept %v, and has the scores %s", kept, scores)
	}
}

func TestASlowCardSaysSavingAndASignalLetsItFinish(t *testing.T) {
	need(t, "strace")
	t.Parallel()
	data := t.TempDir()
	// With -D the game is still the child that was started, and gets its signals.
	g := play(t, exec.Command("strace", "-D", "-f", "--seccomp-bpf", "-o", os.DevNull, "-e", "trace=fsync", "-e", "inject=fsync:delay_enter=1s",
		build(t, "", "cmd/glowpop"), "-data", data, "-seed", "1"), "rgb565")
	g.Home()
	g.Deal(10)
	for c, size := g.Biggest(); size > 0; c, size = g.Biggest() {
		g.Pop(c)
	}
	g.Until("the notice", func() bool { return g.Notice == "saving" })
	status, stderr := g.Stop(syscall.SIGTERM)
	if kept := run(t, "", "sh", "-c", "cat "+data+"/records-*"); status != 0 || stderr != "" || !strings.Contains(kept, fmt.Sprintf(`"score":%d,`, g.State.Score)) {
		t.Errorf("status %d and %q, with %s saved", status, stderr, kept)
	}
}
