package app

import (
	"time"

	"glowpop/internal/ui"
)

// asleep is the black screen of an idle game. Whatever wakes it does nothing else.
type asleep struct {
	*App
	under screen
}

func (a *App) advanceSleep() time.Time {
	_, already := a.screen.(*asleep)
	minutes := a.State.Settings.SleepMinutes
	if already || minutes == 0 || a.hidden {
		return time.Time{}
	}
	if a.busy || !a.next.IsZero() {
		a.lastInput = a.now // watching is not idling
	}
	if due := a.lastInput.Add(time.Duration(minutes) * time.Minute); a.now.Before(due) {
		return due
	}
	a.show(&asleep{a, a.screen})
	a.Framebuffer.Blank(true)
	return time.Time{}
}

func (s *asleep) wake() {
	s.Framebuffer.Blank(false)
	s.display.Invalidate() // some drivers lose the picture
	s.show(s.under)
}

func (s *asleep) view(f *ui.Frame)          { f.Zone(ui.Named("next"), f.Bounds(), 0) }
func (s *asleep) tap(ui.ID)                 {}
func (s *asleep) describe() (string, facts) { return "asleep", facts{} }
