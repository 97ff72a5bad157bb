package editor_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/internal/editor"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/photos"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/theme"
	"glowpop/internal/ui"
	"glowpop/panel"
)

var (
	screen      = image.Pt(800, 480)
	pictureSize = image.Pt(1500, 1000)
	places      = []image.Point{{30, 40}, {700, 120}, {1460, 60}, {300, 500}, {1000, 450}, {90, 950}, {800, 880}, {1440, 900}}
)

func folderWith(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)
	}
	return dir
}

// dotted returns a grey picture with a red dot at each of the places.
func dotted() string {
	picture := image.NewRGBA(image.Rectangle{Max: pictureSize})
	draw.Draw(picture, picture.Rect, image.NewUniform(color.Gray{128}), image.Point{}, draw.Src)
	for _, place := range places {
		draw.Draw(picture, panel.Around(place, 30), image.NewUniform(color.RGBA{255, 0, 0, 255}), image.Point{}, draw.Src)
	}
	return photos.PNG(picture)
}

type session struct {
	*apptest.Game
	dir string
}

func edit(t *testing.T, dir string, screen image.Point, c shell.Config) session {
	rig := pilot.NewEditor(t, dir, screen, c)
	t.Cleanup(rig.Close)
	rig.Drawn()
	s := session{&apptest.Game{Pilot: &pilot.Pilot{Rig: rig, T: t}, App: rig}, dir}
	s.Await("edit")
	return s
}

func editDotted(t *testing.T, stops int) session {
	s := edit(t, folderWith(t, map[string]string{"board.png": dotted()}), screen, shell.Config{})
	s.add(places[:stops]...)
	return s
}

func (s session) add(places ...image.Point) {
	for _, place := range places {
		s.TapAt(s.InPicture(place, pictureSize))
		s.settle()
	}
}

func (s session) settle() {
	s.Pause(time.Second)
	s.CatchUp()
}

func (s session) file(name string) string {
	data, _ := os.ReadFile(filepath.Join(s.dir, name))
	return strings.TrimPrefix(string(data), "\ufeff")
}

func (s session) mustHave(stops, rails int) {
	s.T.Helper()
	if s.State.Stops != stops || s.State.Rails != rails {
		s.T.Fatalf("there are %d stops and %d rails, want %d and %d", s.State.Stops, s.State.Rails, stops, rails)
	}
}

// middleOfRed returns the middle of the red pixels in r.
func middleOfRed(picture *image.RGBA, r image.Rectangle) (x, y float64) {
	var sum float64
	for i := range r.Dx() * r.Dy() {
		at := r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))
		c := picture.RGBAAt(at.X, at.Y)
		red := float64(max(int(c.R)-int(c.G), 0))
		x, y, sum = x+red*(float64(at.X)+0.5), y+red*(float64(at.Y)+0.5), sum+red
	}
	return x / sum, y / sum
}

func TestEachLampStandsOnThePlaceThatWasTouched(t *testing.T) {
	for _, size := range []image.Point{{800, 480}, {480, 800}, {320, 240}, {1920, 1080}} {
		s := edit(t, folderWith(t, map[string]string{"board.png": dotted()}), size, shell.Config{})
		s.add(image.Pt(500, 700))
		s.Drag(s.Centre("stop/0"), s.InPicture(places[0], pictureSize))
		s.settle()
		s.add(places[1:]...)
		s.mustHave(len(places), 0)
		s.Tap("done")

		for _, playedAt := range []image.Point{size, screen} {
			g := apptest.StartOn(t, pilot.Mode(playedAt), apptest.ExactPanel, shell.Config{Theme: pilot.LoadTheme(t, s.dir, playedAt)})
			g.Home()
			g.Go("memory", "memory/menu")
			g.Tap("start")
			g.Watch()
			lamps, picture := g.Sprites("lamp-frame"), g.Picture()
			tolerance := 2 * max(1, float64(playedAt.X)/float64(size.X)) // a finger on a small screen is less exact
			for v := range places {
				zone := g.Centre("vertex/%d", v)
				x, y := middleOfRed(picture, panel.Around(zone, lamps[v].Dx()/3))
				if dx, dy := x-float64(zone.X), y-float64(zone.Y); !(dx*dx+dy*dy <= tolerance*tolerance) || !panel.Middle(lamps[v]).In(panel.Around(zone, 3).Inset(-1)) {
					t.Errorf("edited at %v and played at %v, lamp %d is at %v, its zone at %v, and its place at %.1f, %.1f", size, playedAt, v, lamps[v], zone, x, y)
				}
			}
			if faults := g.LayoutFaults(); faults != nil {
				t.Errorf("at %v: %v", playedAt, faults)
			}
		}
	}
}

