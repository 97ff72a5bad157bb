package panel

import (
	"cmp"
	"image"
	"math"
)

// Slider chooses a number, from Min at the left to Max at the right. A finger taps it or drags it. With the
// keyboard focus on it, the left and right arrows move it.
type Slider struct {
	ID              ID      // names its zone
	Value, Min, Max float64 // the current number, and those at the two ends
	// Step is the distance between the values that can be chosen. If it is 0, there are a hundred steps.
	Step float64
	// OnChange is called with each new value. If a drag is cancelled, it is called with the value from before.
	OnChange func(value float64)
	Colour   Colour // of the part up to the knob; Accent if it is 0
}

const (
	knobSize    Length = 40
	trackHeight Length = 12
)

// placedSlider is a slider in the last picture.
type placedSlider struct {
	Slider
	left, right int // the ends of the knob's way
}

// Slider draws a slider, and declares all of r as its zone.
func (f *Frame) Slider(r image.Rectangle, s Slider) {
	radius := min(f.Px(knobSize), r.Dy()) / 2
	placed := placedSlider{s, r.Min.X + radius, r.Max.X - radius}
	f.sliders = append(f.sliders, placed)
	f.Zone(s.ID, r, Traits{Draggable: true})

	colour, knob := cmp.Or(s.Colour, Accent), image.Pt(placed.knobX(), Middle(r).Y)
	track := Centred(r, r.Dx()-radius, f.Px(trackHeight))
	f.Box(track, track.Dy()/2, Rail)
	track.Max.X = knob.X
	f.Box(track, track.Dy()/2, colour)
	f.Box(Around(knob, 2*radius), radius, Bright)
	dot := radius * 2 / 5
	if f.IsHeld(s.ID) {
		dot = radius * 3 / 4
	}
	f.Box(Around(knob, 2*dot), dot, colour)
}

func (f *Frame) slider(id ID) (placedSlider, bool) {
	for _, s := range f.sliders {
		if s.ID == id {
			return s, true
		}
	}
	return placedSlider{}, false
}

func (s *placedSlider) knobX() int {
	part := (s.Value - s.Min) / (s.Max - s.Min)
	if math.IsNaN(part) {
		part = 0
	}
	return s.left + int(math.Round(min(max(part, 0), 1)*float64(s.right-s.left)))
}

// step is negative if Max is below Min.
func (s *placedSlider) step() float64 {
	return math.Copysign(cmp.Or(s.Step, (s.Max-s.Min)/100), s.Max-s.Min)
}

func (s *placedSlider) moveTo(at image.Point) {
	s.choose(s.Min + (s.Max-s.Min)*float64(at.X-s.left)/float64(max(s.right-s.left, 1)))
}

func (s *placedSlider) stepBy(steps int) { s.choose(s.Value + float64(steps)*s.step()) }

// choose takes the nearest value that is allowed. The ends are always allowed, even if the steps do not reach them exactly.
func (s *placedSlider) choose(wanted float64) {
	low, high := min(s.Min, s.Max), max(s.Min, s.Max)
	if wanted > low && wanted < high {
		wanted = s.Min + math.Round((wanted-s.Min)/s.step())*s.step()
		// Without this, three steps of 0.1 would give 0.30000000000000004.
		wanted = math.Round(wanted*1e9) / 1e9
	}
	s.set(min(max(wanted, low), high))
}

func (s *placedSlider) set(value float64) {
	if value != s.Value && s.OnChange != nil && !math.IsNaN(value) && !math.IsInf(value, 0) {
		s.Value = value
		s.OnChange(value)
	}
}

// handleDrag returns the receiver of one drag.
func (s *placedSlider) handleDrag() func(Drag) {
	before := s.Value
	return func(d Drag) {
		if d.Cancelled {
			s.set(before)
		} else {
			s.moveTo(d.At)
		}
	}
}
