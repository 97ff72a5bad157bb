package app

import (
	"image"
	"slices"

	"glowpop/internal/input"
	"glowpop/internal/ui"
	"glowpop/touch"
)

var arrows = map[input.Key]image.Point{input.Up: {0, -1}, input.Down: {0, 1}, input.Left: {-1, 0}, input.Right: {1, 0}}

// press handles a key. Arrows and Tab move the focus among the zones, and Enter taps it.
func (a *App) press(k input.Key) {
	if a.hidden {
		return
	}
	if k == input.Interrupt {
		a.quit = true
		return
	}
	if a.attend() {
		return
	}
	f, shown := a.frame, a.keyed
	if a.keyed = true; !shown {
		f.Focus = a.defaultZone()
	}
	if s, ok := a.screen.(typist); ok && s.key(k) {
		return
	}
	switch direction, arrow := arrows[k]; {
	case k == input.Escape:
		a.screen.tap(ui.Named("back"))
	case len(f.Zones) == 0:
	case k == input.Enter:
		a.screen.tap(f.Focus)
	case !shown: // the first move only shows where the focus is
	case arrow:
		f.Focus = f.Neighbour(f.Focus, direction)
	case k == input.Tab:
		f.Focus = nextZone(f.Zones, f.Focus)
	}
}

// nextZone takes Tab round the zones, and treats the whole grid of cells as one.
func nextZone(zones touch.Zones[ui.ID], from ui.ID) ui.ID {
	i := slices.IndexFunc(zones, func(z touch.Zone[ui.ID]) bool { return z.Key == from })
	for {
		if i++; i == len(zones) || from.Name != "cell" || zones[i].Key.Name != "cell" {
			return zones[i%len(zones)].Key
		}
	}
}
