package app

import (
	"fmt"
	"image"

	"glowpop/internal/menus"
	"glowpop/internal/photo"
	"glowpop/internal/platform"
	"glowpop/internal/shell"
	"glowpop/internal/theme"
)

// slowPixels is the size from which a slow board needs more than a second to decode a picture.
const slowPixels = 1_000_000

// loadTheme changes the Config's theme as -theme and -sprites say.
func (g *Flags) loadTheme(c shell.Config) error {
	loader := theme.Loader{Theme: c.Theme, Screen: c.UprightScreen(), FreeMemory: photo.FreeMemory, Warn: c.Warn, ForEditing: g.forEditing}
	if g.ThemeFiles != nil {
		return loader.LoadFiles(g.ThemeFiles)
	}
	loader.Cache = &photo.Cache{Folder: c.Folder}
	loader.BeforeSlowWork = func(path string, size image.Point) {
		if size.X*size.Y >= slowPixels {
			c.Warn(fmt.Errorf("preparing %s for this screen; only the first start is slow", path))
			c.ShowBeforeStart(menus.Preparing{})
		}
	}
	if g.theme != "" {
		err := platform.WithCure(loader.Load(g.theme))
		if err != nil && !g.forEditing {
			err = fmt.Errorf("-theme: %w", err)
		}
		if err != nil {
			return err
		}
	}
	if g.sprites != "" {
		if err := loader.LoadSprites(g.sprites); err != nil {
			return fmt.Errorf("-sprites: %w", platform.WithCure(err))
		}
	}
	g.board = loader.Board
	return g.CheckLanguage(c.Theme.Strings.Languages())
}
