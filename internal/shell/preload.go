package shell

import (
	"image"

	"glowpop/internal/ui"
)

// View draws a screen, or any part of one.
type View = func(*ui.Frame)

// preloader makes sprites while the game is idle. The first time a screen opens, it must decode
// images, scale them and draw text, and a slow board would need many frames for that.
type preloader struct {
	// lists return views that need the sprites. They are called again when the style changes.
	lists []func() []View

	style    style
	nextList int
	views    []View // the rest of the current list
}

// style has everything that decides which sprites a screen needs.
type style struct {
	canvas   *ui.Canvas
	bounds   image.Rectangle
	language string
	look     ui.Look
	large    bool
}

// next does one small piece of work: it makes a sprite, finds out which sprites a view needs, or
// gets a list of views. It returns false if there is nothing left to do.
func (p *preloader) next(f *ui.Frame) bool {
	if current := (style{f.Canvas, f.Bounds(), f.Language(), f.Look(), f.LargeText}); current != p.style {
		p.style, p.nextList, p.views = current, 0, nil
	}
	made := f.MakeQueuedSprite()
	switch {
	case made:
	case len(p.views) > 0:
		f.DryRun(p.views[0])
		p.views = p.views[1:]
	case p.nextList < len(p.lists):
		p.views = p.lists[p.nextList]()
		p.nextList++
	default:
		p.views = nil // which frees the screens that the views belong to
		return false
	}
	return true
}
