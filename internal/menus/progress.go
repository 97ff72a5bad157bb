package menus

import (
	"image"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// progress shows the current player's results, in one chart for each game that they have finished.
type progress struct {
	menus  *Menus
	cancel func() // not nil while the results are being read
	games  int
	charts []chart
	shown  int // an index of charts
}

func (m *Menus) showProgress() {
	s := &progress{menus: m}
	s.cancel = m.host.ReadHistory(s.setHistory)
	m.host.Show(s)
}

// exampleProgress has the sprites of a real chart, for preloading.
func exampleProgress(m *Menus) *progress {
	points := []shell.Point{{Score: 1234}, {Score: 5678}, {Score: 90}}
	example := newChart(shell.Chart{Title: "title", Unit: "unit.points"}, points)
	return &progress{menus: m, charts: []chart{example, example}}
}

func (s *progress) setHistory(history shell.History) {
	s.cancel, s.games = nil, history.Len()
	for _, game := range s.menus.games {
		for _, c := range game.Charts {
			if points := history.Points(c); len(points) > 0 {
				s.charts = append(s.charts, newChart(c, points))
			}
		}
	}
}

func (s *progress) View(f *ui.Frame) {
	f.Busy = s.cancel != nil
	r := f.Page(f.Abbreviate(f.SayWith("progress.of", string(s.menus.host.Player())), f.Area.Dx()-f.Px(180)))
	switch {
	case s.cancel != nil:
		f.Card(r)
	case len(s.charts) == 0:
		viewInvitation(f, r, "icon-chart", f.Say("progress.none"))
	default:
		s.viewChart(f, r, &s.charts[s.shown])
	}
}

func (s *progress) viewChart(f *ui.Frame, r image.Rectangle, c *chart) {
	gap, title := f.Px(ui.Gap), ui.CutBottom(&r, f.Px(ui.ButtonHeight))
	if len(s.charts) > 1 {
		title = f.PageArrows(title, "chart/previous", "chart/next")
		f.Default = ui.Named("chart/next")
		f.Text(ui.CutRight(&title, f.Px(48)), pageLabel(f, s.shown, len(s.charts)), ui.Style{Size: ui.Body, Colour: ui.Quiet})
		ui.CutLeft(&title, f.Px(24))
	}
	f.Text(title, f.Say(c.Title), ui.Style{Size: 26, Colour: ui.Bright})
	ui.CutBottom(&r, gap)

	var figures image.Rectangle
	split := ui.Row
	if f.Portrait {
		figures, split = ui.CutTop(&r, f.Px(92)), ui.Column
		ui.CutTop(&r, gap)
	} else {
		figures = ui.CutRight(&r, f.Px(140))
		ui.CutRight(&r, gap)
	}
	viewFigure(f, split(figures, 0, 3, gap), "progress.best", c.best, ui.Accent)
	viewFigure(f, split(figures, 1, 3, gap), "progress.last", c.last.Score, ui.Bright)
	viewFigure(f, split(figures, 2, 3, gap), "progress.games", c.games, ui.Bright)
	c.view(f, r)
}

func viewFigure(f *ui.Frame, r image.Rectangle, label locale.Key, number int, colour ui.Colour) {
	f.Card(r)
	r = ui.Centred(r, r.Dx()-f.Px(8), f.Px(72))
	f.Text(ui.CutTop(&r, f.Px(28)), f.Say(label), ui.Style{Size: ui.Small, Colour: ui.Quiet})
	f.Text(r, f.Number(number), ui.Style{Size: 36, Colour: colour})
}

func (s *progress) Tap(zone ui.ID) {
	switch zone.Name {
	case "chart/next":
		s.shown = ui.TurnPage(s.shown, len(s.charts), 1)
	case "chart/previous":
		s.shown = ui.TurnPage(s.shown, len(s.charts), -1)
	case "back":
		if s.cancel != nil {
			s.cancel()
		}
		s.menus.host.Show(s.menus.newPlayers())
	}
}

func (s *progress) Trace(state *shell.TraceState) string {
	state.Text("player", string(s.menus.host.Player()))
	state.Int("games", s.games)
	if len(s.charts) > 0 {
		c := &s.charts[s.shown]
		state.Text("game", c.Game())
		state.Int("best", c.best)
		state.Int("entries", c.games)
	}
	return "progress"
}
