package app_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/photo"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/photos"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/theme"
	"glowpop/internal/ui"
	"glowpop/panel"
	"golang.org/x/image/font/gofont/goregular"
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

func TestTheExampleThemeSuitsEveryScreen(t *testing.T) {
	for _, size := range []image.Point{{800, 480}, {240, 320}} {
		look := pilot.LoadTheme(t, exampleTheme, size)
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
	g := apptest.Start(t, shell.Config{Theme: pilot.LoadTheme(t, dir, image.Pt(800, 480))})
	g.Go("memory", "memory/menu")
	checkLayout(g, t, "ring")
}

func TestAThemeOverridesEveryLookAndTheLookFillsTheRest(t *testing.T) {
	dir, grey := t.TempDir(), image.NewGray(image.Rect(0, 0, 1, 1))
	grey.Pix[0] = 128
	writePNG(t, filepath.Join(dir, "background.png"), grey)
	os.WriteFile(filepath.Join(dir, "colours.tsv"), []byte("name\tcolour\nbutton\t#102030\n"), 0o644)
	g := apptest.Start(t, shell.Config{Theme: pilot.LoadTheme(t, dir, image.Pt(800, 480))})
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

func TestABackgroundCoversTheScreenAndKeepsItsShape(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 900, 300))
	draw.Draw(picture, picture.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(400, 100, 500, 200), image.NewUniform(color.RGBA{60, 0, 0, 255}), image.Point{}, draw.Src)
	theme := themeOf(t, map[string]string{"background.png": photos.PNG(picture)})
	for _, screen := range []image.Point{{800, 480}, {480, 800}} {
		g := apptest.StartOn(t, pilot.Mode(screen), apptest.ExactPanel, shell.Config{Theme: theme},
			apptest.WithGames(apptest.PlugIn("empty", func(host *shell.Host) { host.Show(emptyScreen{}) })))
		g.Home()
		g.Tap("empty")
		g.CatchUp()
		black := image.NewRGBA(image.Rectangle{Max: screen})
		draw.Draw(black, black.Rect, image.Black, image.Point{}, draw.Src)
		if square := apptest.Difference(black, g.Picture()); square.Dx() != square.Dy() || !square.In(panel.Centred(black.Rect, screen.Y/3+6, screen.Y/3+6)) || square.Dy() < screen.Y/3 {
			t.Errorf("at %v, the square is %v", screen, square)
		}
	}
}

type emptyScreen struct{}

func (emptyScreen) View(*panel.Frame) {}
func (emptyScreen) Tap(panel.ID)      {}

func TestTextIsReadableWithAnyBackgroundAndAnyColours(t *testing.T) {
	random, busy, white := rand.New(rand.NewPCG(1, 2)), image.NewGray(image.Rect(0, 0, 200, 120)), image.NewGray(image.Rect(0, 0, 1, 1))
	for i := range busy.Pix {
		busy.Pix[i] = byte(random.IntN(256))
	}
	white.Pix[0] = 255
	sameColours := ui.BuiltInTheme()
	for _, colour := range []int{look.Card, look.Bright, look.Quiet, look.Accent, look.Ink} {
		sameColours.OwnColours[colour] = look.RGB(0x606878)
	}
	sameColours.OwnColours[look.Faint] = look.RGB(0xffffff) // what is disabled may be faint, so it is never corrected
	for name, c := range map[string]struct {
		theme *ui.Theme
		look  look.Look
	}{
		"a busy photo":       {themeOf(t, map[string]string{"background.png": photos.PNG(busy)}), look.Day},
		"a white background": {themeOf(t, map[string]string{"background.png": photos.PNG(white)}), look.Night},
		"one colour for all": {sameColours, look.Night},
	} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && name != "a busy photo" {
				t.Skip("-short")
			}
			tourAll(t, "1600x960:xrgb8888", shell.Config{Theme: c.theme, Store: pilot.Open(pilot.StateWith(store.Settings{Look: string(c.look)}))}, func(g *apptest.Game, name string) {
				for _, fault := range contrastFaults(g, 4.5, 0) {
					t.Errorf("%s: %s", name, fault)
				}
			})
		})
	}
}

func TestALanguageGivesItsKeyboardsLetters(t *testing.T) {
	theme := themeOf(t, map[string]string{"go.ttf": string(goregular.TTF),
		"strings.csv": "key,ru,pl\nname.letters,йцукенгшщзхъ фывапролджэ ячсмитьбюё,\nquit,Выход,Wyjdź\nstart,,Włącz\n"})
	for language, want := range map[string]string{"ru": "key/я key/н key/а accents key/x key/y = Янаxy", "pl": "accents key/ł key/u accents key/ź = Łuź"} {
		g := apptest.Start(t, shell.Config{Theme: theme, Config: launch.Config{Languages: []string{language}}})
		g.Go("bubbles", "name")
		zones, name, _ := strings.Cut(want, " = ")
		for zone := range strings.FieldsSeq(zones) {
			g.TapEach(zone)
			if faults := g.LayoutFaults(); faults != nil {
				t.Error(faults)
			}
		}
		if g.State.Text != name {
			t.Errorf("in %s, the name is %s", language, g.State.Text)
		}
	}
}
