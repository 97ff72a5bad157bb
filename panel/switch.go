package panel

import "image"

// Switch shows whether something is on. A tap on it, or on its label, goes to the screen's Tap.
type Switch struct {
	ID    ID     // is given to the screen's Tap
	Label string // stands at the left
	On    bool   // is only shown; Tap must change what it comes from
}

const switchWidth, switchHeight Length = 66, 36

// Switch draws a label with a switch at its right, and declares all of r as its zone.
func (f *Frame) Switch(r image.Rectangle, s Switch) {
	f.Tile(r, s.ID, false)
	margin, width, height := Margin, switchWidth, switchHeight
	if f.Units(r.Dx()) < 4*switchWidth { // a smaller switch leaves more room for the label
		margin, width, height = Gap, width*2/3, height*3/4
	}
	parts := f.Columns(r, 0, margin, Share, margin/2, width, margin)
	f.Text(parts[1], s.Label, Style{Align: Left})
	track := f.Fit(parts[3], width, height)
	radius := track.Dy() / 2
	face, ink, knob := Raised, Quiet, image.Pt(track.Min.X+radius, Middle(track).Y)
	if s.On {
		face, ink, knob.X = Accent, Ink, track.Max.X-radius
	}
	f.Box(track, radius, face)
	if !s.On {
		f.rim(track, height/2, false)
	}
	f.Box(Around(knob, radius*3/4*2), radius*3/4, ink)
}
