package memory

import (
	"image"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// passedTime is how long a right answer shows before the next level follows.
const passedTime = 1500 * time.Millisecond

// result shows whether an answer in a ranked game was right.
type result struct {
	marked
	game    savedGame // before this answer
	reached savedGame // the game after this answer
	until   time.Time // when the next level starts; zero if the game has ended

	finished shell.Result
	ui.Celebration
}

// open shows the result for the first time.
func (s *result) open() {
	switch {
	case s.won():
		s.host.Play(panel.WinSound)
	case s.hasNextLevel():
		s.host.Play(panel.RightSound)
		s.until = s.host.Now().Add(passedTime)
	default:
		s.host.Play(panel.WrongSound)
	}
	if s.verdict.Passed() && s.host.Settings().Animation {
		s.Celebration = ui.Celebrate(s.host.Now())
	}
	s.host.Show(s)
}

func (s *result) won() bool { return s.reached.Level > s.rules().Levels() }

func (s *result) hasNextLevel() bool { return s.verdict.Passed() && !s.won() }

func (s *result) View(f *panel.Frame) {
	if s.won() {
		s.viewWin(f)
		return
	}
	bar := ui.Sidebar{Caption: s.answer.mode.caption(f), Headline: f.Say("passed"), Actions: ui.Actions{ui.Blank, nextButton(f)}}
	if s.hasNextLevel() {
		s.progress(s.game.Level).View(f, s.viewMap(f, &bar), f.Say("passed.about", len(s.answer.asked)+1), panel.Accent)
		s.viewReward(f)
		return
	}
	bar.Headline, bar.Actions = f.Say("failed"), ui.Actions{replayButton(f), ui.ScoresButton(f)}
	s.viewLegend(f, s.progress(s.game.Level-1).View(f, s.viewMap(f, &bar), "", panel.Quiet))
}

// viewReward draws a big star with the number of the passed level, where it hides the fewest lamps.
func (s *result) viewReward(f *panel.Frame) {
	room := s.cities.Room()
	var places []image.Rectangle
	cells := f.Grid(room, 0, 3, 3)
	for _, i := range [...]int{4, 1, 3, 5, 7, 0, 2, 6, 8} { // the middle is best
		places = append(places, panel.Around(panel.Middle(cells[i]), f.Px(2*panel.ButtonHeight+panel.Gap)))
	}
	star := s.cities.ClearestPlace(places)
	f.Picture("star-on", star)
	f.Text(star.Add(image.Pt(0, star.Dy()/20)), f.Number(s.game.Level), panel.Style{Size: panel.Huge, Colour: panel.LampInk})
	s.Celebration.View(f, room)
	f.Busy, f.KeepAwake = false, true // Next need not wait for the fountain
}

func nextButton(f *panel.Frame) panel.Button {
	return panel.Button{ID: panel.Named("next"), Label: f.Say("next"), Kind: panel.Primary}
}

// viewWin lights the whole map, and draws a trophy in front of it.
func (s *result) viewWin(f *panel.Frame) {
	var l citymap.Lamps
	for v := range l {
		l[v].Sprite = "lamp-on"
	}
	bar := ui.Sidebar{Caption: f.Say("level", s.rules().Levels(), s.rules().Levels()), Headline: f.Say("won"), Actions: ui.Actions{ui.Blank, ui.ScoresButton(f)}}
	r := s.cities.ViewWithSidebar(f, &bar, &l, false)
	s.progress(s.rules().Levels()).View(f, r, f.Say(s.wording("won.about", "won.about.own")), panel.Accent)
	viewMedal(f, s.cities)
	s.Celebration.View(f, s.cities.Room())
}

func (s *result) Advance(now time.Time) time.Time {
	if s.hasNextLevel() && !now.Before(s.until) {
		s.startRound(ranked{s.session, s.reached})
	}
	return panel.Sooner(s.until, s.Celebration.Advance(now))
}

func (s *result) Tap(zone panel.ID) {
	switch {
	case zone.Name == "replay":
		s.replay(s)
	case !s.hasNextLevel():
		s.host.ShowResult(s.finished, s.showMenu)
	case zone.Name == "back":
		s.host.Home()
	default:
		s.startRound(ranked{s.session, s.reached})
	}
}