func TestStopsAreJoinedNamedRemovedAndUndone(t *testing.T) {
	s := editDotted(t, 7)
	s.TapEach("rails stop/0 stop/1 stop/2 stop/4 board stop/3 stop/5 stop/3 stop/6 hide-rails rails")
	s.mustHave(7, 4)
	s.TapEach("stop/2 name key/o key/l key/d space key/m key/' next")
	s.TapEach("stop/1 remove")
	s.mustHave(6, 2)
	cities := pilot.LoadTheme(t, s.dir, screen).Board.Cities("de")
	if cities[1].Name != "Old m'" || fmt.Sprint(cities[1].Neighbours, cities[2].Neighbours) != "[3] [5]" || !strings.HasPrefix(s.file("board.tsv"), "vertex\ten\tx\ty\tneighbours\trails\tboard\n") {
		t.Errorf("the table is\n%s", s.file("board.tsv"))
	}
	s.TapEach("undo undo undo")
	s.mustHave(7, 4)
	if board := pilot.LoadTheme(t, s.dir, screen).Board; board.Stops() != 7 || board.HidesRails || board.Cities("en")[2].Name != "" {
		t.Errorf("after undo, the table is\n%s", s.file("board.tsv"))
	}
}

func TestStopsThatAreTooNearAreMarkedWhileTheFingerMoves(t *testing.T) {
	s := editDotted(t, 6)
	from, beside := s.Centre("stop/3"), s.Centre("stop/4").Add(image.Pt(10, 0))
	saved := s.file("board.tsv")
	s.Put(0, from)
	for step := range 11 {
		s.Pause(20 * time.Millisecond)
		s.Put(0, from.Add(beside.Sub(from).Mul(min(step+1, 8)).Div(8)))
	}
	s.settle()
	if !slices.Equal(s.State.TooNear, []int{3, 4}) || len(s.Sprites("lamp-wrong")) != 2 || !s.Shows("Too near") {
		t.Errorf("%v are too near", s.State.TooNear)
	}
	s.Lift(0)
	s.settle()
	s.Go("done", "question")
	s.Go("next", "edit")
	if s.file("board.tsv") != saved {
		t.Error("a table that the game refuses has been written")
	}
	s.Drag(s.Centre("stop/4"), from)
	s.settle()
	if len(s.State.TooNear) != 0 || s.file("board.tsv") == saved {
		t.Errorf("after they were dragged apart, %v are too near", s.State.TooNear)
	}
}

func TestAfterEveryChangeTheWorkIsKeptAndTheThemePlays(t *testing.T) {
	const mine = "# my notes\r\nVertex;X;Y;Name\r\n1;30;40;Mill\r\n2;700;120\r\n3;1460;60\r\n4;300;500\r\n5;1000;450\r\n6;90;950\r\n"
	s := edit(t, folderWith(t, map[string]string{"board.png": dotted(), "Board.CSV": mine}), screen, shell.Config{})
	check := func(stops, playable int) {
		t.Helper()
		s.mustHave(stops, 0)
		edit(t, s.dir, screen, shell.Config{}).mustHave(stops, 0)
		if board := pilot.LoadTheme(t, s.dir, screen).Board; board.Stops() != playable || board.Cities("en")[0].Name != "Mill" {
			t.Fatalf("with %d stops, the game has %v", stops, board.Cities("en"))
		}
	}
	s.TapEach("stop/5 remove")
	check(5, 6)
	s.add(places[6])
	check(6, 6)
	s.add(places[7])
	check(7, 7)
	backups, _ := fs.Glob(os.DirFS(s.dir), "*.bak")
	if entries, _ := os.ReadDir(s.dir); len(entries) != 3 || len(backups) != 1 || s.file(backups[0]) != mine {
		t.Fatalf("the folder has %v", entries)
	}
	again := edit(t, s.dir, screen, shell.Config{})
	again.add(places[5])
	if s.file(backups[0]) != mine {
		t.Error("a later run has replaced the backup")
	}
	s = again
	s.TapEach("undo")

	s.TapEach("stop/6 remove stop/5 remove")
	os.WriteFile(filepath.Join(s.dir, "Board.CSV"), []byte(mine), 0o644) // by hand, after the draft
	edit(t, s.dir, screen, shell.Config{}).mustHave(6, 0)
}

func TestAChangeThatCannotBeSavedSaysSoAndIsSavedLater(t *testing.T) {
	s := editDotted(t, 6)
	obstacle := filepath.Join(s.dir, "board.tsv.tmp")
	os.Mkdir(obstacle, 0o755)
	s.add(places[6])
	if s.State.Saved || !s.Shows("Not saved") {
		t.Error("nothing says that it is not saved")
	}
	s.Go("done", "question")
	s.Go("next", "edit")
	os.Remove(obstacle)
	s.TapEach("done")
	if stops := pilot.LoadTheme(t, s.dir, screen).Board.Stops(); stops != 7 {
		t.Errorf("%d stops were saved", stops)
	}
}

