package menus

import (
	"cmp"
	"image"
	"slices"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// gameRankings is a game that has at least one ranking.
type gameRankings struct {
	*shell.Game
	rankings []shell.Ranking
}

// scores shows one ranking at a time. After a game, it also shows the game's place and offers another.
type scores struct {
	menus *Menus
	games []gameRankings
	page  int // of the games' buttons, from 0

	game  gameRankings
	shown int // the index of one of that game's rankings

	outcome *outcome // nil unless a game has just ended
	ui.Celebration
}

// outcome is where a finished game stands.
type outcome struct {
	class, place int // the place is 0 outside the top ten
	message      string
	again        func()
}

// showScores opens the first ranking that has entries.
func (m *Menus) showScores() {
	s := &scores{menus: m}
	for _, game := range m.games {
		if rankings := m.host.Rankings(game.Game); len(rankings) > 0 {
			s.games = append(s.games, gameRankings{game.Game, rankings})
		}
	}
	if len(s.games) == 0 {
		return
	}
	first := max(0, slices.IndexFunc(s.games, func(game gameRankings) bool { return slices.ContainsFunc(game.rankings, hasRows) }))
	s.page = first / s.gamesPerPage()
	s.choose(s.games[first])
	m.host.Show(s)
}

// ShowResult implements shell.Menus.
func (m *Menus) ShowResult(result shell.Result, again func()) {
	if again == nil {
		again = m.Home
	}
	show := func() { m.showPlace(result, again) }
	if !result.AskName || m.host.PlaceOf(result).InClass == 0 {
		m.host.WhenSaved(show)
		return
	}
	m.askWhoseRecord(result.Key, func() { m.host.WhenSaved(show) })
}

func (m *Menus) showPlace(result shell.Result, again func()) {
	game := gameRankings{result.Game, m.host.Rankings(result.Game)}
	if len(game.rankings) == 0 {
		m.Home()
		return
	}
	place := m.host.PlaceOf(result)
	o := &outcome{result.Class, place.InClass, result.Message, again}
	if result.Overall {
		o.class, o.place = shell.OverallClass, place.Overall
	}
	s := &scores{menus: m, game: game, outcome: o}
	s.shown = max(0, slices.IndexFunc(game.rankings, func(r shell.Ranking) bool { return r.Class == o.class }))
	if o.place == 1 {
		m.host.Play(shell.RecordSound)
		if m.host.Settings().Animation {
			s.Celebration = ui.Celebrate(m.host.Now())
		}
	}
	m.host.Show(s)
}

// choose shows a game's first ranking that has entries.
func (s *scores) choose(game gameRankings) { s.game, s.shown = game, firstWithRows(game.rankings) }

// gamesPerPage leaves room for an arrow if there are too many games for one page.
func (s *scores) gamesPerPage() int {
	if len(s.games) > ui.MaxChoices {
		return ui.MaxChoices - 1
	}
	return ui.MaxChoices
}

func (s *scores) pages() int { return ui.PageCount(len(s.games), s.gamesPerPage()) }

func (o *outcome) verdict() locale.Key {
	switch o.place {
	case 0:
		return "not-this-time"
	case 1:
		return "first"
	}
	return "top-ten"
}

func (s *scores) View(f *ui.Frame) {
	var r image.Rectangle
	if s.outcome == nil {
		r = s.viewGames(f)
	} else {
		r = s.viewOutcome(f)
	}
	r = r.Inset(f.Px(ui.Margin))
	ranking, ownPlace := s.game.rankings[s.shown], 0
	head := ui.CutTop(&r, f.Px(ui.ButtonHeight))
	if len(s.game.rankings) > 1 {
		head = f.PageArrows(head, "table/previous", "table/next")
	}
	f.Text(head, ranking.Title, ui.Style{Size: 26, Colour: ui.Bright})
	ui.CutTop(&r, f.Px(ui.Gap))
	if s.outcome != nil && s.outcome.class == ranking.Class {
		ownPlace = s.outcome.place
	}
	viewRanking(f, r, ranking, ownPlace)
	if len(ranking.Rows) == 0 && s.outcome == nil {
		ui.CutBottom(&r, f.Px(2*ui.Gap))
		f.Button(ui.Centred(ui.CutBottom(&r, f.Px(ui.ButtonHeight)), f.Px(200), f.Px(ui.ButtonHeight)),
			ui.Button{ID: ui.Named("play"), Label: f.Say("no-scores.play"), Icon: "icon-play", Kind: ui.Chosen})
	}
	s.Celebration.View(f, r)
}

// viewGames draws a sidebar with a button for each game, and returns the room beside it.
func (s *scores) viewGames(f *ui.Frame) image.Rectangle {
	bar := ui.Sidebar{Left: ui.HomeButton(), Caption: f.Say(s.game.Title), Headline: f.Say("scores")}
	for _, game := range ui.PageOf(s.games, s.page, s.gamesPerPage()) {
		bar.Choices = append(bar.Choices, ui.Button{ID: ui.Named(game.ID), Label: f.Say(game.Title), Kind: ui.ChosenIf(game.ID == s.game.ID)})
	}
	if s.pages() > 1 {
		// Empty places keep the arrow in the same spot on every page.
		bar.Choices = append(bar.Choices, make([]ui.Button, s.gamesPerPage()-len(bar.Choices))...)
		bar.Choices = append(bar.Choices, ui.Button{ID: ui.Named("page/next"), Label: pageLabel(f, s.page, s.pages()), Icon: "icon-next", Traits: ui.Repeatable})
	}
	r, _ := f.DrawSidebar(11, 10, &bar)
	return r
}

// viewOutcome draws a sidebar that offers another game, and returns the room beside it.
func (s *scores) viewOutcome(f *ui.Frame) image.Rectangle {
	r, note := f.DrawSidebar(11, 10, &ui.Sidebar{
		Caption:  cmp.Or(s.outcome.message, f.Say(s.game.Title)),
		Headline: f.Say(s.outcome.verdict()),
		Actions: ui.Actions{
			{ID: ui.Named("again"), Label: f.Say("yes"), Kind: ui.Primary},
			{ID: ui.Named("back"), Label: f.Say("no")},
		},
		Pair: true,
	})
	f.Text(ui.CutBottom(&note, f.Px(40)), f.Say("again"), ui.Style{Size: 24, Colour: ui.Accent})
	return r
}

func (s *scores) Tap(zone ui.ID) {
	if i := slices.IndexFunc(s.games, func(game gameRankings) bool { return game.ID == zone.Name }); i >= 0 {
		s.choose(s.games[i])
		return
	}
	switch zone.Name {
	case "table/next":
		s.shown = ui.TurnPage(s.shown, len(s.game.rankings), 1)
	case "table/previous":
		s.shown = ui.TurnPage(s.shown, len(s.game.rankings), -1)
	case "page/next":
		s.page = ui.TurnPage(s.page, s.pages(), 1)
		s.choose(s.games[s.page*s.gamesPerPage()])
	case "play":
		s.menus.open(s.game.Game)
	case "again":
		s.outcome.again()
	case "back":
		s.menus.Home()
	}
}

func (s *scores) Trace(state *shell.TraceState) string {
	ranking := s.game.rankings[s.shown]
	state.Text("game", s.game.ID)
	state.Int("table", ranking.Class)
	state.Int("entries", len(ranking.Rows))
	if s.outcome != nil {
		state.Int("place", s.outcome.place)
		state.Text("verdict", string(s.outcome.verdict()))
	}
	return "scores"
}
