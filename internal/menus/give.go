package menus

import (
	"image"

	"glowpop/internal/store"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// gameList lists the games of one chart, newest first, so that one of them can be given to another player.
type gameList struct {
	progress *progress
	chart    *chart
	list     tileList
}

func (s *gameList) result(index int) store.Result {
	return s.chart.results[len(s.chart.results)-1-index]
}

func (s *gameList) View(f *panel.Frame) {
	rows := f.Rows(ui.Page(f, f.Say("give.title")), panel.Gap, panel.Share, panel.ButtonHeight)
	f.Text(s.list.viewPagerBeside(f, rows[1]), s.chart.title, panel.Style{Colour: panel.Quiet})
	s.list.view(f, rows[0], -1, func(r image.Rectangle, i int) {
		result := s.result(i)
		score := f.Number(result.Entry.RankingScore())
		if s.chart.Total {
			score = f.Say("give.stars", result.Entry.Class(), result.Entry.RankingScore())
		}
		lines := f.Rows(r, 0, f.LineHeight(panel.Medium), f.LineHeight(panel.Small))
		f.Text(lines[0], score, panel.Style{Size: panel.Medium})
		f.Text(lines[1], whenText(f, result.Time, s.list.Items-i), panel.Style{Size: panel.Small, Colour: panel.Quiet})
	})
}

func (s *gameList) Tap(zone panel.ID) {
	m := s.progress.menus
	switch zone.Name {
	case "game":
		m.pickOtherPlayer(&picker{name: "players/give", title: "name.record", yes: "give",
			explain: func(to store.Player) string { return m.host.Words().SayWith("give.text", m.host.Badge(to).Name) },
			done: func(to store.Player) {
				m.host.Store.Give(s.result(zone.A).Key, to)
				m.host.WhenSaved(func() { m.showProgress(s.progress.back) })
			}})
	case "back":
		m.host.Show(s.progress)
	default:
		s.list.Tap(zone)
	}
}

func (s *gameList) Trace(state *panel.TraceState) string {
	s.list.trace(state)
	state.Text("game", s.chart.game())
	state.Int("entries", s.list.Items)
	return "progress/games"
}
