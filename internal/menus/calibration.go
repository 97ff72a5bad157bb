package menus

import (
	"errors"
	"image"
	"slices"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

const (
	targetCount = 5
	targetTime  = 30 * time.Second
	confirmTime = 15 * time.Second
	guessCount  = 9
)

// calibration shows the targets. The player must then confirm the new calibration with a tap that
// uses it. Otherwise the old calibration is kept, so the screen always stays usable.
type calibration struct {
	calibrator *shell.Calibrator
	touched    []image.Point // a raw position for each target so far
	retry      bool
	countdown  shell.Countdown
	// disproved marks the guesses that have put a touch far from its target. See guesses.
	disproved   [guessCount]bool
	cancelAbove bool
	cancel      image.Rectangle // the button's place in the last picture
	done        func(error)
}

// Calibrate opens the calibration. It calls done with nil if a new calibration was kept.
func (m *Menus) Calibrate(done func(error)) {
	// Cancel has another place each time, so that a wrong calibration cannot always map a target onto it.
	m.calibrations++
	s := &calibration{calibrator: m.host.Calibrator, countdown: shell.Countdown{Left: targetTime}, cancelAbove: m.calibrations%2 == 0}
	closeDialog := m.host.OpenDialog(s)
	s.done = func(err error) {
		done(err)
		closeDialog()
	}
}

// OpenCalibration opens the calibration above any screen, unless it is open already.
func (m *Menus) OpenCalibration() {
	if _, open := m.host.TopScreen().(*calibration); !open {
		m.Calibrate(func(error) {})
	}
}

// targets are in unrotated pixels, so the result does not depend on the rotation.
func (s *calibration) targets() [targetCount]image.Point {
	size := s.calibrator.ScreenSize()
	inset := min(size.X, size.Y) / 8
	left, top, right, bottom := inset, inset, size.X-inset, size.Y-inset
	return [...]image.Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}, size.Div(2)}
}

// target returns where the current one is in the picture.
func (s *calibration) target() image.Point {
	return s.calibrator.ToPicture(s.targets()[len(s.touched)])
}

func (s *calibration) collecting() bool { return len(s.touched) < targetCount }

// guesses returns the places in the picture where a finger may really be. The old calibration gives
// one. If that is wrong, it is usually one of the eight ways to mirror and swap the panel's own axes.
func (s *calibration) guesses(tap shell.RawTap) (places [guessCount]image.Point) {
	size, straight := s.calibrator.ScreenSize(), tap.Uncalibrated
	swapped := image.Pt(straight.Y*size.X/size.Y, straight.X*size.Y/size.X)
	places[0] = tap.At
	for i, p := range [...]image.Point{straight, swapped} {
		for j, mirrored := range [...]image.Point{p, {size.X - p.X, p.Y}, {p.X, size.Y - p.Y}, size.Sub(p)} {
			places[1+4*i+j] = s.calibrator.ToPicture(mirrored)
		}
	}
	return places
}

// isOnCancel asks the guesses that have been right so far. If there are none, it asks the old calibration.
func (s *calibration) isOnCancel(guesses [guessCount]image.Point) bool {
	for i, place := range guesses {
		if !s.disproved[i] && place.In(s.cancel) {
			return true
		}
	}
	return !slices.Contains(s.disproved[:], false) && guesses[0].In(s.cancel)
}

// HandleRawTap takes a lifted finger as the touch for the current target, unless it is on Cancel.
func (s *calibration) HandleRawTap(tap shell.RawTap) bool {
	if !s.collecting() {
		return false
	}
	size, guesses := s.calibrator.ScreenSize(), s.guesses(tap)
	if s.isOnCancel(guesses) {
		s.giveUp("was cancelled")
		return true
	}
	nearTarget := ui.Around(s.target(), min(size.X, size.Y)/2)
	for i, place := range guesses {
		s.disproved[i] = s.disproved[i] || !place.In(nearTarget)
	}
	s.touched, s.retry, s.countdown = append(s.touched, tap.Raw), false, shell.Countdown{Left: targetTime}
	if !s.collecting() {
		s.fit()
	}
	return true
}

func (s *calibration) fit() {
	targets := s.targets()
	err := s.calibrator.Try(s.touched, targets[:])
	if err != nil {
		s.touched, s.retry, s.disproved = nil, true, [guessCount]bool{}
		return
	}
	s.countdown = shell.Countdown{Left: confirmTime}
}

func (s *calibration) View(f *ui.Frame) {
	f.KeepAwake = true
	middle := ui.Centred(f.Area, min(f.Area.Dx()-f.Px(2*ui.Margin), f.Px(560)), f.Px(260))
	above, below := ui.CutTop(&middle, f.Px(70)), ui.CutBottom(&middle, f.Px(70))
	bright, quiet := ui.Style{Size: ui.Body, Colour: ui.Bright}, ui.Style{Size: ui.Body, Colour: ui.Quiet}
	if !s.collecting() {
		f.Paragraph(above, f.Say("calibrate.check"), bright)
		f.Paragraph(middle, f.Say("calibrate.revert", s.countdown.Seconds()), quiet)
		f.Button(ui.Centred(ui.Column(below, 0, 2, 0), f.Px(180), f.Px(ui.ButtonHeight)), ui.Button{ID: ui.Named("back"), Label: f.Say("cancel")})
		// Keep is off centre in both directions, so that a mirrored calibration misses it.
		f.Button(ui.Centred(ui.Column(below, 1, 2, 0), f.Px(180), f.Px(ui.ButtonHeight)),
			ui.Button{ID: ui.Named("confirm"), Label: f.Say("calibrate.keep"), Icon: "icon-check", Kind: ui.Primary})
		return
	}
	cancel := below.Add(image.Pt(0, f.Px(76)))
	if s.cancelAbove {
		cancel = above.Sub(image.Pt(0, f.Px(82)))
	}
	s.cancel = ui.Centred(cancel, f.Px(150), f.Px(ui.ButtonHeight))
	f.Button(s.cancel, ui.Button{ID: ui.Named("back"), Label: f.Say("cancel")})
	if s.retry {
		f.Paragraph(above, f.Say("calibrate.retry"), ui.Style{Size: ui.Body, Colour: ui.Accent})
	} else {
		f.Paragraph(above, f.Say("calibrate.touch"), bright)
	}
	f.Text(ui.CutTop(&below, f.Px(34)), f.Say("calibrate.count", len(s.touched)+1, targetCount), quiet)
	f.Text(below, f.Say("calibrate.left", s.countdown.Seconds()), ui.Style{Size: ui.Small, Colour: ui.Quiet})
	colour := ui.Accent
	if f.Pressing {
		colour = ui.Bright
	}
	f.Target(s.target(), colour)
}

func (s *calibration) Advance(now time.Time) time.Time {
	next, over := s.countdown.Advance(now)
	if over {
		s.giveUp("timed out")
	}
	return next
}

func (s *calibration) giveUp(why string) {
	s.calibrator.Revert()
	s.done(errors.New("the calibration " + why + ", and nothing has changed; run it again, or check the touchscreen with glowpop touches"))
}

func (s *calibration) Tap(zone ui.ID) {
	if zone.Name != "confirm" {
		s.giveUp("was cancelled")
		return
	}
	s.calibrator.Keep(s.done)
}

func (s *calibration) Trace(state *shell.TraceState) string {
	state.Int("touched", len(s.touched))
	state.Bool("retry", s.retry)
	if s.collecting() {
		target := s.targets()[len(s.touched)]
		state.Ints("target", target.X, target.Y)
	}
	return "calibrate"
}
