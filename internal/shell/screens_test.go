package shell_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

// probe is a screen with two buttons, "a" and "b". Its functions may be nil.
type probe struct {
	host   *shell.Host
	onTap  func(zone string)
	onView func(f *panel.Frame)
	taps   []string
	hideB  bool
}

func (s *probe) View(f *panel.Frame) {
	f.Button(f.Grid(f.Area, 0, 2, 1)[0], panel.Button{ID: panel.Named("a")})
	if !s.hideB {
		f.Button(f.Grid(f.Area, 0, 2, 1)[1], panel.Button{ID: panel.Named("b")})
	}
	if s.onView != nil {
		s.onView(f)
	}
}

func (s *probe) Tap(zone panel.ID) {
	s.taps = append(s.taps, zone.Name)
	if s.onTap != nil {
		s.onTap(zone.Name)
	}
}

func (s *probe) Trace(*panel.TraceState) string { return "probe" }

// stopwatch is a probe with a clock that ticks each second, for ever.
type stopwatch struct {
	probe
	started time.Time
	seconds int
}

func (s *stopwatch) Advance(now time.Time) time.Time {
	if s.started.IsZero() {
		s.started = now
	}
	s.seconds = int(now.Sub(s.started) / time.Second)
	return s.started.Add(time.Duration(s.seconds+1) * time.Second)
}

// show starts the app with one game, and opens that game's screen.
func show(t *testing.T, c shell.Config, p *probe, screen panel.Screen, parts ...shell.Part) *apptest.Game {
	game := apptest.PlugIn("game", func(host *shell.Host) {
		p.host = host
		host.Show(screen)
	})
	game.Parts = parts
	g := apptest.Start(t, c, apptest.WithGames(game))
	g.Tap("game")
	g.Pause(apptest.TapChangeMS * time.Millisecond)
	g.CatchUp()
	return g
}

func ask(host *shell.Host, onYes func()) {
	host.Confirm(shell.Question{Title: "quit", OnYes: onYes})
}

func TestAScreensClockStopsWhileThePlayerCannotSeeIt(t *testing.T) {
	visible := func(showing bool) func(*apptest.Game) {
		return func(g *apptest.Game) { g.App.Send(input.Visible{Showing: showing, Done: make(chan struct{})}) }
	}
	power := func(g *apptest.Game) { g.App.Send(input.Power) }
	for name, c := range map[string]struct{ cover, uncover func(*apptest.Game) }{
		"hidden":            {visible(false), visible(true)},
		"asleep":            {power, power},
		"behind a question": {func(g *apptest.Game) { g.Go("a", "question") }, func(g *apptest.Game) { g.Tap("next") }},
	} {
		s := &stopwatch{}
		s.onTap = func(string) { ask(s.host, nil) }
		g := show(t, shell.Config{}, &s.probe, s)
		g.Pause(5 * time.Second)
		c.cover(g)
		g.Pause(time.Hour)
		if !g.App.Deadline.IsZero() {
			t.Errorf("%s, the screen still wakes the loop", name)
		}
		c.uncover(g)
		before := s.seconds
		g.Pause(2 * time.Second)
		if before != 5 || s.seconds != 7 || s.host.Now().Sub(s.started).Truncate(time.Second) != 7*time.Second {
			t.Errorf("%s, the clock went to %d s and then to %d s", name, before, s.seconds)
		}
	}
}

func TestOnlyAScreenThatIsWatchedKeepsTheGameAwake(t *testing.T) {
	for name, c := range map[string]struct {
		view    func(*panel.Frame)
		watched bool
	}{
		"a clock":     {nil, false},
		"a show":      {func(f *panel.Frame) { f.Busy = true }, true},
		"a countdown": {func(f *panel.Frame) { f.KeepAwake = true }, true},
	} {
		for idle, config := range map[string]shell.Config{
			"asleep":  {Config: launch.Config{Overrides: launch.Overrides{Sleep: new(time.Minute)}}},
			"attract": {Config: launch.Config{Unattended: time.Minute}},
		} {
			s := &stopwatch{probe: probe{onView: c.view}}
			g := show(t, config, &s.probe, s)
			g.Pause(2 * time.Minute)
			g.CatchUp()
			if (g.Screen == idle) == c.watched {
				t.Errorf("%s: waiting for %s, the screen is %s", name, idle, g.Screen)
			}
			s.onView = nil
			g.Pause(50 * time.Second)
			g.CatchUp()
			if c.watched && g.Screen != "probe" {
				t.Errorf("%s: the time in which it was watched counted as idle", name)
			}
		}
	}
}

