package paneltest

import (
	"image"
	"time"

	"glowpop/internal/input"
	"glowpop/panel"
	"glowpop/touch"
)

const (
	// pause is too long for a new press to look like the bounce of the last one.
	pause = 60 * time.Millisecond
	// A drag has a sample every few pixels, as a real one does.
	sampleTime     = 8 * time.Millisecond
	sampleDistance = 8
)

// Tap taps the middle of a zone.
func (r *Run) Tap(zone string) {
	r.t.Helper()
	r.getReady()
	middle := panel.Middle(r.Zone(zone))
	r.moveFinger(middle, middle)
}

// Drag puts a finger on one pixel, moves it to another and lifts it. If they are the same, it is a tap.
func (r *Run) Drag(from, to image.Point) {
	r.getReady()
	r.moveFinger(from, to)
}

// Swipe drags from the middle of a zone. The direction is one step along an axis, such as (0, -1) for up.
func (r *Run) Swipe(zone string, direction image.Point) {
	r.t.Helper()
	r.getReady()
	middle := panel.Middle(r.Zone(zone))
	r.moveFinger(middle, middle.Add(direction.Mul(r.runtime.Frame.Px(2*panel.ButtonHeight))))
}

// Press presses a key.
func (r *Run) Press(key panel.Key) {
	r.getReady()
	r.step(input.Key(key))
}

// getReady waits until a press would not be ignored as half of a double tap.
func (r *Run) getReady() {
	const longest = 2 * time.Second // a screen may keep changing by itself
	r.t.Helper()
	r.Wait(pause)
	if r.inside.Quitting() {
		r.t.Fatal("the app has quit, so it takes no more input")
	}
	for waited := pause; r.inside.IgnoresPresses() && waited < longest; waited += pause {
		r.Wait(pause)
	}
}

func (r *Run) moveFinger(from, to image.Point) {
	way := to.Sub(from)
	samples := (max(way.X, -way.X, way.Y, -way.Y) + sampleDistance - 1) / sampleDistance
	r.send(touch.Down, from)
	for i := range samples {
		r.Wait(sampleTime)
		r.send(touch.Move, from.Add(way.Mul(i+1).Div(samples)))
	}
	r.Wait(pause)
	r.send(touch.Up, to)
	r.Wait(pause) // the loop waits to see whether a dragging finger comes back
}

func (r *Run) send(phase touch.Phase, at image.Point) {
	contact := touch.Contact{Phase: phase, At: at, Time: time.Duration(r.now.UnixNano())}
	r.step(input.Touch{Contact: contact, Range: r.config.Framebuffer.Bounds(), Protocol: input.TypeB})
}
