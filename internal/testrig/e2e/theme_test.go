//go:build linux

package e2e

import (
	"encoding/binary"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"glowpop/internal/testrig/photos"
	"glowpop/internal/testrig/pilot"
)

// sixStops are places in a photo of 1500×2000 pixels.
var (
	photoSize = image.Pt(1500, 2000)
	sixStops  = []image.Point{{300, 300}, {1200, 300}, {300, 1000}, {1100, 900}, {300, 1700}, {1200, 1700}}
)

// phoneFolder has a photo as it comes from a phone that was held upright.
func phoneFolder(t *testing.T) string {
	return filepath.Dir(write(t, "IMG_2041.JPG", photos.FromPhone(photos.Quarters(photoSize.Y, photoSize.X), photos.Exif(binary.BigEndian, 6))))
}

func addStops(p *pilot.Pilot, places []image.Point) {
	p.T.Helper()
	for _, place := range places {
		stops := p.State.Stops
		p.TapAt(p.InPicture(place, photoSize))
		p.Until("a new stop", func() bool { return p.State.Stops > stops && !p.Busy })
	}
}

// seeQuarters checks that the first and the last stop stand on the right parts of the upright photo.
func seeQuarters(p *pilot.Pilot, see pilot.Pixels) {
	p.T.Helper()
	p.Home()
	p.Go("memory", "memory/menu")
	p.Tap("start")
	p.Watch()
	for zone, want := range map[string]int{"vertex/0": 150, "vertex/5": 100} {
		if got := int(color.GrayModel.Convert(see(p.Centre("%s", zone))).(color.Gray).Y); got < want-8 || got > want+8 {
			p.T.Fatalf("under %s, the brightness is %d, want %d", zone, got, want)
		}
	}
}

func TestFromAPhotoToAGameWithAKillInBetween(t *testing.T) {
	t.Parallel()
	dir, data := phoneFolder(t), t.TempDir()
	start := func(args ...string) *game { return play(t, glowpop(t, append(args, "-data", data)...), "xrgb8888") }
	g := start("edit", dir)
	g.Await("edit")
	addStops(g.Pilot, sixStops[:4])
	_, stderr := g.Stop(os.Kill)
	if !strings.Contains(stderr, "is now called board.jpg") || !strings.Contains(stderr, "only the first start is slow") {
		t.Errorf("the first start said %q", stderr)
	}

	g = start("edit", dir)
	g.Await("edit")
	addStops(g.Pilot, sixStops[g.State.Stops:])
	g.Tap("done")
	if status, stderr := g.Stop(nil); status != 0 || stderr != "" {
		t.Fatalf("the second start ended with %d, and said %q", status, stderr)
	}

	g = start("-theme", dir)
	seeQuarters(g.Pilot, g.see)
	if _, stderr := g.Stop(os.Interrupt); stderr != "" {
		t.Errorf("the game said %q", stderr)
	}
	if _, stderr, _ := finish(glowpop(t, "results", data)); stderr != "" {
		t.Errorf("results said %q", stderr)
	}
}

func TestABoardFromTheSimulatorPlaysInAPage(t *testing.T) {
	chromium, dir := startChromium(t), phoneFolder(t)
	sim := startSim(t, build(t, "", "cmd/glowpop-sim"), "-edit", dir)
	b := &browser{Trace: sim.Trace, t: t, ctx: chromium}
	b.open(sim.url)
	p := &pilot.Pilot{Rig: b, T: t}
	p.Await("edit")
	addStops(p, sixStops)

	os.WriteFile(filepath.Join(dir, `"><b>.md`), []byte("</script><script>lines.push('a script ran')</script>"), 0o644)
	page := filepath.Join(t.TempDir(), "mine.html")
	run(t, "", "deploy/web", "-theme", dir, page)
	tab, p := openTab(t, chromium, "")
	tab.loadFile(p, page, "")
	seeQuarters(p, tab.see)
	if tab.warnings != "" {
		t.Errorf("the console says %q", tab.warnings)
	}

	os.WriteFile(filepath.Join(dir, "colours.tsv"), []byte("name\tcolour\ntext\tblue\n"), 0o644)
	refused := filepath.Join(t.TempDir(), "bad.html")
	_, stderr, status := finish(exec.Command(filepath.Join(root, "deploy/web"), "-theme", dir, refused))
	if _, err := os.Stat(refused); status != 1 || err == nil || !strings.Contains(stderr, "colours.tsv: line 2") {
		t.Errorf("a broken theme gives %d and %q", status, stderr)
	}
}