// byValue cannot be compared with ==, because it has a slice in it.
type byValue struct {
	host  *shell.Host
	items []int
}

func (s byValue) View(f *panel.Frame) { f.Zone(panel.Named("add"), f.Bounds(), panel.Traits{}) }
func (s byValue) Tap(panel.ID)        { s.host.Show(byValue{s.host, append(s.items, 1)}) }

func (s byValue) Advance(time.Time) time.Time { return time.Time{} }

func (s byValue) Trace(state *panel.TraceState) string {
	state.Int("score", len(s.items))
	return "by-value"
}

func TestAScreenMayBeShownByValue(t *testing.T) {
	g := apptest.Start(t, shell.Config{}, apptest.WithGames(apptest.PlugIn("game", func(host *shell.Host) { host.Show(byValue{host: host}) })))
	g.Go("game", "by-value")
	g.App.Preload()
	g.Tap("add")
	g.CatchUp()
	if g.State.Score != 1 {
		t.Errorf("got %+v", g.State)
	}
}

const counter shell.Progress[int] = "counter"

func TestEveryFunctionThatWaitsForTheDiskRunsInOrder(t *testing.T) {
	s := &probe{}
	g := show(t, shell.Config{}, s, s, counter)
	var saves []string
	s.onTap = func(string) {
		counter.Set(s.host, 1)
		g.Store.RequestSave()
		for _, name := range []string{"first", "second"} {
			s.host.WhenSaved(func() {
				saves = append(saves, fmt.Sprint(name, pilot.ValueIn(g.Card().AfterPowerCut(rand.New(rand.NewPCG(1, 1))), "progress.counter")))
			})
		}
	}
	g.Tap("a")
	if !slices.Equal(saves, []string{"first1", "second1"}) {
		t.Errorf("got %v", saves)
	}
}

func TestAQuestionStaysWhileItsAnswerIsSavedAndTakesNoInput(t *testing.T) {
	s, answers := &probe{}, 0
	g := show(t, shell.Config{}, s, s, counter)
	s.onTap = func(string) {
		ask(s.host, func() {
			answers++
			counter.Set(s.host, 1)
			g.Store.RequestSave()
			s.host.WhenSaved(func() {})
		})
	}
	g.Go("a", "question")
	g.App.ManualJobs = true
	g.Put(1, g.Centre("yes").Add(image.Pt(80, 0)))
	g.Tap("yes")
	g.Pause(time.Second)
	g.Tap("yes")
	g.Type("Escape")
	g.CatchUp()
	waiting := g.Screen
	g.App.ManualJobs = false
	g.Lift(1)
	g.CatchUp()
	if waiting != "question" || g.Screen != "probe" || answers != 1 || len(s.taps) != 1 {
		t.Errorf("it showed %s and then %s, with %d answers and the taps %v", waiting, g.Screen, answers, s.taps)
	}
}

func TestAScreenShownBehindAQuestionWaitsThere(t *testing.T) {
	s := &probe{}
	g := show(t, shell.Config{}, s, s)
	s.onTap = func(string) {
		s.host.Background(func(*panel.Job) {}, func() { s.host.Show(byValue{}) })
		ask(s.host, nil)
	}
	g.Go("a", "question")
	g.Go("next", "by-value")
}

func TestNoScreenGetsATapOnAZoneThatItNoLongerHas(t *testing.T) {
	s := &probe{}
	g := show(t, shell.Config{}, s, s)
	g.Put(0, g.Centre("b"))
	s.hideB = true // as a background job might, with no picture since
	g.Lift(0)
	s.hideB = false
	g.Type("Tab Tab")
	s.hideB = true
	g.Type("Enter")
	if len(s.taps) > 0 {
		t.Errorf("it got %v", s.taps)
	}
}

func TestAGameReachesOnlyItsOwnParts(t *testing.T) {
	s := &probe{}
	show(t, shell.Config{Store: pilot.Open(pilot.StateOf(`"games":{"memory":{"level":2,"interval_ms":800}}`))}, s, s, counter)
	for path, use := range map[string]func(){
		"games.memory":   func() { shell.Saved[int]("memory").Clear(s.host) },
		"games.counter":  func() { shell.Saved[int]("counter").Get(s.host) },
		"progress.other": func() { shell.Progress[int]("other").Set(s.host, 1) },
	} {
		func() {
			defer func() {
				if cause := fmt.Sprint(recover()); !strings.Contains(cause, path+", which is not its own") {
					t.Errorf("using %s gave %s", path, cause)
				}
			}()
			use()
		}()
	}
}

