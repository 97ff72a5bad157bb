package bubbles

import (
	"cmp"

	"glowpop/internal/locale"
	"glowpop/internal/rules/daily"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// dailyDeal is the mode that is played for the day's best. A game belongs to the day on which it
// was dealt, even if the date changes. It needs no name, and enters no top ten.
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
	if m.isLate() {
		m.addLateDay(m.today())
	}
	daysPlayed.Finish(m.host, savedDaily, result, playedMoves(m.game))
	return func() { m.showEnd(m.game.Score() > oldBest && !m.isLate()) }
}

func (m *dailyDeal) showEnd(newBest bool) {
	m.days = m.readDays()
	words := m.host.Words()
	best, _ := m.days.Best(m.day)
	_, playedToday := m.days.Best(m.today())
	note := words.Say("daily.best", best)
	if newBest {
		note = words.Say("daily.record")
	} else if m.isLate() && !playedToday {
		note = words.Say("daily.waiting")
	}
	m.showOver(ending{
		caption: dateText(words, m.day),
		detail:  m.yesterdaysBest(words),
		note:    note + "\n" + words.Say("daily.run", m.run()),
		buttons: m.addEndButtons,
		tap:     m.tapAtEnd,
		trace: func(state *panel.TraceState) {
			m.trace(state)
			state.Int("rank", 0)
			state.Bool("new_best", newBest)
		},
	})
}

func (m *dailyDeal) addEndButtons(f *panel.Frame, bar *ui.Sidebar) {
	bar.Actions[1] = panel.Button{ID: panel.Named("table"), Label: f.Say("daily.table"), Icon: "icon-trophy"}
	bar.Actions[2] = retryButton(f)
	bar.Actions[3] = panel.Button{ID: panel.Named("next"), Label: f.Say("home"), Icon: "icon-home", Kind: panel.Primary}
	bar.Pair = !f.LargeText
	if m.isLate() {
		bar.Right = panel.Button{ID: panel.Named("new"), Label: f.Say("daily.today"), Icon: "icon-calendar", Kind: panel.Chosen}
	}
}

func (m *dailyDeal) tapAtEnd(zone panel.ID) {
	switch zone.Name {
	case "retry":
		m.again().playDaily(m.day)
	case "table":
		m.showDailyTable(m.day)
	case "new":
		m.startToday()
	default:
		m.goHome()
	}
}

// isLate reports whether the game is the deal of an earlier day.
func (m *dailyDeal) isLate() bool { return m.today() > m.day }

func (m *dailyDeal) run() int { return m.days.Run(max(m.day, m.today())) }

// yesterdaysBest returns "" if there is none, or if the game is not today's.
func (m *dailyDeal) yesterdaysBest(words *locale.Words) string {
	if best, played := m.days.Best(m.day - 1); played && !m.isLate() {
		return words.Say("daily.yesterday", best)
	}
	return ""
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
	bar.Caption, bar.Detail = dateText(f.Words, m.day), cmp.Or(m.yesterdaysBest(f.Words), f.Say("daily"))
	if best, played := m.days.Best(m.day); played {
		bar.Detail = f.Say("daily.best", best)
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
	state.Int("run", m.run())
	if yesterday, played := m.days.Best(m.day - 1); played {
		state.Int("yesterday", yesterday)
	}
}
