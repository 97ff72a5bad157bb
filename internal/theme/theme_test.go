package theme

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/image/bmp"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/text/encoding/unicode"

	"glowpop/assets"
	"glowpop/internal/boardfile"
	"glowpop/internal/look"
	"glowpop/internal/ui"
)

func folderOf(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)
	}
	return dir
}

func newLoader(t *testing.T) *Loader {
	return &Loader{Theme: ui.BuiltInTheme(), Screen: image.Pt(800, 480), FreeMemory: func() int64 { return plenty }, Warn: func(err error) { t.Error(err) }}
}

// load reads a theme made of some files, with so many bytes of memory free.
func load(t *testing.T, free int64, files map[string]string) (theme *ui.Theme, warnings string, err error) {
	loader := newLoader(t)
	loader.FreeMemory = func() int64 { return free }
	loader.Warn = func(err error) { warnings += err.Error() + "\n" }
	err = loader.Load(folderOf(t, files))
	return loader.Theme, warnings, err
}

const plenty = math.MaxInt64

func written(t *testing.T) map[string]string {
	dir := t.TempDir()
	if err := Write(dir, ui.BuiltInTheme()); err != nil {
		t.Fatal(err)
	}
	return filesIn(dir)
}

func filesIn(dir string) map[string]string {
	files := map[string]string{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		files[entry.Name()] = string(data)
	}
	return files
}

func tablesOf(theme *ui.Theme) [][][]string {
	return [][][]string{{{string(boardfile.TableOf(theme.Board, theme.Strings.Languages()).Text(','))}}, colourRows(theme.PaletteIn(look.Night)), stringRows(theme.Strings)}
}

func TestTheWrittenThemeReadsBackAsItWas(t *testing.T) {
	theme, warnings, err := load(t, plenty, written(t))
	if err != nil || warnings != "" {
		t.Fatal(err, warnings)
	}
	if diff := cmp.Diff(tablesOf(ui.BuiltInTheme()), tablesOf(theme)); diff != "" {
		t.Error(diff)
	}
}

func TestWritingKeepsTheUsersFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "board.tsv")
	os.WriteFile(path, []byte("mine"), 0o644)
	Write(filepath.Dir(path), ui.BuiltInTheme())
	if data, _ := os.ReadFile(path); string(data) != "mine" {
		t.Errorf("it now holds %.20q", data)
	}
}

