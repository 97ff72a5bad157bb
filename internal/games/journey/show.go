package journey

import (
	"time"

	"glowpop/internal/locale"
	"glowpop/internal/rules/journey"
	"glowpop/internal/shell"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

const (
	readyTime   = 2200 * time.Millisecond
	grownTime   = 900 * time.Millisecond
	mistakeTime = 2 * time.Second
	leadIn      = 700 * time.Millisecond // the dark time between any of those and the first flash
	chimeTime   = 200 * time.Millisecond // lets the last stop's note be heard before the chime
)

// interval is the time from stop to stop. A long route is shown faster, so that the wait is not too long.
func interval(length int) time.Duration {
	return time.Duration(max(900-30*(length-journey.FirstLength), 510)) * time.Millisecond
}

// intro is what a show says before its first flash.
type intro struct {
	marks
	length   time.Duration
	headline locale.Key
	note     string
	chime    bool
}

func getReady(note string) intro { return intro{length: readyTime, headline: "get-ready", note: note} }

// show moves the light along the route.
type show struct {
	*session
	started time.Time
	intro   intro // the zero value once it is over
	flashes citymap.Show
	skipped int // how many stops were shown before the player left
}

func (s *session) showRound(i intro) { s.host.Show(s.newShow(i)) }

func (s *session) newShow(i intro) *show {
	pace := interval(len(s.game.Route))
	flashes := citymap.Show{Lamps: s.game.Route[s.game.Shown:], Lead: leadIn, Lit: pace * 2 / 3, Dark: pace / 3, Smooth: s.host.Settings().Animation}
	return &show{s, s.host.Now(), i, flashes, s.game.Shown}
}

// stop returns the number of the last stop that has flashed, from 1.
func (s *show) stop() int { return s.skipped + s.flashes.Shown() }

func (s *show) saveShown(stops int) {
	s.game.Shown = stops
	saved.Set(s.host, s.game)
}

func (s *show) Advance(now time.Time) time.Time {
	if s.intro.chime {
		if due := s.started.Add(chimeTime); now.Before(due) {
			return due
		}
		s.intro.chime = false
		s.host.Play(panel.RightSound)
	}
	if end := s.started.Add(s.intro.length); now.Before(end) {
		return end
	}
	s.intro = intro{}
	next, flashed := s.flashes.Advance(now)
	if flashed {
		s.host.Play(shell.LampSound(s.board.Note(s.flashes.Flashing()[0])))
		s.saveShown(s.stop() - 1) // a player who leaves now may have missed this one
	}
	if s.flashes.Over() {
		s.saveShown(s.stop())
		s.host.Show(s.newAnswer())
	}
	return next
}

func (s *show) View(f *panel.Frame) {
	f.Busy, f.Unfocused = true, true
	if s.intro.length > 0 {
		l := s.intro.lamps()
		bar := s.sidebar(f, f.Say(s.intro.headline))
		s.viewLives(f, s.cities.ViewWithSidebar(f, &bar, &l, false), s.intro.note, panel.Accent)
		s.cities.ViewTrail(f, s.intro.tapped)
		return
	}
	var l citymap.Lamps
	for _, v := range s.flashes.Flashing() {
		l[v].Sprite, l[v].Number = "lamp-on", s.stop()
	}
	bar := s.sidebar(f, f.Say("watch"))
	s.viewLives(f, s.cities.ViewWithSidebar(f, &bar, &l, false), f.Say("journey.stop", max(s.stop(), s.skipped+1), len(s.game.Route)), panel.Quiet)
	s.cities.ViewRunningLight(f, &s.flashes)
}

func (s *show) Tap(zone panel.ID) { s.tapSidebar(zone) }

func (s *show) Trace(state *panel.TraceState) string {
	s.trace(state)
	state.Set("lit", s.flashes.Flashing())
	s.intro.trace(state)
	return "journey/show"
}
