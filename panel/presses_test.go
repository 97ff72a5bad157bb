package panel

import (
	"image"
	"testing"
	"time"

	"glowpop/assets"
	"glowpop/display"
	"glowpop/internal/input"
	"glowpop/internal/look"
	"glowpop/touch"
)

// testFrame has two buttons and then two grid cells. Each is 100 pixels wide, so zone n has x = 100·n.
func testFrame() *Frame {
	mode, _ := display.ParseMode("800x480:rgb565")
	fb, _ := display.NewVirtual(mode, nil)
	f := newFrame(look.NewTheme(assets.Basics()), nil)
	f.setScreen(display.NewScreen(fb, 0))
	for i, name := range []string{"a", "b", "cell1", "cell2"} {
		f.Zone(Named(name), image.Rect(100*i, 0, 100*i+100, 100), Traits{GridCell: i >= 2})
	}
	return f
}

func finger(id int, phase touch.Phase, from, to int) input.Finger {
	return input.Finger{ID: id, Phase: phase, From: image.Pt(from, 50), At: image.Pt(to, 50)}
}

func land(ps *presses, id, x int, at time.Duration) {
	ps.add(press{canTap: true, canHold: id != mouseFinger}, finger(id, touch.Down, x, x), epoch.Add(at))
	ps.follow(finger(id, touch.Down, x, x), epoch.Add(at))
}

func TestWhichZoneAFingerTaps(t *testing.T) {
	for _, c := range []struct {
		from, to int
		phase    touch.Phase
		want     string
	}{{10, 90, touch.Up, "a"}, {10, 110, touch.Up, ""}, {210, 310, touch.Up, "cell2"}, {110, 210, touch.Up, ""}, {210, 110, touch.Up, ""}, {10, 10, touch.Cancel, ""}} {
		ps := &presses{frame: testFrame()}
		land(ps, 1, c.from, 0)
		zone, tapped := ps.follow(finger(1, c.phase, c.from, c.to), epoch)
		if tapped != (c.phase == touch.Up) || tapped && zone.ID.Name != c.want || len(ps.down) > 0 || ps.frame.Pressing {
			t.Errorf("%+v: tapped %q, and %d are still down", c, zone.ID.Name, len(ps.down))
		}
	}
}

func TestOnlyAFingerThatRestsOnAGridIsAPalm(t *testing.T) {
	for _, c := range []struct {
		x      int
		rested time.Duration
		taps   bool
	}{{250, palmTime, false}, {250, palmTime - time.Millisecond, true}, {150, palmTime, true}} {
		ps := &presses{frame: testFrame()}
		land(ps, 1, c.x, 0)
		land(ps, 2, 50, c.rested)
		ps.follow(finger(2, touch.Up, 50, 50), epoch.Add(c.rested))
		if _, tapped := ps.follow(finger(1, touch.Up, c.x, c.x), epoch.Add(c.rested)); tapped != c.taps {
			t.Errorf("%+v: tapped is %v", c, tapped)
		}
	}
}

func TestWhenAHoldEnds(t *testing.T) {
	for name, c := range map[string]struct {
		play func(*presses)
		want time.Duration // 0 for never
	}{
		"on a button":     {func(ps *presses) {}, holdTime},
		"after a wobble":  {func(ps *presses) { ps.follow(finger(1, touch.Move, 10, 60), epoch.Add(time.Second)) }, holdTime},
		"after a move":    {func(ps *presses) { ps.follow(finger(1, touch.Move, 10, 90), epoch.Add(time.Second)) }, time.Second + holdTime},
		"a later finger":  {func(ps *presses) { land(ps, 2, 250, 2*time.Second) }, 2*time.Second + holdTime},
		"a whole hand":    {func(ps *presses) { land(ps, 2, 150, time.Second/2) }, 0},
		"after a key":     {(*presses).cancelHolds, 0},
		"with the mouse":  {func(ps *presses) { land(ps, mouseFinger, 150, 2*time.Second) }, 0},
		"after a new tap": {func(ps *presses) { land(ps, 2, 150, 2*time.Second); ps.follow(finger(2, touch.Up, 150, 150), epoch) }, 0},
	} {
		ps := &presses{frame: testFrame()}
		land(ps, 1, 10, 0)
		c.play(ps)
		if h := ps.hold(); (h == hold{}) != (c.want == 0) || c.want != 0 && h.end() != epoch.Add(c.want) {
			t.Errorf("%s: it ends at %v", name, h.end().Sub(epoch))
		}
	}
}
