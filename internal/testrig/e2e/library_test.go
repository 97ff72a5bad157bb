//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"glowpop/internal/testrig/pilot"
)

// fencedBlocks returns the blocks of code on a page of the manual.
func fencedBlocks(t *testing.T, page string) (blocks []string) {
	for i, part := range strings.Split(read(t, filepath.Join(root, page)), "```") {
		if i%2 == 1 {
			_, code, _ := strings.Cut(part, "\n")
			blocks = append(blocks, code)
		}
	}
	return blocks
}

// fencedBlock returns the first block that holds a text.
func fencedBlock(t *testing.T, page, text string) string {
	t.Helper()
	for _, block := range fencedBlocks(t, page) {
		if strings.Contains(block, text) {
			return block
		}
	}
	t.Fatalf("%s has no code with %q", page, text)
	return ""
}

// runScriptIn runs shell commands in a folder, and fails the test at the first that fails.
func runScriptIn(t *testing.T, dir, script string) string {
	t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir = dir
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

// linkToCheckout makes a link to a part of this repository.
func linkToCheckout(t *testing.T, part, link string) {
	t.Helper()
	target, err := filepath.Abs(filepath.Join(root, part))
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
}

func TestTheLibraryPagesProgramIsPlayedThroughTheSimulator(t *testing.T) {
	t.Parallel()
	b := &browser{t: t, ctx: startChromium(t)}
	const page = libraryPage
	parent := t.TempDir()
	linkToCheckout(t, ".", filepath.Join(parent, "glowpop"))
	dir := filepath.Join(parent, "lamp")
	runScriptIn(t, parent, "mkdir lamp; cp "+write(t, "main.go", fencedBlock(t, page, "touch.NewDecoder"))+" lamp")
	runScriptIn(t, dir, fencedBlock(t, page, "go mod init lamp"))
	if out := runScriptIn(t, dir, fencedBlock(t, page, "tap.evemu")); out != "tapped the lamp\n" {
		t.Errorf("with the recording, it printed %q", out)
	}
	runScriptIn(t, dir, "go build -o desktop; rm screen.raw; "+fencedBlock(t, page, "GOARCH=arm"))

	// The two programs get the page's own arguments.
	inFolder := func(program, command string) *exec.Cmd {
		_, arguments, _ := strings.Cut(fencedBlock(t, page, command), command)
		c := exec.Command(program, strings.Fields(arguments)...)
		c.Dir = dir
		return c
	}
	b.open(serveSim(t, inFolder(build(t, "", "cmd/glowpop-sim"), "./glowpop-sim ")).url)
	const lampIs = `document.querySelector("canvas").getContext("2d").getImageData(400, 240, 1, 1).data.join() == "%s,255"`
	const belowTheLamp = `String(document.querySelector("canvas").getContext("2d").getImageData(250, 320, 300, 60).data)`
	for range 2 { // the simulator stays, while the program is changed and started again
		lamp, err := pilot.Start(inFolder("./desktop", "go run . "))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { lamp.Stop(os.Kill) })
		b.await(fmt.Sprintf(lampIs, "60,70,110"))
		b.await(belowTheLamp + `.includes("255,255,255,255,255")`)
		firstText := do(b, chromedp.Evaluate[string](belowTheLamp))
		b.Put(0, image.Pt(400, 240))
		b.Lift(0)
		b.await(fmt.Sprintf(lampIs, "255,200,60"))
		b.await(fmt.Sprintf("%s != %q", belowTheLamp, firstText))
		if line, _ := lamp.Next(true); string(line) != "tapped the lamp\n" {
			t.Errorf("it printed %q", line)
		}
		lamp.Stop(os.Interrupt)
	}
}

func TestAThemeThatAnEarlierReleaseWroteStillLoads(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run(t, "", buildRelease(t, "eab1d7b"), "theme", dir+"/written")
	run(t, "", build(t, "", "cmd/glowpop"), "theme", "-shrink", "320x240", dir+"/written", dir+"/small")
}
