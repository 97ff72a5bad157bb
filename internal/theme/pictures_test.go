package theme

import (
	"encoding/binary"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glowpop/internal/look"
	"glowpop/internal/photo"
	"glowpop/internal/testrig/photos"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/internal/ui"
)

func TestWhatTheOwnerDidNotChangeFollowsTheLook(t *testing.T) {
	files := written(t)
	files["lamp-off.png"] = photos.PNG(ui.BuiltInTheme().Pictures.Image("lamp-off")) // as an editor saves it again
	files["spark.png"] = encoded("png", 9, 9)
	files["colours.tsv"] = strings.Replace(files["colours.tsv"], "#3c488e", "#010203", 1)
	theme, warnings, err := load(t, plenty, files)
	if err != nil || warnings != "" {
		t.Fatal(err, warnings)
	}
	want := look.Day.Palette()
	want[look.Rail] = look.RGB(0x010203)
	if fmt.Sprint(theme.OwnPictures) != "[spark]" || theme.PaletteIn(look.Day) != want || theme.Board.ID != ui.Textbook.ID {
		t.Errorf("its own pictures are %v, its colours by day %v, and its board is %s", theme.OwnPictures, theme.PaletteIn(look.Day), theme.Board.ID)
	}
}

func TestABackgroundKeepsItsShape(t *testing.T) {
	for size, want := range map[image.Point]string{{1600, 1200}: "800x600", {1200, 1600}: "800x800", {6000, 960}: "800x480", {300, 200}: "300x200", {2, 2000}: "2x800"} {
		theme, _, err := load(t, plenty, map[string]string{"background.jpg": photos.JPEG(photos.Quarters(size.X, size.Y))})
		if got := photos.Describe(theme.Pictures.Image("background")); err != nil || got != want+" 1234" {
			t.Errorf("%v gives %s and %v, want %s", size, got, err, want)
		}
	}
}

func TestOnlyTheFirstStartDecodesAPhoto(t *testing.T) {
	dir := folderOf(t, map[string]string{"background.jpg": photos.JPEG(photos.Quarters(1600, 1200)), "spark.png": encoded("png", 9, 9)})
	cache := &photo.Cache{Folder: ramdisk.New(nil)}
	start := func(screen image.Point) (shown string, slow []string) {
		l := newLoader(t)
		l.Screen, l.Cache, l.BeforeSlowWork = screen, cache, func(path string, _ image.Point) { slow = append(slow, filepath.Base(path)) }
		if err := l.Load(dir); err != nil {
			t.Fatal(err)
		}
		return photos.Describe(l.Theme.Pictures.Image("background")), slow
	}
	check := func(screen image.Point, want string) {
		t.Helper()
		if shown, slow := start(screen); fmt.Sprint(shown, slow) != want {
			t.Errorf("got %s%s, want %s", shown, slow, want)
		}
	}
	check(image.Pt(800, 480), "800x600 1234[background.jpg]")
	check(image.Pt(800, 480), "800x600 1234[]")
	check(image.Pt(320, 240), "320x240 1234[background.jpg]")
	os.WriteFile(filepath.Join(dir, "background.jpg"), []byte(photos.FromPhone(photos.Quarters(1600, 1200), photos.Exif(binary.BigEndian, 3))), 0o644)
	check(image.Pt(320, 240), "320x240 4321[background.jpg]")
}

func TestAPhonePhotoWorksWhereMemoryAllowsAndCanBeShrunk(t *testing.T) {
	files := map[string]string{
		"Board.JPG":   photos.FromPhone(photos.Quarters(4032, 3024), photos.Exif(binary.BigEndian, 6)),
		"board.csv":   "vertex,x,y\n1,0,0\n2,3024,0\n3,0,4032\n4,3024,4032\n5,1000,1000\n6,2000,3000\n",
		"strings.csv": "key,en\nquit,Leave\n", "LICENSE": "mine",
	}
	const want = "480x640 3142"
	original, _, err := load(t, 20<<20, files)
	if err != nil || photos.Describe(original.Pictures.Image("board")) != want {
		t.Fatalf("with 20 MiB: %v, and %s", err, photos.Describe(original.Pictures.Image("board")))
	}
	_, _, err = load(t, 8<<20, files)
	if !strings.Contains(fmt.Sprint(err), "takes 19 MiB to read, and only 8 are free; on a computer with more memory, run glowpop theme -shrink 800x480") {
		t.Errorf("with 8 MiB: %v", err)
	}

	from, to := folderOf(t, files), filepath.Join(t.TempDir(), "small")
	if err := newLoader(t).CopyShrunk(from, to); err != nil {
		t.Fatal(err)
	}
	copied := filesIn(to)
	theme, warnings, err := load(t, 4<<20, copied)
	if err != nil || warnings != "" || photos.Describe(theme.Pictures.Image("board")) != want || theme.Strings.Text("en", "quit") != "Leave" || copied["LICENSE"] != "mine" {
		t.Fatalf("the copy, with 4 MiB: %v %s", err, warnings)
	}
	if got, want := fmt.Sprint(theme.Board.ID, theme.Board.Cities("en")), fmt.Sprint(original.Board.ID, original.Board.Cities("en")); got != want {
		t.Errorf("the copy's board is %s, want %s", got, want)
	}
	if err := newLoader(t).CopyShrunk(to, from); err == nil || !maps.Equal(filesIn(from), files) {
		t.Errorf("copying onto the originals gave %v", err)
	}
}

func TestTheOnlyLoosePictureBecomesTheBoards(t *testing.T) {
	for names, want := range map[string]string{
		"IMG_2041.JPG background.png": "[background.png board.jpg]",
		"a.jpg b.jpg":                 "[a.jpg b.jpg]",
		"a.jpg board.png":             "[a.jpg board.png]",
	} {
		files := map[string]string{}
		for name := range strings.FieldsSeq(names) {
			files[name] = name
		}
		dir := folderOf(t, files)
		err := AdoptPicture(dir, []string{"background"}, func(error) {})
		if got, _ := onDisk(dir).list(); fmt.Sprint(got) != want || err != nil {
			t.Errorf("%s became %v: %v", names, got, err)
		}
	}
}

func TestAPictureWithoutItsOwnStopsSaysHowToPlaceThem(t *testing.T) {
	textbook := written(t)["board.tsv"]
	for _, files := range []map[string]string{{"board.png": encoded("png", 600, 460)}, {"board.png": encoded("png", 1200, 900), "board.tsv": textbook}} {
		theme, warnings, err := load(t, plenty, files)
		if err != nil || theme.Board != ui.Textbook || !strings.Contains(warnings, "it has no stops yet; place them with glowpop edit") {
			t.Errorf("got %v and %s", err, warnings)
		}
	}
	if theme, _, err := load(t, plenty, map[string]string{"board.png": encoded("png", 600, 460), "board.tsv": textbook}); err != nil || !theme.Board.HasPicture {
		t.Errorf("the textbook's stops on a picture of their size: %v", err)
	}
}

func TestATransparentPlanLiesOnWhite(t *testing.T) {
	plan := image.NewNRGBA(image.Rect(0, 0, 60, 40))
	plan.Pix[3] = 255 // one black pixel
	theme, _, err := load(t, plenty, map[string]string{"board.png": photos.PNG(plan)})
	if picture := photo.ToRGBA(theme.Pictures.Image("board")); err != nil || picture.RGBAAt(0, 0) != look.RGB(0) || picture.RGBAAt(9, 9) != look.RGB(0xffffff) {
		t.Errorf("got %v, %v and %v", picture.RGBAAt(0, 0), picture.RGBAAt(9, 9), err)
	}
}
