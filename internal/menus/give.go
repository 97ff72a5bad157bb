package menus

import (
	"image"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/ui"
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

func (s *gameList) View(f *ui.Frame) {
	r := f.Page(f.Say("give.title"))
	row := ui.CutBottom(&r, f.Px(ui.ButtonHeight))
	ui.CutBottom(&r, f.Px(ui.Gap))
	if s.list.pages() > 1 {
		s.list.viewPager(f, ui.CutRight(&row, f.Px(208)))
	}
	f.Text(row, s.chart.title, ui.Style{Size: ui.Body, Colour: ui.Quiet})
	s.list.view(f, r, -1, func(r image.Rectangle, i int) {
		result := s.result(i)
		score := f.Number(result.Entry.RankingScore())
		if s.chart.Total {
			score = f.Say("give.stars", result.Entry.Class(), result.Entry.RankingScore())
		}
		r = ui.Centred(r, r.Dx(), min(r.Dy(), f.Px(64)))
		f.Text(ui.Row(r, 0, 2, 0), score, ui.Style{Size: 26, Colour: ui.Bright})
		f.Text(ui.Row(r, 1, 2, 0), whenText(f, result.Time, s.list.length-i), ui.Style{Size: ui.Small, Colour: ui.Quiet})
	})
}

func (s *gameList) Tap(zone ui.ID) {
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
		s.list.turn(zone)
	}
}

func (s *gameList) Trace(state *shell.TraceState) string {
	s.list.trace(state)
	state.Text("game", s.chart.game())
	state.Int("entries", s.list.length)
	return "progress/games"
}
