// Package ui has the layout and the widgets. For each picture, a screen describes itself to a
// [Frame]. The drawing, the hit zones, the keyboard focus and the trace all come from that one
// description.
//
// Lengths are in units. Units scale with the screen, so that it is at least 640×480 units, or
// 480×640 in portrait. At 800×480, a unit is one pixel.
package ui

import (
	"image"
	"image/color"

	"glowpop/internal/locale"
)

// Frame is one picture that is being described. It gives a screen a canvas, the strings and the
// state of the input, and it collects what the screen says about itself.
type Frame struct {
	*Canvas
	*locale.Words
	*Input
	Description
	// Starting is true for a moment when the program starts, or its look changes. Pictures are slow to decode, so a screen
	// leaves them out, and its text appears sooner.
	Starting bool
	// Player is whose game the screen shows. A sidebar draws it. It is zero in the menus.
	Player Badge

	notice Notice // cleared once the layout has found a place for it
	spare  *Frame // for DryRun
}

// Description is what a screen's View tells the shell. It starts empty for each picture.
type Description struct {
	Zones Zones
	// Default is the zone where the keyboard focus starts. If View does not set it, the focus starts
	// on the primary button, or else on the first zone.
	Default ID
	// Unfocused stops Enter from tapping anything until an arrow key has chosen a zone.
	Unfocused bool
	// Busy says that the player is watching a show or an animation, which will end by itself. The
	// trace reports it, the display does not sleep, and an unattended visit does not end.
	Busy bool
	// KeepAwake is like Busy, but the trace does not report it. It suits a short countdown.
	KeepAwake bool
	// Home marks the home screen, and the welcome that leads to it. A hold always calibrates there.
	Home bool
	// WakeZone, if set, is tapped by the press that wakes the display. Normally that press does nothing.
	WakeZone ID
}

// Begin starts a picture. The notice, if there is one, will be shown somewhere in it.
func (f *Frame) Begin(notice Notice) {
	f.begin()
	f.Description, f.notice = Description{Zones: f.Zones[:0]}, notice
}

// Background fills the screen. While the program is starting, it uses one flat colour from the
// picture, because scaling the picture takes longer than all the rest of the start.
func (f *Frame) Background() {
	if !f.Starting {
		f.Picture("background", f.Bounds())
		return
	}
	picture := f.pictures.get("background")
	middle := Middle(picture.Bounds())
	f.screen.Fill(f.Bounds(), color.RGBAModel.Convert(picture.At(middle.X, middle.Y)).(color.RGBA))
}

// Zone declares a rectangle that can be tapped.
func (f *Frame) Zone(id ID, r image.Rectangle, traits Traits) {
	f.Zones = append(f.Zones, Zone{id, r, traits})
}

// End marks the focus, and shows the notice if the layout had no place for it.
func (f *Frame) End() {
	if f.notice.Long != "" {
		f.Tag(f.notice.Long, image.Pt(f.Bounds().Dx()/2, 0), f.Area.Inset(f.Px(6)))
	}
	if zone, ok := f.Zones.Find(f.Focus); ok {
		f.Outline(zone.Rect.Inset(-f.Px(4)), f.Px(corner+4), max(2, f.Px(3)), Bright)
	}
}

// DryRun calls view as [Canvas.QueueSprites] does, so nothing is drawn, and leaves f's own description
// unchanged. It returns view's description, which is valid until the next DryRun.
func (f *Frame) DryRun(view func(*Frame)) *Description {
	if f.spare == nil {
		f.spare = &Frame{}
	}
	*f.spare = Frame{Canvas: f.Canvas, Words: f.Words, Input: f.Input, Player: f.Player, Description: Description{Zones: f.spare.Zones[:0]}}
	f.QueueSprites(func() { view(f.spare) })
	return &f.spare.Description
}
