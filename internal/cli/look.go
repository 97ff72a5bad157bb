package cli

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"

	"glowpop/internal/platform"
	"glowpop/internal/theme"
	"glowpop/internal/ui"
)

// look is the flags that say what the game shows.
type look struct{ theme, sprites, language string }

func (f Flags) lookFlags(l *look) {
	f.StringVar(&l.theme, "theme", "", "`folder` of sprites, a map, colours, strings and a font; glowpop theme writes one")
	f.StringVar(&l.sprites, "sprites", "", "`folder` of pictures that replace the sprites of the same name")
	f.StringVar(&l.language, "lang", "", "`language`: en, zh, es, fr, de or a theme's own (default: the saved setting, then the locale)")
}

// load changes a theme as the flags say, for a screen of some size.
func (l *look) load(into *ui.Theme, screen image.Point, warn func(error)) error {
	loader := theme.Loader{Theme: into, Screen: screen, FreeMemory: theme.FreeMemory, Warn: warn}
	if l.theme != "" {
		if err := loader.Load(l.theme); err != nil {
			return fmt.Errorf("-theme: %w", platform.WithCure(err))
		}
	}
	if l.sprites != "" {
		if err := loader.LoadSprites(l.sprites); err != nil {
			return fmt.Errorf("-sprites: %w", platform.WithCure(err))
		}
	}
	return l.checkLanguage(into.Strings.Languages())
}

func (l *look) checkLanguage(languages []string) error {
	if l.language != "" && !slices.Contains(languages, strings.ToLower(l.language)) {
		return Usage("invalid value %q for flag -lang: use one of %s", l.language, strings.Join(languages, ", "))
	}
	return nil
}

func systemLanguage() string {
	return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
}
