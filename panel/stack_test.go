package panel

import (
	"testing"
	"time"
)

var epoch = time.Unix(1e9, 0)

// alarm is a screen that wants to be advanced one second after the epoch.
type alarm struct {
	emptyScreen
	busy bool
}

func (alarm) Advance(time.Time) time.Time { return epoch.Add(time.Second) }
func (a alarm) View(f *Frame)             { f.Busy = a.busy }

func TestOnlyTheTopClockRuns(t *testing.T) {
	s := newScreenStack(epoch)
	s.passTime(time.Second)
	dialog := s.open(emptyScreen{})
	s.passTime(time.Minute)
	s.passTime(-time.Hour)
	if s.main().clock != epoch.Add(time.Second) || dialog.clock != epoch.Add(61*time.Second) {
		t.Errorf("the clocks are at %v and %v", s.main().clock, dialog.clock)
	}
}

func TestAnInterruptedShowWaitsForThePlayer(t *testing.T) {
	for _, c := range []struct {
		busy, input bool
		want        time.Duration
	}{{false, false, 900}, {true, false, 1600}, {true, true, 1000}} {
		s := newScreenStack(epoch)
		s.show(alarm{busy: c.busy})
		s.advance()
		s.view(&Frame{})
		s.close(s.open(emptyScreen{}))
		s.passTime(100 * time.Millisecond)
		if c.input {
			s.skipDelay()
		}
		if got := s.deadline(epoch).Sub(epoch); got != c.want*time.Millisecond {
			t.Errorf("%+v: it is due in %v", c, got)
		}
	}
}

func TestDialogsCloseInAnyOrder(t *testing.T) {
	s := newScreenStack(epoch)
	lower, upper := s.open(emptyScreen{}), s.open(emptyScreen{})
	if s.show(alarm{}) || s.close(lower) || s.close(lower) || s.top() != upper || !s.close(upper) || s.top().screen != (alarm{}) {
		t.Errorf("the layers are %v", s.layers)
	}
}
