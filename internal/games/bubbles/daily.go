package bubbles

import (
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/locale"
	"glowpop/internal/rules/daily"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

const (
	savedDaily shell.Saved[dailySave]       = "bubbles-daily"
	daysPlayed shell.Progress[daily.Record] = "bubbles-days"
)

type dailySave struct {
	Day daily.Day `json:"day"`
	history
	Par int `json:"par,omitempty"`
}

func (g dailySave) Check() error {
	_, err := bubbles.Resume(g.Day.Deal(), g.Moves.cells(), g.Played)
	return err
}

// readDays returns the days played. Merging sorts them, in case the file was edited by hand.
func (s session) readDays() daily.Record { return daily.Record{}.Merge(daysPlayed.Get(s.host)) }

// dailyTile resumes a game that has been started, even one from another day. Otherwise it deals today's.
func (s session) dailyTile() shell.Tile {
	words, today, days := s.host.Words(), daily.DayOf(s.host.Today()), s.readDays()
	tile := shell.Tile{Zone: "daily", Title: "daily", Note: words.Say("daily.about")}
	if best, played := days.Best(today); played {
		tile.Note = words.Say("daily.best", best)
	} else if run := days.Run(today); run > 0 {
		tile.Note = words.Say("daily.run", run)
	}
	save, ok := savedDaily.Get(s.host)
	if !ok || save.untouched() && save.Day != today {
		save = dailySave{Day: today}
	}
	if !save.untouched() {
		tile.Note, tile.Resumes = words.Say("daily.resume"), true
	}
	dayOfMonth := save.Day.Time().Day()
	tile.Picture = func(f *ui.Frame, r image.Rectangle) { viewDailyPicture(f, r, dayOfMonth) }
	tile.Open = func() { s.resumeDeal(save.Day.Deal(), save.history, save.Par).playDaily(save.Day) }
	return tile
}

// dailyDeal is the mode that is played for the day's best. A game belongs to the day on which it
// was dealt, even if the date changes. It needs no name, and enters no ranking.
type dailyDeal struct {
	*dealGame
	day  daily.Day
	days daily.Record
}

func (d *dealGame) playDaily(day daily.Day) { d.play(d.game, &dailyDeal{d, day, d.readDays()}) }

func (m *dailyDeal) save() (end func()) {
	if !m.over() {
		savedDaily.Set(m.host, dailySave{m.day, historyOf(m.game, m.hints), m.par.Score})
		return nil
	}
	savedDaily.Clear(m.host)
	daysPlayed.Set(m.host, m.readDays().Add(m.day, m.game.Score()), shell.Record)
	return m.showEnd
}

func (m *dailyDeal) showEnd() {
	m.days = m.readDays()
	words := m.host.Words()
	best, _ := m.days.Best(m.day)
	m.showOver(ending{
		caption: m.date(words),
		note:    words.Say("daily.summary", m.days.Run(m.day), best),
		retry:   func() { m.again().playDaily(m.day) },
		next:    m.host.Home,
		trace: func(state *shell.TraceState) {
			m.trace(state)
			state.Int("rank", 0)
		},
	})
}

func (m *dailyDeal) date(words *locale.Words) string {
	year, month, day := m.day.Time().Date()
	return words.Say("daily.date", year, int(month), day)
}

// today returns the day that a new game would belong to.
func (m *dailyDeal) today() daily.Day {
	if clock := m.host.Today(); daily.Plausible(clock) {
		return daily.DayOf(clock)
	}
	return m.day
}

func (m *dailyDeal) sidebar(f *ui.Frame) ui.Sidebar {
	bar := m.scoreBar(f)
	bar.Right = ui.Button{ID: ui.Named("new"), Label: f.Say("restart"), Icon: "icon-again", Optional: true}
	if m.today() != m.day {
		bar.Right.Label, bar.Right.Icon = f.Say("daily.today"), "icon-calendar"
	}
	bar.Caption, bar.Detail = m.date(f.Words), f.Say("daily")
	if best, played := m.days.Best(m.day); played {
		bar.Detail = f.Say("daily.best", best)
	} else if run := m.days.Run(m.day); run > 0 {
		bar.Detail = f.Say("daily.run", run)
	}
	return bar
}

func (m *dailyDeal) tap(zone ui.ID) {
	switch zone.Name {
	case "new":
		question := shell.Question{Title: "restart.title", Text: m.host.Words().Say("replace.bubbles", m.game.Score()),
			No: "replace.keep", Yes: "restart", OnYes: m.startToday}
		if m.today() != m.day {
			question.Title, question.Yes = "replace.title", "new"
		}
		m.host.Confirm(question)
	case "back":
		m.leave(m)
	}
}

func (m *dailyDeal) startToday() {
	today := m.today()
	if today == m.day {
		m.again().playDaily(today)
		return
	}
	m.par.cancel()
	m.resumeDeal(today.Deal(), history{}, 0).playDaily(today)
}

func (m *dailyDeal) trace(state *shell.TraceState) {
	best, _ := m.days.Best(m.day)
	state.Text("mode", "daily")
	state.Int("deal", m.game.Deal().Number)
	state.Text("day", m.day.String())
	state.Int("best", best)
	state.Int("run", m.days.Run(m.day))
}
