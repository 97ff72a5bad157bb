package app

import (
	"errors"
	"fmt"
	"image"
	"time"

	"glowpop/internal/ui"
	"glowpop/touch"
)

const (
	targetCount = 5
	targetTime  = 30 * time.Second
	confirmTime = 15 * time.Second
)

// calibration shows the targets, and then has the new map confirmed through that same map.
// Every way out but that one keeps the old map, so a bad one cannot lock the player out.
type calibration struct {
	*App
	old     *touch.Calibration
	touched []image.Point // raw, one for each target so far
	retry   bool
	until   time.Time
	done    func(error)
}

func (a *App) calibrate(done func(error)) {
	a.show(&calibration{App: a, old: a.Calibration, until: a.now.Add(targetTime), done: done})
}

// targets are in the panel's own pixels, so the result does not depend on the rotation.
func (s *calibration) targets() [targetCount]image.Point {
	size := s.panel()
	inset := min(size.X, size.Y) / 8
	left, top, right, bottom := inset, inset, size.X-inset, size.Y-inset
	return [...]image.Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}, size.Div(2)}
}

func (s *calibration) collecting() bool { return len(s.touched) < targetCount }

// collect takes a lifted finger as the touch for the current target.
func (s *calibration) collect(raw image.Point) {
	s.dropPresses() // the next target needs a new press
	s.touched, s.retry, s.until = append(s.touched, raw), false, s.now.Add(targetTime)
	if s.collecting() {
		return
	}
	targets := s.targets()
	if fitted, err := touch.Fit(s.touched, targets[:], s.panel()); err != nil {
		s.touched, s.retry = nil, true
	} else {
		s.Calibration, s.until = &fitted, s.now.Add(confirmTime)
	}
}

func (s *calibration) secondsLeft() int {
	return int((s.until.Sub(s.now) + time.Second - 1) / time.Second)
}

func (s *calibration) view(f *ui.Frame) {
	middle := ui.Centred(f.Area, min(f.Area.Dx()-f.Px(2*ui.Margin), f.Px(560)), f.Px(260))
	above, below := ui.CutTop(&middle, f.Px(70)), ui.CutBottom(&middle, f.Px(70))
	loud, quiet := ui.Style{Size: ui.Body, Colour: ui.Bright}, ui.Style{Size: ui.Body, Colour: ui.Quiet}
	if !s.collecting() {
		f.Paragraph(above, f.Say("calibrate.check"), loud)
		f.Paragraph(middle, f.Say("calibrate.revert", s.secondsLeft()), quiet)
		// The button is off centre both ways, so that a mirrored map misses it.
		f.Button(ui.Centred(ui.Column(below, 1, 2, 0), f.Px(180), f.Px(ui.ButtonHeight)),
			ui.Button{ID: ui.Named("confirm"), Label: f.Say("calibrate.keep"), Icon: "icon-check", Kind: ui.Primary})
		return
	}
	if s.retry {
		f.Paragraph(above, f.Say("calibrate.retry"), ui.Style{Size: ui.Body, Colour: ui.Accent})
	} else {
		f.Paragraph(above, f.Say("calibrate.touch"), loud)
	}
	f.Text(below, f.Say("calibrate.count", len(s.touched)+1, targetCount), quiet)
	colour := ui.Accent
	for _, p := range s.presses {
		if p.live {
			colour = ui.Bright
		}
	}
	at := s.Rotation.FromPanel(s.targets()[len(s.touched)], s.panel())
	// An odd side puts the centre of the cross on the centre of a pixel.
	f.Icon("icon-target", image.Rectangle{at, at.Add(image.Pt(1, 1))}.Inset(-f.Px(38)), colour)
}

func (s *calibration) advance() (time.Time, bool) {
	switch {
	case !s.now.Before(s.until):
		s.giveUp("timed out")
	case !s.collecting():
		return s.until.Add(-time.Duration(s.secondsLeft()-1) * time.Second), false
	}
	return s.until, false
}

func (s *calibration) giveUp(why string) {
	s.Calibration = s.old
	s.done(errors.New("the calibration " + why + ", and nothing has changed; run it again, or check the panel with glowpop touches"))
}

func (s *calibration) tap(id ui.ID) {
	if id.Name != "confirm" {
		s.giveUp("was cancelled")
		return
	}
	s.saving.calibration = s.Calibration.Pointercal()
	s.write()
	s.whenSaved(func(err error) {
		if err != nil {
			err = fmt.Errorf("the calibration was not saved: %w; name a writable folder with -data", err)
		}
		s.done(err)
	})
}

func (s *calibration) describe() (string, facts) {
	state := facts{"touched": len(s.touched), "retry": s.retry}
	if s.collecting() {
		target := s.targets()[len(s.touched)]
		state["target"] = [2]int{target.X, target.Y}
	}
	return "calibrate", state
}
