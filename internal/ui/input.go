package ui

import "slices"

// Input says which zones the player is pointing at. The shell writes it, and screens only read it.
type Input struct {
	Held     []ID // under a finger, oldest first
	Pressing bool // a finger is down, on a zone or not
	Focus    ID   // the keyboard focus
	Hover    ID   // under the mouse pointer
}

// IsHeld reports whether a finger is on a zone.
func (in *Input) IsHeld(id ID) bool { return slices.Contains(in.Held, id) }
