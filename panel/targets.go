package panel

import (
	"image"
	"slices"
	"time"

	"glowpop/internal/countdown"
	"glowpop/internal/input"
	"glowpop/internal/launch"
)

const (
	targetCount = 5
	guessCount  = 9

	targetRadius Length = 38
)

// targetsScreen asks for a touch on each of five targets. It cannot trust the calibration, so the loop gives it
// every lifted finger, and not only those that hit a zone.
type targetsScreen struct {
	launch.Targets
	output    *output
	tolerance int
	touches   []launch.Touch
	countdown countdown.Countdown
	// disproved marks the guesses that have put a touch far from its target. See guesses.
	disproved   [guessCount]bool
	buttonAbove bool
	button      image.Rectangle // its place in the last picture
	// lastUncalibrated is where the last touch would have been with no calibration. See isRepeat.
	lastUncalibrated image.Point
}

func (l *loop) ShowTargets(t launch.Targets) { l.host.Show(l.newTargets(t)) }

func (l *loop) newTargets(t launch.Targets) *targetsScreen {
	// The button has another place each time, so that a wrong calibration cannot always map a target onto it.
	l.calibrator.rounds++
	return &targetsScreen{Targets: t, output: l.output, tolerance: l.calibrator.Tolerance(), countdown: countdown.Countdown{Left: t.Time},
		buttonAbove: l.calibrator.rounds%2 == 0}
}

// target returns the current one in unrotated pixels, so the result does not depend on the rotation.
func (s *targetsScreen) target() image.Point {
	r := s.output.visibleOnPanel()
	r = r.Inset(min(r.Dx(), r.Dy()) / 8)
	return [targetCount]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}, Middle(r)}[min(len(s.touches), targetCount-1)]
}

// guesses returns the places in the picture where a finger may really be. The old calibration gives
// one. If that is wrong, it is usually one of the eight ways to mirror and swap the panel's own axes.
func (s *targetsScreen) guesses(finger input.Finger) (places [guessCount]image.Point) {
	size, straight := s.output.size(), finger.Uncalibrated
	swapped := image.Pt(straight.Y*size.X/size.Y, straight.X*size.Y/size.X)
	places[0] = finger.At
	for i, p := range [...]image.Point{straight, swapped} {
		for j, mirrored := range [...]image.Point{p, {size.X - p.X, p.Y}, {p.X, size.Y - p.Y}, size.Sub(p)} {
			places[1+4*i+j] = s.output.toPicture(mirrored)
		}
	}
	return places
}

// isOnButton asks the guesses that have been right so far. If there are none, it asks the old calibration.
func (s *targetsScreen) isOnButton(guesses [guessCount]image.Point) bool {
	for i, place := range guesses {
		if !s.disproved[i] && place.In(s.button) {
			return true
		}
	}
	return !slices.Contains(s.disproved[:], false) && guesses[0].In(s.button)
}

// isRepeat reports whether a finger is on a target that it has just hit, as in a slow double tap.
func (s *targetsScreen) isRepeat(finger input.Finger) bool {
	if len(s.touches) == 0 {
		return false
	}
	last := s.touches[len(s.touches)-1]
	target := Around(last.Aimed, 2*s.tolerance)
	// A very wrong calibration may put every touch on one target.
	return last.Landed.In(target) && finger.At.In(target) && finger.Uncalibrated.In(Around(s.lastUncalibrated, 4*s.tolerance))
}

// touch takes a lifted finger as the answer to the current target, unless it is on the button.
func (s *targetsScreen) touch(finger input.Finger) {
	size, guesses := s.output.size(), s.guesses(finger)
	if s.isOnButton(guesses) {
		s.Leave(false)
		return
	}
	call(s.OnTouch)
	if s.isRepeat(finger) || len(s.touches) == targetCount {
		return
	}
	aimed := s.output.toPicture(s.target())
	for i, place := range guesses {
		s.disproved[i] = s.disproved[i] || !place.In(Around(aimed, min(size.X, size.Y)/2))
	}
	s.lastUncalibrated = finger.Uncalibrated
	s.touches = append(s.touches, launch.Touch{Raw: finger.Raw, Aimed: aimed, Landed: finger.At})
	s.countdown = countdown.Countdown{Left: s.Time}
	if len(s.touches) == targetCount {
		s.Done(s.touches)
	}
}

// Interrupt gives a finger that has landed the time to lift.
func (s *targetsScreen) Interrupt() { s.countdown = countdown.Countdown{Left: s.Time} }

func (s *targetsScreen) isRetry() bool { return s.IsRetry && len(s.touches) == 0 }

func (s *targetsScreen) View(f *Frame) {
	f.KeepAwake = true
	// The middle row is empty, for the last target. The text keeps clear of the others.
	text := 2*f.LineHeight(Body) + f.LineHeight(Small)
	rows := f.Rows(f.Fit(f.Inset(f.Area, Margin), ParagraphWidth, Share), Gap, ButtonHeight, text, 2*targetRadius, text, ButtonHeight)
	s.button = f.Fit(rows[4], ButtonWidth, Share)
	if s.buttonAbove {
		s.button = f.Fit(rows[0], ButtonWidth, Share)
	}
	f.Button(s.button, Button{ID: Named(s.Zone), Label: f.Say(s.Label, s.countdown.Seconds())})
	instruction := Style{}
	if s.isRetry() {
		instruction.Colour = Accent
	}
	f.Text(rows[1], f.Say(s.Instruction), instruction)
	below := f.Rows(rows[3], 0, f.LineHeight(Body), f.LineHeight(Small), Share)
	f.Text(below[0], f.Say("calibrate.count", min(len(s.touches)+1, targetCount), targetCount), Style{Colour: Quiet})
	f.Text(below[1], s.Note(s.countdown.Seconds()), Style{Size: Small, Colour: Quiet})

	colour, at := Accent, s.output.toPicture(s.target())
	if f.Pressing {
		colour = Bright
	}
	if f.HasBusyBackground() {
		f.Box(Around(at, 2*f.Px(targetRadius)), f.Px(targetRadius), Card)
	}
	// An odd width puts the centre of the cross on the centre of a pixel.
	f.Icon("icon-target", image.Rectangle{at, at.Add(image.Pt(1, 1))}.Inset(-f.Px(targetRadius)), colour)
}

func (s *targetsScreen) Advance(now time.Time) time.Time {
	next, over := s.countdown.Advance(now)
	if over {
		s.Leave(true)
	}
	return next
}

// Tap is only for keys.
func (s *targetsScreen) Tap(ID) { s.Leave(false) }

func (s *targetsScreen) Trace(state *TraceState) string {
	state.Int("touched", len(s.touches))
	state.Bool("retry", s.isRetry())
	state.Ints("target", s.target().X, s.target().Y)
	return s.Screen
}
