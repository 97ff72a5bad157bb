package app_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"testing"

	"glowpop/internal/app"
	"glowpop/internal/look"
	"glowpop/internal/photo"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/theme"
	"glowpop/internal/ui"
)

func TestUsersSpritesAreDrawn(t *testing.T) {
	dir, white := t.TempDir(), image.NewGray(image.Rect(0, 0, 1, 1))
	white.Pix[0] = 255
	writePNG(t, filepath.Join(dir, "background.png"), white)
	loader := theme.Loader{Theme: ui.BuiltInTheme(), Screen: image.Pt(800, 480), FreeMemory: photo.FreeMemory}
	if err := loader.LoadSprites(dir); err != nil {
		t.Fatal(err)
	}
	g := apptest.Start(t, shell.Config{Theme: loader.Theme})
	if apptest.Luma(g.Picture().At(0, 0)) != 255 {
		t.Error("the background was not replaced")
	}
}

const exampleTheme = "../../assets/themes/daylight"

func loadTheme(t *testing.T, dir string, screen image.Point) *ui.Theme {
	builtIn, err := app.LoadTheme(app.Games(app.Options{}))
	if err != nil {
		t.Fatal(err)
	}
	loader := theme.Loader{Theme: builtIn, Screen: screen, FreeMemory: photo.FreeMemory, Warn: func(err error) { t.Error(err) }}
	if err := loader.Load(dir); err != nil {
		t.Fatal(err)
	}
	return loader.Theme
}

func TestTheExampleThemeSuitsEveryScreen(t *testing.T) {
	for _, size := range []image.Point{{800, 480}, {240, 320}} {
		look := loadTheme(t, exampleTheme, size)
		tourAll(t, fmt.Sprintf("%dx%d:rgb565", size.X, size.Y), shell.Config{Theme: look}, func(g *apptest.Game, name string) {
			checkLayout(g, t, fmt.Sprint(size.X, "-", name))
			if corner := apptest.Luma(g.Picture().At(1, 1)); corner < 200 {
				t.Errorf("%s is dark, at %d", name, corner)
			}
		})
	}
}

func TestACrowdedMapStillHasAZoneForEachLamp(t *testing.T) {
	board, dir := "vertex\tx\ty\tneighbours\n", t.TempDir()
	for v := range 25 {
		y, x := math.Sincos(2 * math.Pi * float64(v) / 25)
		board += fmt.Sprintf("%d\t%f\t%f\t%d\n", v, x, y, (v+1)%25)
	}
	os.WriteFile(filepath.Join(dir, "board.tsv"), []byte(board), 0o644)
	g := apptest.Start(t, shell.Config{Theme: loadTheme(t, dir, image.Pt(800, 480))})
	g.Go("memory", "memory/menu")
	checkLayout(g, t, "ring")
}

func TestAThemeOverridesEveryLookAndTheLookFillsTheRest(t *testing.T) {
	dir, grey := t.TempDir(), image.NewGray(image.Rect(0, 0, 1, 1))
	grey.Pix[0] = 128
	writePNG(t, filepath.Join(dir, "background.png"), grey)
	os.WriteFile(filepath.Join(dir, "colours.tsv"), []byte("name\tcolour\nbutton\t#102030\n"), 0o644)
	g := apptest.Start(t, shell.Config{Theme: loadTheme(t, dir, image.Pt(800, 480))})
	for _, each := range look.All() {
		picture, inside := g.Picture(), image.Pt(0, -22)
		at := func(p image.Point) color.RGBA { return picture.RGBAAt(p.X, p.Y) }
		tile := g.Centre("memory").Add(image.Pt(-170, 0))
		if apptest.Luma(at(image.Point{})) != 128 || at(g.Centre("quit").Add(inside)) != (color.RGBA{0x10, 0x20, 0x30, 255}) || at(tile) != each.Palette()[look.Card] {
			t.Errorf("in %s, the ground is %v, and a tile %v", each, at(image.Point{}), at(tile))
		}
		g.Go("settings", "settings")
		g.Tap("look")
		g.Go("back", "home")
	}
}
