package structure

import (
	"go/constant"
	"go/token"
	"slices"
	"strings"
	"testing"

	"glowpop/assets"
	"glowpop/internal/app"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
)

// constantsOf returns each constant of a named string type in the game's source, with where it is.
// Going by the type, a zone's name is not mistaken for a string's key.
func constantsOf(t *testing.T, typeName string) map[string]token.Position {
	positions, info := checked(t, "internal/shell", "internal/ui", "internal/menus", "internal/games")
	found := map[string]token.Position{}
	for expression, value := range info.Types {
		if value.Value != nil && value.Type.String() == typeName {
			found[constant.StringVal(value.Value)] = positions.Position(expression.Pos())
		}
	}
	delete(found, "")
	return found
}

func loadAssets(t *testing.T) shell.Assets {
	loaded, err := app.LoadAssets(app.Games(0))
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestEverySoundFileThatIsPlayedExists(t *testing.T) {
	sounds := loadAssets(t).Sounds
	for name, where := range constantsOf(t, "glowpop/internal/shell.SoundName") {
		if _, ok := sounds[shell.SoundName(name)]; !ok {
			t.Errorf("%v: no game has the file %s.wav", where, name)
		}
	}
}

func TestEveryStringThatIsSaidExistsAndEveryStringIsSaid(t *testing.T) {
	catalog := loadAssets(t).Theme.Strings
	said := constantsOf(t, "glowpop/internal/locale.Key")
	for key, where := range said {
		if !catalog.Has(locale.Key(key)) {
			t.Errorf("%v: no string table has %q", where, key)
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
			t.Errorf("%v: there is no sprite %q", where, name)
		}
	}
	for _, name := range names {
		if _, ok := drawn[name]; !ok {
			t.Errorf("nothing draws %q", name)
		}
	}
}
