package app_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/internal/app"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

var (
	update = flag.Bool("update", false, "rewrite the golden images")
	shots  = flag.String("shots", "", "write each screen of TestLayout to this folder")
	long   = flag.Bool("long", os.Getenv("GLOWPOP_CI") != "", "try more screen sizes, and run the monkey for 100,000 moves")
)

func writePNG(t *testing.T, path string, picture image.Image) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if *update { // the golden images are committed
		encoder.CompressionLevel = png.BestCompression
	}
	encoder.Encode(&file, picture)
	os.MkdirAll(filepath.Dir(path), 0o755)
	if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func tourAll(t *testing.T, mode string, c shell.Config, visit func(g *apptest.Game, name string)) {
	state := tourState()
	if c.Store != nil {
		state = state.With(pilot.StateWith(c.Store.Settings()))
	}
	c.Date = someDay
	// Each tour is a subtest, so that its game is freed before the next starts. At 3840×2160, that matters.
	run := func(tour tour, contest *shell.Game) {
		t.Run("tour", func(t *testing.T) {
			c.Store = pilot.Open(state)
			c.SoundCards = &apptest.SoundCards{IDs: []string{"sun4icodec", "vc4hdmi0"}}
			g := apptest.StartOn(t, mode, apptest.ExactPanel, c, apptest.WithGames(app.Games(app.Options{})...), func(c *app.Config) { c.Contest = contest })
			tour(g, func(name string) { visit(g, name) })
		})
	}
	for _, tour := range tours {
		run(tour, nil)
	}
	state[classFile] = classResults()
	run(tourContest, app.Contest(contestDeal, app.Options{}))
	delete(state, classFile)
	c.Unattended = time.Minute
	run(tourUnattended, nil)
}

func TestGoldenImages(t *testing.T) {
	for language, mode := range map[string]string{"en": "800x480:xrgb8888", "zh": "240x320:rgb565"} {
		tourAll(t, mode, shell.Config{Config: launch.Config{Languages: []string{language}}}, func(g *apptest.Game, name string) {
			path, got := filepath.Join("testdata", "golden", language, name+".png"), g.Picture()
			switch err := compareWithFile(got, path); {
			case err != nil && *update:
				writePNG(t, path, got)
			case err != nil:
				t.Errorf("%s %v; if that is intended, accept the new pictures with: go test ./internal/app -run Golden -update", path, err)
			}
		})
	}
}

func compareWithFile(got *image.RGBA, path string) error {
	data, _ := os.ReadFile(path)
	want, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return errors.New("is missing or damaged")
	}
	if same, ok := want.(*image.RGBA); ok && bytes.Equal(same.Pix, got.Pix) {
		return nil
	}
	for i := range len(got.Pix) / 4 {
		x, y := i%got.Rect.Dx(), i/got.Rect.Dx()
		// Processors round the edges of type a little differently.
		if d := apptest.Luma(got.At(x, y)) - apptest.Luma(want.At(x, y)); max(d, -d) > 8 || apptest.ColourDistance(got.At(x, y), want.At(x, y)) > 12 {
			return fmt.Errorf("differs at %d,%d", x, y)
		}
	}
	return nil
}

func TestLayout(t *testing.T) {
	sizes := "320x240 480x272 480x320 800x480 1024x600 320x320 1280x240"
	// These have the shapes of smaller sizes, where every language is tried. They are slow to draw.
	const huge = "1920x1080 2160x2160 3840x2160"
	if *long {
		sizes += " 321x241 640x480 720x720 800x600 854x480 1366x768 1920x480 3840x240 " + huge
	}
	for _, size := range apptest.Sizes(sizes) {
		apptest.EachLayout(t, size, func(t *testing.T, c shell.Config) {
			if slices.Contains(strings.Fields(huge), size) && c.Languages[0] != "de" {
				t.Skip("only German is tried, which has the longest words")
			}
			tourAll(t, size+":rgb565", c, func(g *apptest.Game, name string) { checkLayout(g, t, name) })
		})
	}
}

// The buttons of Settings depend on the board. The tours see only those of a board with two sound cards and no backlight.
func TestLayoutOfSettingsOnEachKindOfBoard(t *testing.T) {
	for _, size := range apptest.Sizes("320x240 480x272 800x480 320x320") {
		apptest.EachLayout(t, size, func(t *testing.T, c shell.Config) {
			for kind := range 4 {
				c := c
				c.Store = pilot.Open(pilot.StateWith(c.Store.Settings()))
				if kind&1 != 0 {
					c.Backlight = &apptest.Backlight{Levels: 7}
				}
				if kind&2 != 0 {
					c.SoundCards = &apptest.SoundCards{IDs: []string{"Headphones", "buzzer"}}
				}
				g := apptest.StartOn(t, size+":rgb565", apptest.ExactPanel, c)
				g.Home()
				g.Go("settings", "settings")
				checkLayout(g, t, fmt.Sprint("settings-", kind))
			}
		})
	}
}

// A television may hide 5% of each edge. This test works that out itself, and does not ask the frame.
func TestNothingIsInTheMargin(t *testing.T) {
	for _, size := range apptest.Sizes("720x576 1280x720") {
		for _, large := range []bool{false, true} {
			t.Run(fmt.Sprint(size, "-", large), func(t *testing.T) {
				t.Parallel()
				c := shell.Config{Store: pilot.Open(pilot.StateWith(store.Settings{LargeText: large, Margin: 5}))}
				tourAll(t, size+":rgb565", c, func(g *apptest.Game, name string) {
					checkLayout(g, t, name)
					for _, fault := range g.MarginFaults(5) {
						t.Errorf("%s: %s", name, fault)
					}
				})
			})
		}
	}
}

func checkLayout(g *apptest.Game, t *testing.T, name string) {
	t.Helper()
	for _, fault := range g.LayoutFaults() {
		t.Errorf("%s: %s", name, fault)
	}
	if *shots != "" {
		writePNG(t, filepath.Join(*shots, filepath.Base(t.Name()), name+".png"), g.Upright())
	}
}
