// Package ui has the widgets that the games and the menus share, beyond those of package panel.
package ui

import (
	"glowpop/assets"
	"glowpop/internal/look"
	"glowpop/panel"
)

// Theme is how the arcade looks and sounds, with its board.
type Theme struct {
	*look.Theme
	Board *Board
}

// BuiltInTheme returns the game's own theme, which overrides nothing.
func BuiltInTheme() *Theme { return &Theme{look.NewTheme(assets.All()), Textbook} }

// Shared is what the arcade gives to every frame.
type Shared struct {
	Theme *Theme
	// Player returns whose game the screen shows. That is nobody in the menus.
	Player func() Badge
}

// SharedBy returns the Shared of a frame of the arcade.
func SharedBy(f *panel.Frame) *Shared { return f.Shared.(*Shared) }
