package menus

import (
	"image"
	"maps"
	"slices"
	"strings"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

// progress shows the current player's results, in one chart for each game, size and mode that they have finished.
type progress struct {
	menus  *Menus
	back   func()
	cancel func() // not nil while the results are being read
	games  int
	charts []chart
	shown  int // an index of charts
}

func (m *Menus) showProgress(back func()) {
	m.host.Store.Pin()
	s, player := &progress{menus: m, back: back}, m.host.Player().ID
	var history []store.Result
	s.cancel = m.host.Background(func(job *shell.Job) { history = m.host.Store.History(player, job.GoOn) }, func() { s.setHistory(history) })
	m.host.Show(s)
}

// exampleProgress has the sprites of a real chart, for preloading.
func exampleProgress(m *Menus) *progress {
	example := chart{Chart: shell.Chart{Unit: "unit.points"}, title: m.host.Words().Say("title"), results: make([]store.Result, 3)}
	example.setBars([]int{1234, 5678, 90})
	return &progress{menus: m, charts: []chart{example, example}}
}

// setHistory opens the chart of the game that was played last.
func (s *progress) setHistory(history []store.Result) {
	s.cancel, s.games = nil, len(history)
	for _, game := range s.menus.games {
		for _, description := range game.Charts {
			s.charts = append(s.charts, s.menus.chartsOf(game.Game, description, history)...)
		}
	}
	latest := func(c chart) int64 { return c.results[len(c.results)-1].Stamp }
	for i, c := range s.charts {
		if latest(c) > latest(s.charts[s.shown]) {
			s.shown = i
		}
	}
}

// chartsOf keeps apart the results that have separate top tens, such as those of each size.
func (m *Menus) chartsOf(game *shell.Game, description shell.Chart, history []store.Result) (charts []chart) {
	part, rankings := description.Results.StorePart(), m.host.Rankings(game)
	isSplit := !part.BestOnly && len(rankings) > 1
	byClass := map[int][]store.Result{}
	for _, r := range history {
		if r.Entry == nil || !strings.EqualFold(r.Game, part.Name) {
			continue
		}
		class := 0
		if isSplit {
			class = r.Entry.Class()
		}
		byClass[class] = append(byClass[class], r)
	}
	for _, class := range slices.Sorted(maps.Keys(byClass)) {
		c := chart{Chart: description, title: m.host.Words().Say(description.Title), class: class, results: byClass[class]}
		if i := slices.IndexFunc(rankings, func(r shell.Ranking) bool { return r.Class == class }); isSplit && i >= 0 {
			c.title += " · " + rankings[i].Title
		}
		c.setBars(c.scores())
		charts = append(charts, c)
	}
	return charts
}

func (s *progress) View(f *ui.Frame) {
	f.Busy = s.cancel != nil
	var give ui.Button
	if len(s.charts) > 0 && !s.menus.options.Kiosk {
		give = ui.Button{ID: ui.Named("give"), Label: f.Say("give.offer")}
	}
	title, width := f.SayWith("progress.of", s.menus.currentName()), f.Area.Dx()*3/5-f.Px(120)
	if f.Abbreviate(title, width) != title {
		title = f.Abbreviate(s.menus.currentName(), width)
	}
	r := f.PageWith(title, "", give)
	switch {
	case s.cancel != nil:
		viewInvitation(f, r, "icon-chart", f.Say("players.reading"))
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
	f.Text(title, c.title, ui.Style{Size: 26, Colour: ui.Bright})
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
	viewFigure(f, split(figures, 1, 3, gap), "progress.last", c.last, ui.Bright)
	viewFigure(f, split(figures, 2, 3, gap), "progress.games", len(c.results), ui.Bright)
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
	case "give":
		c := &s.charts[s.shown]
		s.menus.host.Show(&gameList{s, c, tileList{zone: "game", length: len(c.results)}})
	case "back":
		if s.cancel != nil {
			s.cancel()
		}
		s.back()
	}
}

func (s *progress) Trace(state *shell.TraceState) string {
	state.Text("player", s.menus.currentName())
	state.Int("games", s.games)
	if len(s.charts) > 0 {
		c := &s.charts[s.shown]
		state.Text("game", c.game())
		state.Int("table", c.class)
		state.Int("best", c.best)
		state.Int("entries", len(c.results))
	}
	return "progress"
}