// startEndlessJob starts a job that runs until it is cancelled, or for five real seconds.
func startEndlessJob(g *apptest.Game, host *shell.Host) (cancelled, done *bool) {
	cancelled, done = new(bool), new(bool)
	g.App.ManualJobs = true
	host.Background(func(job *panel.Job) {
		select {
		case <-job.Done():
			*cancelled = true
		case <-time.After(5 * time.Second):
		}
	}, func() { *done = true })
	return cancelled, done
}

func TestJobsAreCancelledWhenTheVisitEndsAndAtExit(t *testing.T) {
	for name, end := range map[string]func(*apptest.Game){
		"visit": func(g *apptest.Game) { g.Await("attract") },
		"exit":  func(g *apptest.Game) { g.App.Close() },
	} {
		s := &probe{}
		g := show(t, shell.Config{Config: launch.Config{Unattended: time.Minute}}, s, s)
		cancelled, done := startEndlessJob(g, s.host)
		end(g)
		g.App.WaitForJobs()
		if !*cancelled || *done {
			t.Errorf("at the end of the %s, cancelled is %v and done is %v", name, *cancelled, *done)
		}
	}
}

func TestTheFirstPictureIsTheWholeWelcome(t *testing.T) {
	g := apptest.StartOn(t, "800x480:xrgb8888", apptest.ExactPanel, shell.Config{})
	first := g.Picture()
	g.App.Send(nil)
	hasLamp := slices.ContainsFunc(g.App.Drawn(), func(d launch.Drawn) bool { return d.Sprite == "lamp-on" })
	g.Pause(time.Second)
	if changed := apptest.Difference(first, g.Picture()); !changed.Empty() || !hasLamp {
		t.Errorf("%v was drawn later; the lamp is there: %v", changed, hasLamp)
	}
}

// restless shows itself again in every Advance, which is how a screen that is a value would update.
type restless struct {
	byValue
	advances *int
}

func (s restless) Advance(now time.Time) time.Time {
	*s.advances++
	if *s.advances < 1000 {
		s.host.Show(s)
	}
	return now.Add(time.Second)
}

func TestAScreenThatShowsItselfInAdvanceDoesNotHangTheLoop(t *testing.T) {
	advances := 0
	g := apptest.Start(t, shell.Config{}, apptest.WithGames(apptest.PlugIn("game", func(host *shell.Host) { host.Show(restless{byValue{host: host}, &advances}) })))
	g.Tap("game")
	if advances > 50 || g.App.Deadline.IsZero() {
		t.Errorf("it was advanced %d times, and is next due at %v", advances, g.App.Deadline)
	}
}

func TestNewInputEndsThePauseAfterAQuestion(t *testing.T) {
	s := &stopwatch{probe: probe{onView: func(f *panel.Frame) { f.Busy = true }}}
	g := show(t, shell.Config{}, &s.probe, s)
	ask(s.host, nil)
	g.Pause(time.Second)
	g.Type("Escape")
	stopped := s.host.Now()
	g.Pause(200 * time.Millisecond)
	g.Type("Tab")
	g.Pause(100 * time.Millisecond)
	g.App.Send(nil)
	if ran := s.host.Now().Sub(stopped); ran != 100*time.Millisecond {
		t.Errorf("the clock ran for %v", ran)
	}
}

func TestIdleTimeCountsFromTheLastLift(t *testing.T) {
	s := &probe{}
	g := show(t, shell.Config{Config: launch.Config{Overrides: launch.Overrides{Sleep: new(10 * time.Second)}}}, s, s)
	g.Put(0, g.Centre("a"))
	g.Put(1, g.Centre("b")) // two fingers are no hold
	g.Pause(8 * time.Second)
	g.Lift(0)
	g.Lift(1)
	g.Pause(8 * time.Second)
	g.CatchUp()
	if g.Screen != "probe" {
		t.Errorf("the screen is %s", g.Screen)
	}
}

func TestMissingFunctionsAndResultsLeadSomewhereSafe(t *testing.T) {
	s := &probe{}
	g := show(t, shell.Config{}, s, s)
	s.onTap = func(string) { s.host.AskNameOnce(nil) }
	g.Go("a", "name")
	g.Go("next", "probe")
	g.Tap("a")
	s.onTap = func(string) {
		s.host.ShowResult(shell.Result{}, nil)
	}
	g.Go("b", "home")
}