func TestTheFortyFirstStopIsRefused(t *testing.T) {
	s := editDotted(t, 0)
	for i := range 41 {
		s.add(image.Pt(60+170*(i%9), 100+190*(i/9)))
	}
	s.mustHave(40, 0)
}

func TestTheWrittenThemeIsEditedAsItIsUnlessItHasAPicture(t *testing.T) {
	dir := t.TempDir()
	theme.Write(dir, ui.BuiltInTheme())
	edit(t, dir, screen, shell.Config{}).mustHave(25, 30)
	os.WriteFile(filepath.Join(dir, "board.png"), []byte(dotted()), 0o644)
	edit(t, dir, screen, shell.Config{}).mustHave(0, 0)
	if _, err := editor.Open(t.TempDir(), theme.Board{}); !strings.Contains(fmt.Sprint(err), "name it board.jpg") {
		t.Errorf("an empty folder gives %v", err)
	}
}

func TestEveryScreenOfTheEditorFits(t *testing.T) {
	picture := dotted()
	for _, size := range apptest.Sizes("320x240 480x272 800x480") {
		apptest.EachLayout(t, size, func(t *testing.T, c shell.Config) {
			var screen image.Point
			fmt.Sscanf(size, "%dx%d", &screen.X, &screen.Y)
			s := edit(t, folderWith(t, map[string]string{"board.png": picture}), screen, c)
			check := func(zones string) {
				t.Helper()
				s.TapEach(zones)
				for _, text := range s.App.TooSmall() {
					t.Errorf("after %q, %q does not fit", zones, text)
				}
			}
			check("")
			check("board name")
			check("back done")
			check("next rails")
			check("stop/0")
			check("rails")
			s.add(image.Pt(100, 100), image.Pt(100, 900), image.Pt(1400, 100), image.Pt(1400, 900), image.Pt(100, 500))
			check("")
			s.Drag(s.Centre("stop/1"), s.Centre("stop/2").Add(image.Pt(3, 0)))
			s.settle()
			check("")
			check("done")
		})
	}
}

func TestAnEditedBoardKeepsItsIDAndANewOneHasItsOwn(t *testing.T) {
	id := func(s session) string { return pilot.LoadTheme(t, s.dir, screen).Board.ID }
	first, second := editDotted(t, 6), editDotted(t, 6)
	byHand := session{dir: folderWith(t, map[string]string{"board.png": dotted(), "board.csv": "vertex,x,y\n1,30,40\n2,700,120\n3,1460,60\n4,300,500\n5,1000,450\n6,90,950\n"})}
	for _, s := range []session{first, byHand} {
		before := id(s)
		edit(t, s.dir, screen, shell.Config{}).TapEach("rails stop/0 stop/1")
		if id(s) != before || before == id(second) {
			t.Errorf("%s became %s, and another board is %s", before, id(s), id(second))
		}
	}
	copied := session{dir: t.TempDir()}
	theme.Write(copied.dir, ui.BuiltInTheme())
	edit(t, copied.dir, screen, shell.Config{}).TapEach("rails stop/0 stop/1")
	if id(copied) == ui.Textbook.ID {
		t.Error("a board with other rails is still the textbook's")
	}
}

func TestADragDrawsARailAndASwipeAddsNothing(t *testing.T) {
	s := editDotted(t, 6)
	s.Drag(s.InPicture(image.Pt(600, 700), pictureSize), s.InPicture(image.Pt(1300, 700), pictureSize))
	s.settle()
	s.TapEach("rails")
	from := s.Centre("stop/3")
	s.Drag(from, s.Centre("stop/4").Add(image.Pt(25, 0)))
	s.settle()
	s.mustHave(6, 1)
	if s.Centre("stop/3") != from {
		t.Error("the stop has moved")
	}
}

func TestAStopOutsideThePictureIsLitAtTheEdgeAndSavedThere(t *testing.T) {
	const typo = "vertex,x,y\n1,30,40\n2,700,120\n3,14600,60\n4,300,500\n5,1000,450\n6,90,950\n"
	s := edit(t, folderWith(t, map[string]string{"board.png": dotted(), "board.csv": typo}), screen, shell.Config{})
	if s.State.Selected == nil || *s.State.Selected != 2 {
		t.Error("the stop is not selected")
	}
	s.TapEach("done")
	if !strings.Contains(s.file("board.csv"), "\n2,1500,60,") {
		t.Errorf("the table is\n%s", s.file("board.csv"))
	}
}
