package structure

import (
	"go/constant"
	"go/token"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"

	"glowpop/assets"
	"glowpop/internal/app"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
)

// constantsOf returns each constant of a named string type in the game's source, with where it is.
// Going by the type, a zone's name is not mistaken for a string's key.
func constantsOf(t *testing.T, typeName string) map[string]token.Position {
	positions, info := checked(t, "internal/shell", "internal/ui", "internal/menus", "internal/check", "internal/games")
	found := map[string]token.Position{}
	for expression, value := range info.Types {
		if value.Value != nil && value.Type.String() == typeName {
			found[constant.StringVal(value.Value)] = positions.Position(expression.Pos())
		}
	}
	delete(found, "")
	return found
}

const embedCure = "name the file in the game's go:embed line, and leave out its ending in the code"

func loadAssets(t *testing.T) shell.Assets {
	loaded, err := app.LoadAssets(app.Games(app.Options{}))
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestEverySoundFileThatIsPlayedExists(t *testing.T) {
	sounds := loadAssets(t).Sounds
	for name, where := range constantsOf(t, "glowpop/internal/shell.SoundName") {
		if _, ok := sounds[shell.SoundName(name)]; !ok {
			t.Errorf("%v: there is no sound %q; %s", where, name, embedCure)
		}
	}
}

func TestTheFontHasEveryCharacterOfTheGamesOwnStrings(t *testing.T) {
	catalog := loadAssets(t).Theme.Strings
	font, _ := sfnt.Parse(assets.Font())
	for _, language := range catalog.Languages() {
		for _, key := range catalog.Keys() {
			for _, c := range catalog.Text(language, locale.Key(key)) {
				if glyph, _ := font.GlyphIndex(nil, c); glyph == 0 && c != '\n' {
					t.Errorf("%s: the font lacks %q; use another character, or run assets/font/subset.sh", key, c)
				}
			}
		}
	}
}

func TestEveryStringThatIsSaidExistsAndEveryStringIsSaid(t *testing.T) {
	catalog := loadAssets(t).Theme.Strings
	said := constantsOf(t, "glowpop/internal/locale.Key")
	for key, where := range said {
		if !catalog.Has(locale.Key(key)) {
			t.Errorf("%v: no string table has %q; add it to the game's strings.tsv, and set Files", where, key)
		}
	}
	for form := range assets.Words(locale.English) {
		key, _, _ := strings.Cut(form, "=")
		if _, ok := said[key]; !ok {
			t.Errorf("nothing says %q", key)
		}
	}
}

func TestEverySpriteThatIsDrawnExistsAndEverySpriteIsDrawn(t *testing.T) {
	drawn, names := constantsOf(t, "glowpop/internal/ui.SpriteName"), loadAssets(t).Theme.Pictures.Names()
	for name, where := range drawn {
		if !slices.Contains(names, name) {
			t.Errorf("%v: there is no sprite %q; %s", where, name, embedCure)
		}
	}
	for _, name := range names {
		if _, ok := drawn[name]; !ok {
			t.Errorf("nothing draws %q", name)
		}
	}
}
