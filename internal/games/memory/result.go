package memory

import (
	"image"
	"slices"
	"time"

	"glowpop/engine/memory"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
)

// passedTime is how long a right answer shows before the next level follows.
const passedTime = 1500 * time.Millisecond

// result shows whether an answer was right.
type result struct {
	session
	answer  *answer
	verdict memory.Verdict
	reached savedGame // the game after this answer
	until   time.Time // when the next level starts; zero if the game has ended

	finished shell.Result
	ui.Celebration
}

// open shows the result for the first time.
func (s *result) open() {
	switch {
	case s.won():
		s.host.Play(shell.WinSound)
	case s.hasNextLevel():
		s.host.Play(shell.RightSound)
		s.until = s.host.Now().Add(passedTime)
	default:
		s.host.Play(shell.WrongSound)
	}
	if s.verdict.Passed() && s.host.Settings().Animation {
		s.Celebration = ui.Celebrate(s.host.Now())
	}
	s.host.Show(s)
}

func (s *result) won() bool { return s.reached.Level > memory.Levels }

func (s *result) hasNextLevel() bool { return s.verdict.Passed() && !s.won() }

func (s *result) View(f *ui.Frame) {
	if s.won() {
		s.viewWin(f)
		return
	}
	game, v := s.answer.game, s.verdict
	var l citymap.Lamps
	l.Light("lamp-on", s.answer.lit)
	if game.InOrder {
		l.Count(s.answer.asked)
	}
	l.Light("lamp-wrong", v.Wrong)
	l.Light("lamp-missed", v.Missed)
	l.Light("lamp-misplaced", v.Misplaced)
	bar := ui.Sidebar{Caption: f.Say("level", game.Level, memory.Levels), Headline: f.Say("passed"), Actions: [3]ui.Button{ui.Blank, nextButton(f)}}
	if s.hasNextLevel() {
		r := s.cities.ViewWithSidebar(f, &bar, &l, false)
		progress(game.Level).View(f, r, f.Say("passed.about", len(s.answer.asked)+1), ui.Accent)
		s.viewMarks(f)
		s.viewReward(f)
		return
	}
	bar.Headline = f.Say("failed")
	bar.Actions[0] = ui.Button{ID: ui.Named("replay"), Label: f.Say("replay"), Icon: "icon-again"}
	r := s.cities.ViewWithSidebar(f, &bar, &l, false)
	s.viewLegend(f, progress(game.Level-1).View(f, r, "", ui.Quiet))
	s.viewMarks(f)
}

// viewMarks ticks the right lamps, and says beside the others what was wrong.
func (s *result) viewMarks(f *ui.Frame) {
	const maxLabels = 2 // of each kind; more would hide the map
	v := s.verdict
	s.cities.ViewTicks(f, slices.DeleteFunc(slices.Clone(s.answer.lit), func(lamp int) bool {
		return slices.Contains(v.Wrong, lamp) || slices.Contains(v.Misplaced, lamp)
	}))
	label := func(lamps memory.Lamps, key locale.Key) {
		for _, lamp := range lamps[:min(len(lamps), maxLabels)] {
			s.cities.ViewLabel(f, lamp, f.Say(key))
		}
	}
	label(v.Wrong, "wrong.label")
	label(v.Missed, "missed.label")
	label(v.Misplaced, "misplaced.label")
}

// viewReward draws a big star with the number of the passed level, where it hides the fewest lamps.
func (s *result) viewReward(f *ui.Frame) {
	room := s.cities.Room()
	var places []image.Rectangle
	for _, i := range [...]int{4, 1, 3, 5, 7, 0, 2, 6, 8} { // the middle is best
		places = append(places, ui.Around(ui.Middle(ui.Column(ui.Row(room, i/3, 3, 0), i%3, 3, 0)), f.Px(120)))
	}
	star := s.cities.ClearestPlace(places)
	f.Picture("star-on", star)
	f.Text(star.Add(image.Pt(0, star.Dy()/20)), f.Number(s.answer.game.Level), ui.Style{Size: ui.Huge, Colour: ui.Ink})
	s.Celebration.View(f, room)
	f.Busy, f.KeepAwake = false, true // Next need not wait for the fountain
}

