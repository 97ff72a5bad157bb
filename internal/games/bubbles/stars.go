package bubbles

import (
	"image"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/panel"
)

const maxStars = 3

// A star appears large, and then shrinks to its normal size. Each takes longer than a third of a second, so nothing
// flashes more than three times in one second.
const (
	starGapTime   = 220 * time.Millisecond
	starLargeTime = 130 * time.Millisecond
	enlargedStar  = 125 // in percent
)

func starSprite(won bool) panel.SpriteName {
	if won {
		return "star-on"
	}
	return "star-off"
}

// starShow shows the stars one at a time, and may then celebrate. The zero value shows no stars.
type starShow struct {
	host          *shell.Host
	earned, shown int
	enlarged      bool // the newest is still large
	celebrate     bool
	due           time.Time // of the next change; zero once all have arrived
	celebration   ui.Celebration
}

func startStars(host *shell.Host, earned int, celebrate bool) starShow {
	s := starShow{host: host, earned: earned, celebrate: celebrate, due: host.Now().Add(starGapTime)}
	if !host.Settings().Animation {
		s.Interrupt()
		host.Play(shell.StarSound(earned))
		if celebrate {
			host.Play(panel.WinSound)
		}
	}
	return s
}

// Interrupt implements panel.Interruptible. It shows all the stars at once.
func (s *starShow) Interrupt() {
	s.shown, s.enlarged, s.due = s.earned, false, time.Time{}
	s.celebration.Interrupt()
}

// Advance implements panel.Timed. It returns when the next change is due, or the zero time once the show is over.
func (s *starShow) Advance(now time.Time) time.Time {
	if !s.due.IsZero() && !now.Before(s.due) {
		s.step(now)
	}
	return panel.Sooner(s.due, s.celebration.Advance(now))
}

func (s *starShow) step(now time.Time) {
	switch {
	case !s.enlarged:
		s.shown, s.enlarged, s.due = s.shown+1, true, now.Add(starLargeTime)
		s.host.Play(shell.StarSound(s.shown))
	case s.shown < s.earned:
		s.enlarged, s.due = false, now.Add(starGapTime)
	default:
		s.Interrupt()
		if s.celebrate {
			s.celebration = ui.Celebrate(now)
			s.host.Play(panel.WinSound)
		}
	}
}

// viewStars draws a star in each third of r. Each is side pixels wide.
func (s *starShow) viewStars(f *panel.Frame, r image.Rectangle, side int) {
	f.Busy = f.Busy || !s.due.IsZero()
	for i, place := range f.Grid(r, 0, maxStars, 1) {
		size := side
		if s.enlarged && i == s.shown-1 {
			size = side * enlargedStar / 100
		}
		f.Picture(starSprite(i < s.shown), panel.Around(panel.Middle(place), size))
	}
}