func TestABoardSavedFromASpreadsheetReadsLikeACleanOne(t *testing.T) {
	clean := strings.TrimPrefix(written(t)["board.tsv"], "\ufeff")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	lines := strings.Split(strings.TrimSpace(clean), "\n")
	quoted := `"` + strings.NewReplacer("\t", `","`, "\n", "\"\n\"").Replace(strings.TrimSpace(clean)) + `"`
	for name, text := range map[string]string{
		"a byte-order mark and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":                     utf16,
		"lone carriage returns":      strings.ReplaceAll(clean, "\n", "\r"),
		"semicolons":                 strings.ReplaceAll(clean, "\t", ";"),
		"commas and quotes":          quoted,
		"a title and empty cells":    "My map\n\n" + strings.ReplaceAll(clean, "\n", "\t\t\n") + "\t\t\t\n",
		"other headings":             strings.Replace(clean, lines[0], " Vertex \tEn\tZH\tes\tfr\tde\tX\tY\tNeighbors", 1),
		"rows in another order":      strings.Join(append([]string{lines[0], lines[25]}, lines[1:25]...), "\n"),
		"decimals":                   strings.NewReplacer("\t562\t", "\t562,0\t", "\n2\t", "\n2.0\t").Replace(clean),
		"an edge listed once":        strings.Replace(clean, "\t0 5\n", "\t5\n", 1),
	} {
		theme, _, err := load(t, plenty, map[string]string{"Board.TSV": text})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if diff := cmp.Diff(assets.Cities("en"), theme.Board.Cities("en")); diff != "" || text == clean {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestABoardIsScaledToFit(t *testing.T) {
	text := "vertex\tname\tx\ty\tneighbours\n"
	for v := range 25 {
		text += fmt.Sprintf("%d\tStop %[1]d\t%g\t%g\t%d\n", v+1, -7+float64(v%5)/10, 5000+float64(v/5)/10, (v+1)%25+1)
	}
	theme, _, err := load(t, plenty, map[string]string{"board.tsv": text})
	if err != nil {
		t.Fatal(err)
	}
	cities := theme.Board.Cities("zh")
	want := []assets.City{{Name: "Stop 1", X: 104, Y: 32, Neighbours: []int{1, 24}}, {Name: "Stop 25", X: 500, Y: 428, Neighbours: []int{0, 23}}}
	if diff := cmp.Diff(want, []assets.City{cities[0], cities[24]}); diff != "" {
		t.Error(diff)
	}
}

func encoded(format string, width, height int) string {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{200, 100, 50, 255}), image.Point{}, draw.Src)
	var file bytes.Buffer
	switch format {
	case "png":
		png.Encode(&file, picture)
	case "jpeg":
		jpeg.Encode(&file, picture, nil)
	case "bmp":
		bmp.Encode(&file, picture)
	}
	return file.String()
}

func TestABadFileIsRefusedWithItsNameAndLine(t *testing.T) {
	board := written(t)["board.tsv"]
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(board) }
	for want, text := range map[string]string{
		`board.tsv: line 2: the neighbour "99"`:         edited("\t32\t2\n", "\t32\t2 99\n"),
		"board.tsv: line 2: the vertex is its own":      edited("\t32\t2\n", "\t32\t0 2\n"),
		"board.tsv: line 4: the lamp overlaps that of ": edited("\t515\t80\t", "\t550\t40\t"),
		"board.tsv: line 4: vertex 1 is on line 3":      edited("\n2\t", "\n1\t"),
		`board.tsv: line 2: x is "NaN"`:                 edited("\t562\t", "\tNaN\t"),
		"board.tsv: line 3: the text is not Unicode":    edited("Ürümqi", "\xdcr\xfcmqi"),
		"board.tsv: line 1: no line has the headings":   "",
		"board.tsv: line 1: the file is too long":       strings.Repeat(" ", 256<<10+1),

		`colours.tsv: line 2: no colour is called "txt"; the nearest name is text`:  "name\tcolour\ntxt\t#000000\n",
		`colours.tsv: line 2: "112" is not a colour`:                                "name\tcolour\ntext\t112\n",
		`strings.tsv: line 3: "5% off deal" has a % that starts no known form`:      "key\ten\n\ndeal.number\t5% off deal\n",
		`strings.tsv: line 2: the name "Le\u200bjoueur" has an invisible character`: "key\tfr\nname.default\tLe\u200bjoueur\n",

		"mine.ttf: not a font":               "nothing",
		"lamp-on.png: not a PNG":             "GIF89a",
		"lamp-on.png: damaged":               encoded("png", 9, 9)[:45],
		"lamp-on.png: 32769x1 is over 32768": encoded("png", 32769, 1)[:33],
		"lamp-on.bmp: 16384x16384 is over":   encoded("bmp", 1, 1)[:18] + "\x00\x40\x00\x00\x00\x40\x00\x00" + encoded("bmp", 1, 1)[26:],
		"background.png: there is too little memory: 1920x1080 takes 10 MiB": encoded("png", 1920, 1080)[:33],
	} {
		name, _, _ := strings.Cut(want, ":")
		if _, _, err := load(t, 8<<20, map[string]string{name: text}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestSpritesOfAnyFormatAreShrunkToWhatTheScreenShows(t *testing.T) {
	theme, warnings, err := load(t, plenty, map[string]string{
		"Background.JPG": encoded("jpeg", 1920, 1080), "background.png": encoded("png", 3, 3),
		"BUBBLE-RED.bmp": encoded("bmp", 1024, 1024), "lamp-on.png": encoded("jpeg", 40, 30),
		"bubble_blue.png": "", "burst.gif": "", "bord.tsv": "", "README.txt": "", ".DS_Store": "", "Thumbs.db": "",
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]image.Point{"background": {800, 480}, "bubble-red": {192, 192}, "lamp-on": {40, 30}} {
		picture := theme.Pictures.Image(name)
		r, g, _, a := picture.At(20, 20).RGBA()
		if picture.Bounds().Max != want || math.Abs(float64(r>>8)-200)+math.Abs(float64(g>>8)-100) > 4 || a != 0xffff {
			t.Errorf("%s is %v, in %v", name, picture.Bounds(), picture.At(20, 20))
		}
	}
	if theme.Pictures.Image("background") != theme.Pictures.Image("background") {
		t.Error("a big picture is decoded again")
	}
	for _, want := range []string{
		"background.png is not used, since Background.JPG is there", "bubble_blue.png is not used; the nearest name is bubble-blue.png",
		"burst.gif is not used; save it as", "bord.tsv is not used; the nearest name is board.tsv",
	} {
		if !strings.Contains(warnings, want) || strings.Count(warnings, "\n") != 4 {
			t.Errorf("got %s, want %s", warnings, want)
		}
	}
}

func TestColoursStringsAndAFont(t *testing.T) {
	files := map[string]string{
		"colors.csv":  "Name,Color\nText,#123\naccent,A0B0C0\nrail,\n",
		"strings.tsv": "key\ten\tru\tFrench\nquit\tLeave\tВыход\nlevel\t\tИз %[2]d: %[1]d\nqiut\tx\n",
	}
	theme, warnings, err := load(t, plenty, files)
	if err != nil {
		t.Fatal(err)
	}
	var want look.Palette
	want[look.Bright], want[look.Accent] = color.RGBA{0x11, 0x22, 0x33, 255}, color.RGBA{0xa0, 0xb0, 0xc0, 255}
	en, ru := theme.Strings.Words("en"), theme.Strings.Words("ru")
	said := []string{en.Say("quit"), ru.Say("quit"), ru.Say("level", 2, 8), ru.Say("start"), ru.Say("language.name")}
	if diff := cmp.Diff([]string{"Leave", "Выход", "Из 8: 2", "Start", "ru"}, said) + cmp.Diff(want, theme.OwnColours); diff != "" {
		t.Error(diff)
	}
	if !strings.Contains(warnings, `line 4: no string is called "qiut"; the nearest key is`) || !strings.Contains(warnings, `no font has the characters "ВыходИз"`) {
		t.Errorf("the warnings are %s", warnings)
	}
	if !strings.Contains(warnings, `line 1: the column "french" is not used`) {
		t.Errorf("the warnings are %s", warnings)
	}
	if got := theme.Strings.Text("ru", "name.letters"); got != "вдзиохы" {
		t.Errorf("its keyboard has %s", got)
	}
	if !strings.Contains(warnings, "colors.csv: text on card has a contrast of only 1.0:1") {
		t.Errorf("the warnings are %s", warnings)
	}
	files["Go.TTF"] = string(goregular.TTF)
	theme, warnings, _ = load(t, plenty, files)
	if theme.ExtraFont == nil || strings.Contains(warnings, "font") {
		t.Errorf("with a font, the warnings are %s", warnings)
	}
}
