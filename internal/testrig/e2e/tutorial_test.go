//go:build linux

package e2e

import (
	"encoding/json"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// tutorialFiles returns the files that a tutorial has its reader write or change, by path.
func tutorialFiles(t *testing.T, page string) map[string]string {
	return filesOfTutorial(t, page, read(t, filepath.Join(root, "docs", page)))
}

func filesOfTutorial(t *testing.T, page, text string) map[string]string {
	files := map[string]string{}
	for _, block := range regexp.MustCompile("(?sm)^`(internal/[^`]+)`\n\n```\\w+\n(.*?)```").FindAllStringSubmatch(text, -1) {
		files[block[1]] = block[2]
		if tidy, _ := format.Source([]byte(block[2])); strings.HasSuffix(block[1], ".go") && string(tidy) != block[2] {
			t.Errorf("%s: gofmt would change %s", page, block[1])
		}
	}
	const list = "internal/app/app.go"
	line := regexp.MustCompile("```go\n(\t\t.*\n)```").FindStringSubmatch(text)[1]
	source := read(t, filepath.Join(root, list))
	if strings.Contains(source, "games/higher") {
		t.Skip("the tutorial has been followed in this checkout already")
	}
	source = strings.Replace(source, "import (\n", "import (\n\t\"glowpop/internal/games/higher\"\n", 1)
	files[list] = strings.Replace(source, "(),\n\t}\n", "(),\n"+line+"\t}\n", 1)
	return files
}

// buildWith builds glowpop as if some files were in the checkout.
func buildWith(t *testing.T, files map[string]string) (binary string) {
	replace := map[string]string{}
	for path, text := range files {
		replace[path] = write(t, filepath.Base(path), text)
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replace})
	binary = filepath.Join(t.TempDir(), "glowpop")
	run(t, "CGO_ENABLED=0", "go", "build", "-overlay", write(t, "overlay.json", string(overlay)), "-o", binary, "./cmd/glowpop")
	return binary
}

func TestTheTutorialsGameGetsATileResumesAndIsRanked(t *testing.T) {
	t.Parallel()
	files := tutorialFiles(t, "tutorial.md")
	if diff := cmp.Diff(files, tutorialFiles(t, "tutorial.zh.md")); diff != "" {
		t.Errorf("the two tutorials differ: %s", diff)
	}
	playHigherOrLower(t, buildWith(t, files))
}

func TestTheReleasedTutorialsGameWorksAfterTheUpgradeStep(t *testing.T) {
	t.Parallel()
	const release = "6e5ef2f"
	needCommit(t, release)
	need(t, "perl")
	files := filesOfTutorial(t, release, run(t, "", "git", "show", release+":docs/tutorial.md"))
	for _, name := range []string{"play.go", "game.go"} {
		path := "internal/games/higher/" + name
		copied := write(t, name, files[path])
		runScriptIn(t, filepath.Dir(copied), fencedBlock(t, "CHANGELOG.md", "perl"))
		text := strings.Replace(read(t, copied), "import (\n", "import (\n\t\"glowpop/panel\"\n", 1)
		if !strings.Contains(text, "ui.") {
			text = strings.Replace(text, `"glowpop/internal/ui"`, "", 1)
		}
		files[path] = text
	}
	playHigherOrLower(t, buildWith(t, files))
}

func playHigherOrLower(t *testing.T, binary string) {
	data := t.TempDir()
	open := func() *game {
		g := play(t, exec.Command(binary, "-data", data, "-seed", "2"), "rgb565")
		g.Home()
		g.Tap("page/next")
		g.Until("the second page", func() bool { return g.State.Page == 2 && !g.Busy })
		g.Go("higher", "name")
		g.Go("next", "higher")
		return g
	}
	guess := func(g *game, up bool) {
		streak := g.State.Score
		g.Tap("%s", map[bool]string{true: "up", false: "down"}[up])
		g.Until("the outcome", func() bool { return g.State.Score != streak || g.Screen == "scores" && !g.Busy })
	}

	g := open()
	first := g.State.Number
	for range 3 {
		g.Go("back", "home")
		g.Go("higher", "higher")
		if g.State.Number != first {
			t.Fatalf("leaving changed the number from %d to %d", first, g.State.Number)
		}
	}
	guess(g, first > 10) // which is wrong, with this seed
	if g.Screen != "scores" || g.State.Place != 0 || g.State.Entries != 0 {
		t.Fatalf("a streak of 0 led to %s, with %+v", g.Screen, g.State)
	}
	for g.State.Score == 0 {
		if g.Screen == "scores" {
			g.Go("again", "higher")
		}
		guess(g, g.State.Number <= 10)
	}
	before := g.State
	g.Stop(os.Kill)
	g = open()
	if g.State.Number != before.Number || g.State.Score != 1 {
		t.Fatalf("it resumed with %+v", g.State)
	}
	for g.Screen == "higher" {
		guess(g, g.State.Number <= 10)
	}
	listed, _, _ := finish(exec.Command(binary, "scores", "-data", data))
	if g.State.Place != 1 || !strings.Contains(listed, "Higher or Lower\n   1  Player") {
		t.Errorf("it ranked %d, and is listed as %q", g.State.Place, listed)
	}
}

func TestAfterTheTutorialOnlyTheGoldenImagesFailAndTheySayWhatToDo(t *testing.T) {
	need(t)
	t.Parallel()
	files, dir := tutorialFiles(t, "tutorial.md"), t.TempDir()
	runScriptIn(t, root, "cp -R go.mod go.sum assets cmd display engine internal panel touch "+dir)
	for path, text := range files {
		os.MkdirAll(filepath.Join(dir, filepath.Dir(path)), 0o755)
		if err := os.WriteFile(filepath.Join(dir, path), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	// These are the packages whose tests use the list of games, apart from this one.
	// TestOneMoreGameFitsEveryLayout tries the other screen sizes, so -short is enough.
	const test = "GLOWPOP_CI= go test -short -trimpath -timeout 15m ./internal/app ./internal/cli ./internal/testrig/structure ./internal/games/higher"
	out := runScriptIn(t, dir, test+" || true")
	accept := strings.TrimSpace(fencedBlock(t, "docs/tutorial.md", "-update"))
	failed := regexp.MustCompile(`(?m)^(--- FAIL: \S+|FAIL\t\S+|panic)`).FindAllString(out, -1)
	if !slices.Equal(failed, []string{"--- FAIL: TestGoldenImages", "FAIL\tglowpop/internal/app"}) || !strings.Contains(out, accept) {
		t.Fatalf("the tests printed:\n%s", out)
	}
	runScriptIn(t, dir, "export GOFLAGS=-trimpath; "+accept+"; "+test+" -run Golden")
}
