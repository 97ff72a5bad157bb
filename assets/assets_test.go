package assets_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"glowpop/assets"
	"glowpop/internal/locale"
)

func Example() {
	var sprites assets.Sprites
	fmt.Println(assets.Cities("en")[4].Name, sprites.Image("lamp-on").Bounds())
	// Output: Beijing (0,0)-(192,192)
}

var catalog = locale.NewCatalog(assets.All())

func words(language string) map[string]string {
	all := map[string]string{}
	for _, key := range catalog.Keys() {
		all[key] = catalog.Text(language, locale.Key(key))
	}
	return all
}

// filledIn returns the values that a string shows, in ascending order.
func filledIn(format string) []string {
	text, _, _ := strings.Cut(fmt.Sprintf(strings.Replace(format, "%s", "7000", 1), 7001, 7002, 7003), "%!(EXTRA")
	return slices.Sorted(slices.Values(regexp.MustCompile(`700\d|%!`).FindAllString(text, -1)))
}

func mustHaveGlyphs(t *testing.T, text string) {
	t.Helper()
	font, err := sfnt.Parse(assets.Font())
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range strings.ReplaceAll(text, "\n", "") {
		glyph, _ := font.GlyphIndex(nil, r)
		outline, _ := font.LoadGlyph(nil, glyph, fixed.I(20), nil)
		if glyph == 0 || len(outline) == 0 && !unicode.IsSpace(r) {
			t.Errorf("the font lacks %q; run assets/font/subset.sh", r)
		}
	}
}

func TestEveryStringHasItsGlyphsAndTheSameValuesInEachLanguage(t *testing.T) {
	english := words("en")
	for _, language := range catalog.Languages() {
		var all strings.Builder
		for key, text := range words(language) {
			if text == "" || !slices.Equal(filledIn(text), filledIn(english[key])) {
				t.Errorf("%s: %q does not match %q", key, text, english[key])
			}
			all.WriteString(text)
		}
		for _, city := range assets.Cities(language) {
			all.WriteString(city.Name)
		}
		mustHaveGlyphs(t, all.String())
	}
}

func TestEveryTableHasEveryLanguageInEveryRow(t *testing.T) {
	paths, _ := filepath.Glob("strings/*.tsv")
	heading := "key\t" + strings.Join(catalog.Languages(), "\t") + "\n"
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		for line := range strings.Lines(string(text)) {
			if cells := strings.Split(strings.TrimSpace(line), "\t"); len(cells) != 6 || slices.Contains(cells, "") || !strings.HasPrefix(string(text), heading) {
				t.Errorf("%s: %q", path, line)
			}
		}
	}
	if len(paths) == 0 || assets.Cities("es")[4].Name != "Pekín" || assets.Cities("fr")[4].Name != "Pékin" || assets.Cities("de")[4].Name != "Peking" {
		t.Errorf("there are %d tables, and the capital is %v", len(paths), assets.Cities("de")[4])
	}
}

func TestPunctuationFollowsEachLanguage(t *testing.T) {
	for language, wrong := range map[string]string{
		"fr": `[^\x{a0}][!?:;»]|«[^\x{a0}]|['"]|\d\.\d|d\.%`,
		"es": `^[^¡]*!|^[^¿]*\?|"|\d\.\d|d\.%`,
		"de": `['"”]| [!?]|\d\.\d`,
	} {
		for key, text := range words(language) {
			if found := regexp.MustCompile(wrong).FindString(text); found != "" {
				t.Errorf("%s: %s has %q", language, key, found)
			}
		}
	}
}

func TestTheFontHasLatinExtendedAAndTheUsualMarks(t *testing.T) {
	text := "‘’‚“”„‹›«»–—…șțȘȚẞ℃°±€￥℉"
	for r := rune(0x100); r < 0x180; r++ {
		text += string(r)
	}
	mustHaveGlyphs(t, text)
}

func TestTheBoard(t *testing.T) {
	cities, ends := assets.Cities("zh"), 0
	for v, a := range cities {
		for _, n := range a.Neighbours {
			ends++
			if !slices.Contains(cities[n].Neighbours, v) {
				t.Errorf("the edge from %d to %d is one-way", v, n)
			}
		}
		for _, b := range cities[:v] {
			if math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) < 67 {
				t.Errorf("%s crowds %s", a.Name, b.Name)
			}
		}
	}
	if len(cities) != 25 || ends != 60 {
		t.Errorf("%d vertices and %d edges", len(cities), ends/2)
	}
}
