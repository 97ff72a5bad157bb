package bubbles

import (
	"errors"
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/locale"
	"glowpop/internal/rules/daily"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/panel"
)

const savedDaily shell.Saved[dailySave] = "bubbles-daily"

// daysPlayed has the best of each recent day. Recent goes by when a best was played, so a wrong clock pushes nothing out.
var daysPlayed = shell.Bests[dailyResult]{Key: "daily", MaxClasses: 40}

// dailyResult is a finished daily deal.
type dailyResult struct {
	daily.Played
	Assisted bool `json:"assisted,omitempty"`
}

func (r dailyResult) RankingScore() int            { return r.Score }
func (r dailyResult) Beats(other dailyResult) bool { return r.Score > other.Score }
func (r dailyResult) Class() int                   { return int(r.Day) }

// Facts implements shell.FactProvider.
func (r dailyResult) Facts(moves string) shell.Facts {
	return factsOf(r.Day.Deal(), moves, r.Score, r.Assisted)
}

func (r dailyResult) Check() error {
	if r.Since == 0 || r.Since > r.Day {
		return errors.New(`the entry needs a "day", and a "since" that is no later`)
	}
	return nil
}

type dailySave struct {
	Day daily.Day `json:"day"`
	history
	Par int `json:"par,omitempty"`
}

func (g dailySave) Check() error {
	_, err := bubbles.Resume(g.Day.Deal(), g.Moves.Cells(), g.Played)
	return err
}

func (s session) readDays() (record daily.Record) {
	for _, r := range daysPlayed.Get(s.host) {
		record = append(record, r.Entry.Played)
	}
	return record
}

// dailyTile resumes a game that has been started, even one from another day. Otherwise it deals today's.
func (s session) dailyTile() shell.Tile {
	words, today, days := s.host.Words(), daily.DayOf(s.host.Today()), s.readDays()
	tile := shell.Tile{Zone: "daily", Title: "daily", Note: words.Say("daily.about"), Preload: preloadGrid(daily.Size)}
	if best, played := days.Best(today); played {
		tile.Note = words.Say("daily.best", best)
	} else if run := days.Run(today); run > 0 {
		tile.Note = words.Say("daily.run", run)
	}
	save, ok := savedDaily.Get(s.host)
	if !ok || save.Untouched() && save.Day != today {
		save = dailySave{Day: today}
	}
	if !save.Untouched() {
		tile.Note, tile.Resumes = words.Say("daily.resume"), true
	}
	dayOfMonth := save.Day.Time().Day()
	tile.Picture = func(f *panel.Frame, r image.Rectangle) { viewDailyPicture(f, r, dayOfMonth) }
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

func (d *dealGame) playDaily(day daily.Day) { d.playIn(&dailyDeal{d, day, d.readDays()}) }

func (m *dailyDeal) save() (end func()) {
	if !m.over() {
		savedDaily.Set(m.host, dailySave{m.day, historyOf(m.game, m.hints), m.par.Score})
		return nil
	}
	days := m.readDays()
	oldBest, _ := days.Best(m.day)
	result := dailyResult{days.Next(m.day, m.game.Score()), m.helped()}
	daysPlayed.Finish(m.host, savedDaily, result, playedMoves(m.game))
	return func() { m.showEnd(m.game.Score() > oldBest) }
}

func (m *dailyDeal) showEnd(newBest bool) {
	m.days = m.readDays()
	words := m.host.Words()
	best, _ := m.days.Best(m.day)
	note := words.Say("daily.summary", m.days.Run(m.day), best)
	if newBest {
		note = words.Say("daily.new-best", m.days.Run(m.day))
	}
	if yesterday, played := m.days.Best(m.day - 1); played {
		note += "\n" + words.Say("daily.yesterday", yesterday)
	}
	m.showOver(ending{
		caption: m.date(words),
		note:    note,
		retry:   func() { m.again().playDaily(m.day) },
		next:    m.host.Home,
		trace: func(state *panel.TraceState) {
			m.trace(state)
			state.Int("rank", 0)
			state.Bool("new_best", newBest)
		},
	})
}

func (m *dailyDeal) date(words *locale.Words) string {
	year, month, day := m.day.Time().Date()
	return words.Say("daily.date", year, int(month), day)
}

// today returns the day that a new game would belong to.
func (m *dailyDeal) today() daily.Day {
	if m.host.KnowsToday() {
		return daily.DayOf(m.host.Today())
	}
	return m.day
}

func (m *dailyDeal) sidebar(f *panel.Frame) ui.Sidebar {
	bar := m.scoreBar(f)
	bar.Right = panel.Button{ID: panel.Named("new"), Label: f.Say("restart"), Icon: "icon-again"}
	if m.today() != m.day {
		bar.Right.Label, bar.Right.Icon = f.Say("daily.today"), "icon-calendar"
	}
	bar.Caption, bar.Detail = m.date(f.Words), f.Say("daily")
	if best, played := m.days.Best(m.day); played {
		bar.Detail = f.Say("daily.best", best)
	} else if yesterday, played := m.days.Best(m.day - 1); played {
		bar.Detail = f.Say("daily.yesterday", yesterday)
	}
	return bar
}

func (m *dailyDeal) tap(zone panel.ID) {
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
	savedDaily.Clear(m.host)
	if today == m.day {
		m.again().playDaily(today)
		return
	}
	m.par.cancel()
	m.resumeDeal(today.Deal(), history{}, 0).playDaily(today)
}

func (m *dailyDeal) trace(state *panel.TraceState) {
	best, _ := m.days.Best(m.day)
	state.Text("mode", "daily")
	state.Int("deal", m.game.Deal().Number)
	state.Text("day", m.day.String())
	state.Int("best", best)
	state.Int("run", m.days.Run(m.day))
	if yesterday, played := m.days.Best(m.day - 1); played {
		state.Int("yesterday", yesterday)
	}
}
