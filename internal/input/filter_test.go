package input

import (
	"image"
	"testing"

	"glowpop/touch"
	"glowpop/touch/ev"
)

func TestTheGameIgnoresThePositionsThatTheDecoderCorrects(t *testing.T) {
	all := touches(single, 1, "100,100 101,100 up")
	for i := range all {
		all[i].From = image.Pt(700, 400)
	}
	all[len(all)-1].At = image.Pt(110, 110)
	if got := ends(fingersOf(&Fingers{Screen: screen}, all, true)); got != "(100,100)-(101,100)" {
		t.Errorf("got %s", got)
	}
}

func TestARepeatedPositionConfirmsALanding(t *testing.T) {
	all := touches(single, 1, "600,300 100,100 up")
	all[len(all)-1].Report++
	if got := ends(fingersOf(&Fingers{Screen: screen}, all, true)); got != "(100,100)" {
		t.Errorf("got %s", got)
	}
}

func TestPressureReachesTheFilter(t *testing.T) {
	panel := &script{info: touch.Info{Axes: map[uint16]touch.Axis{ev.AbsX: {Max: 799}, ev.AbsY: {Max: 479}, ev.AbsPressure: {Max: 255}}}}
	for _, s := range [][2]int32{{600, 40}, {100, 200}, {100, 0}} {
		panel.write(touch.Event{Type: ev.Abs, Code: ev.AbsX, Value: s[0]}, touch.Event{Type: ev.Abs, Code: ev.AbsPressure, Value: s[1]}, touch.Event{})
	}
	var all []Touch
	for _, e := range panel.pump() {
		all = append(all, e.(Touch))
	}
	if got := ends(fingersOf(&Fingers{Screen: screen}, all, true)); got != "(100,0)" {
		t.Errorf("got %s", got)
	}
}
