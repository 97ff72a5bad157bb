package panel

import (
	"cmp"
	"image"

	"glowpop/internal/input"
)

var arrows = map[input.Key]image.Point{input.Up: {0, -1}, input.Down: {0, 1}, input.Left: {-1, 0}, input.Right: {1, 0}}

var steps = map[input.Key]int{input.Tab: 1, input.BackTab: -1, input.Next: 1, input.Previous: -1}

// focus moves the frame's keyboard focus among the zones of the last picture.
type focus struct {
	frame     *Frame
	usingKeys bool // the focus shows only if the last input was a key
}

// show is called for each key. It reports whether the focus was already on a zone.
func (f *focus) show() (wasShown bool) {
	wasShown = f.frame.Focus != ID{}
	f.usingKeys = true
	f.keepOnAZone()
	return wasShown
}

func (f *focus) hide() { f.usingKeys, f.frame.Focus = false, ID{} }

func (f *focus) set(zone ID) {
	if f.usingKeys {
		f.frame.Focus = zone
	}
}

// move handles the arrows, Tab and a knob. If the focus was not shown, the key only shows where it is.
func (f *focus) move(key input.Key, wasShown bool) {
	direction, isArrow := arrows[key]
	step, isStep := steps[key]
	switch {
	case !isArrow && !isStep:
	case !wasShown:
		f.frame.Focus = f.defaultZone()
	case isArrow:
		f.frame.Focus = f.frame.Zones.Neighbour(f.frame.Focus, direction)
	default:
		f.frame.Focus = f.nextInOrder(step, key == input.Tab || key == input.BackTab)
	}
}

// keepOnAZone moves the focus to the default zone if its own zone has gone. Only the user can move
// it to a costly zone.
func (f *focus) keepOnAZone() {
	if !f.usingKeys || f.frame.Zones.index(f.frame.Focus) >= 0 {
		return
	}
	f.frame.Focus = ID{}
	if zone, _ := f.frame.Zones.Find(f.defaultZone()); !f.frame.Unfocused && !zone.Costly {
		f.frame.Focus = zone.ID
	}
}

func (f *focus) defaultZone() ID {
	if len(f.frame.Zones) == 0 {
		return ID{}
	}
	return cmp.Or(f.frame.Default, f.frame.Zones[0].ID)
}

// nextInOrder returns the next zone for a step of 1, or the previous zone for -1. With skipGrid,
// a whole grid counts as one zone. A knob cannot skip it, because it has no other way to a cell.
func (f *focus) nextInOrder(step int, skipGrid bool) ID {
	zones := f.frame.Zones
	from := max(zones.index(f.frame.Focus), 0)
	i := from
	for range zones {
		i = (i + step + len(zones)) % len(zones)
		if !skipGrid || !zones[from].GridCell || !zones[i].GridCell {
			return zones[i].ID
		}
	}
	return f.frame.Focus
}
