package app

import (
	"image"
	"slices"
	"time"

	"glowpop/internal/input"
	"glowpop/internal/ui"
	"glowpop/touch"
)

// press is a finger that is down. Each is a tap of its own.
type press struct {
	device, id int
	live       bool  // its lifting may still act
	zone       ui.ID // what lifting it now would tap

	landed time.Time
	rest   image.Point // where it has stood still, in the picture
	since  time.Time   // and since when, or zero if that is not to count as a hold
}

func isMove(event input.Event) bool {
	t, ok := event.(input.Touch)
	return ok && t.Phase == touch.Move
}

// pixel takes a raw position through the calibration, and then the rotation that drawing uses.
func (a *App) pixel(t input.Touch, raw image.Point) image.Point {
	return a.Rotation.FromPanel(t.Pixel(raw, a.Calibration, a.panel()), a.panel())
}

func (a *App) touch(t input.Touch) {
	at := a.pixel(t, t.At)
	if t.Phase == touch.Down && !a.hidden {
		a.dropHolds()
		a.presses = append(a.presses, press{device: t.Device, id: t.ID, live: !t.Bounce && !a.saving.blocks, landed: a.now, rest: at, since: a.now})
		a.keyed, a.frame.Focus = false, ui.ID{}
		if !t.Bounce {
			a.attend()
		}
	}
	i := slices.IndexFunc(a.presses, func(p press) bool { return p.device == t.Device && p.id == t.ID })
	if i < 0 {
		return
	}
	p := &a.presses[i]
	p.zone = a.target(a.pixel(t, t.From), at)
	if !p.since.IsZero() && !at.In(ui.Around(p.rest, a.frame.Px(holdWobble))) {
		p.rest, p.since = at, a.now
	}
	ended := *p
	if t.Phase == touch.Up || t.Phase == touch.Cancel {
		a.presses = slices.Delete(a.presses, i, i+1)
	}
	a.updateHeld()
	if t.Phase != touch.Up || !ended.live {
		return
	}
	if c, ok := a.screen.(*calibration); ok && c.collecting() {
		c.collect(t.At)
	} else if ended.zone != (ui.ID{}) {
		a.dropPalms()
		a.screen.tap(ended.zone)
	}
}

// target returns the zone that a finger taps, if it landed at one point and lifts at another.
// Sliding off cancels, except from cell to cell, since those are narrower than a finger.
func (a *App) target(from, to image.Point) ui.ID {
	first, _ := a.frame.Zones.Hit(from)
	last, _ := a.frame.Zones.Hit(to)
	if first.Key == last.Key || first.Key.Name == "cell" && last.Key.Name == "cell" {
		return last.Key
	}
	return ui.ID{}
}

func (a *App) updateHeld() {
	a.frame.Held = a.frame.Held[:0]
	for _, p := range a.presses {
		if p.live && p.zone != (ui.ID{}) {
			a.frame.Held = append(a.frame.Held, p.zone)
		}
	}
}

// dropPresses stops the fingers that are down from acting.
func (a *App) dropPresses() {
	for i := range a.presses {
		a.presses[i].live = false
	}
	a.updateHeld()
}

// palmTime is far longer than two thumbs overlap.
const palmTime = 3 * time.Second

// dropPalms sees that what rests on the grid while another finger plays will pop nothing.
func (a *App) dropPalms() {
	for i, p := range a.presses {
		if p.zone.Name == "cell" && a.now.Sub(p.landed) >= palmTime {
			a.presses[i].live = false
		}
	}
	a.updateHeld()
}

// attend is what any new press or key does first: wake the screen, or finish an animation.
// It reports whether the input has been used up.
func (a *App) attend() (used bool) {
	a.lastInput = a.now
	switch s := a.screen.(type) {
	case *asleep:
		s.wake()
		return true
	case animated:
		s.skip()
	}
	return a.saving.blocks
}
