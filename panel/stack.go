package panel

import (
	"slices"
	"time"
)

// resumeDelay pauses a busy screen after it becomes visible again, so that the user has time to look.
const resumeDelay = 700 * time.Millisecond

// layer is a screen with its own clock.
type layer struct {
	screen Screen
	clock  time.Time
	next   time.Time     // when the screen wants Advance again, on that clock
	busy   bool          // in its last picture
	delay  time.Duration // must pass before the clock runs again
}

// screenStack has the main screen at the bottom, and any dialogs above it. Only the top layer is
// drawn, and only its clock runs.
type screenStack struct {
	layers  []*layer
	changes int // how often the top screen has changed
	shows   int // how often the main screen has changed
}

func newScreenStack(now time.Time) screenStack {
	return screenStack{layers: []*layer{{screen: emptyScreen{}, clock: now}}}
}

func (s *screenStack) main() *layer { return s.layers[0] }
func (s *screenStack) top() *layer  { return s.layers[len(s.layers)-1] }

// show replaces the main screen, and reports whether the new one is on top. The clock continues,
// because the old screen may have given times to the new one.
func (s *screenStack) show(screen Screen) (onTop bool) {
	*s.main() = layer{screen: screen, clock: s.main().clock}
	s.changes++
	s.shows++
	return len(s.layers) == 1
}

// open puts a dialog on top.
func (s *screenStack) open(dialog Screen) *layer {
	s.delayResume()
	s.layers = append(s.layers, &layer{screen: dialog, clock: s.top().clock})
	s.changes++
	return s.top()
}

// close removes a dialog if it is still open, and reports whether it was on top.
func (s *screenStack) close(dialog *layer) (onTop bool) {
	onTop = s.top() == dialog
	s.layers = slices.DeleteFunc(s.layers, func(l *layer) bool { return l == dialog })
	s.changes++
	return onTop
}

func (s *screenStack) closeDialogs() {
	s.layers = slices.Delete(s.layers, 1, len(s.layers))
	s.changes++
}

// delayResume is called when the user stops seeing the top screen.
func (s *screenStack) delayResume() {
	if top := s.top(); top.busy {
		top.delay = resumeDelay
	}
}

// skipDelay is called for new input, which shows that the user is ready.
func (s *screenStack) skipDelay() { s.top().delay = 0 }

// passTime moves the top screen's clock forward.
func (s *screenStack) passTime(elapsed time.Duration) {
	top := s.top()
	elapsed = max(elapsed, 0)
	delayed := min(elapsed, top.delay)
	top.delay -= delayed
	top.clock = top.clock.Add(elapsed - delayed)
}

// advance advances the top screen, and reports whether that changed the screens.
func (s *screenStack) advance() (changed bool) {
	top, before := s.top(), s.changes
	top.next = time.Time{}
	if timed, ok := top.screen.(Timed); ok {
		top.next = timed.Advance(top.clock)
	}
	return s.changes != before
}

func (s *screenStack) view(f *Frame) {
	top := s.top()
	top.screen.View(f)
	top.busy = f.Busy
}

// deadline converts the top screen's next time from its own clock to the real one.
func (s *screenStack) deadline(now time.Time) time.Time {
	top := s.top()
	if top.next.IsZero() {
		return time.Time{}
	}
	return now.Add(top.delay + top.next.Sub(top.clock))
}

// emptyScreen is the main screen until the first Show.
type emptyScreen struct{}

func (emptyScreen) View(*Frame) {}
func (emptyScreen) Tap(ID)      {}