func nextButton(f *ui.Frame) ui.Button {
	return ui.Button{ID: ui.Named("next"), Label: f.Say("next"), Kind: ui.Primary}
}

// viewWin lights the whole map, and draws a trophy in front of it.
func (s *result) viewWin(f *ui.Frame) {
	var l citymap.Lamps
	for v := range l {
		l[v].Sprite = "lamp-on"
	}
	bar := ui.Sidebar{Caption: f.Say("level", memory.Levels, memory.Levels), Headline: f.Say("won"), Actions: [3]ui.Button{ui.Blank, nextButton(f)}}
	r := s.cities.ViewWithSidebar(f, &bar, &l, false)
	progress(memory.Levels).View(f, r, f.Say("won.about"), ui.Accent)
	room, radius := s.cities.Room(), s.cities.Px(84)
	medal := ui.Around(ui.Middle(room), 2*radius)
	f.Box(medal, radius, ui.Card)
	f.Outline(medal, radius, max(2, s.cities.Px(5)), ui.Accent)
	f.Icon("icon-trophy", medal.Inset(radius*2/5), ui.Accent)
	s.Celebration.View(f, room)
}

func (s *result) viewLegend(f *ui.Frame, r image.Rectangle) {
	type row struct {
		sprite ui.SpriteName
		key    locale.Key
		count  int
	}
	rows := make([]row, 0, 3)
	for _, fault := range [...]row{
		{"lamp-wrong", "wrong", len(s.verdict.Wrong)},
		{"lamp-missed", "missed", len(s.verdict.Missed)},
		{"lamp-misplaced", "misplaced", len(s.verdict.Misplaced)},
	} {
		if fault.count > 0 {
			rows = append(rows, fault)
		}
	}
	side, widest, total := f.Px(40), 0, 0
	width := func(row row) int { return side + f.Width(f.Say(row.key, row.count), f.FontSize(ui.Body)) }
	for _, row := range rows {
		widest, total = max(widest, width(row)), total+width(row)
	}
	room := r.Dx()
	for _, row := range rows {
		var line image.Rectangle
		if f.Portrait {
			line = ui.CutLeft(&r, room*width(row)/total)
			line = ui.Centred(ui.CutTop(&line, side), min(room*width(row)/total, width(row)), side)
		} else {
			line = ui.Centred(ui.CutTop(&r, side), min(room, widest), side)
		}
		f.Picture(row.sprite, ui.Centred(ui.CutLeft(&line, side), f.Px(48), f.Px(48)))
		f.Text(line, f.Say(row.key, row.count), ui.Style{Size: ui.Body, Colour: ui.Bright, Align: ui.Left})
	}
}

func (s *result) Advance(now time.Time) time.Time {
	if s.hasNextLevel() && !now.Before(s.until) {
		s.startLevel(s.reached)
	}
	return shell.Sooner(s.until, s.Celebration.Advance(now))
}

func (s *result) Tap(zone ui.ID) {
	switch {
	case zone.Name == "replay":
		s.host.Show(s.newShow(s.answer.game, s.answer.asked, s))
	case !s.hasNextLevel():
		s.host.ShowResult(s.finished, s.showMenu)
	case zone.Name == "back":
		s.host.Home()
	default:
		s.startLevel(s.reached)
	}
}

func (s *result) Trace(state *shell.TraceState) string {
	state.Int("level", s.answer.game.Level)
	state.Bool("passed", s.verdict.Passed())
	state.Set("wrong", s.verdict.Wrong)
	state.Set("missed", s.verdict.Missed)
	state.Set("misplaced", s.verdict.Misplaced)
	return "memory/result"
}
