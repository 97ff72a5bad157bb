package journey

import (
	"image"

	"glowpop/internal/rules/journey"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// session is what the game's screens share.
type session struct {
	host    *shell.Host
	board   *ui.Board
	graph   journey.Graph
	cities  *citymap.Map
	helpMap *citymap.Map // a separate one, because it is smaller than the game's
	game    savedGame
}

func newSession(host *shell.Host) *session {
	board := host.Theme().Board
	return &session{host: host, board: board, graph: board.Neighbours(), cities: citymap.New(board), helpMap: citymap.New(board)}
}

// open resumes the saved game, or starts one. If the rails have changed under a journey, it cannot
// continue. It is then ranked with the score that it has.
func (s *session) open() {
	words := s.host.Words()
	game, ok := saved.Get(s.host)
	s.game = game
	switch {
	case !ok:
		s.start(words.Say("journey.ready"))
	case game.Check(s.graph) == nil && !game.Over():
		s.resume()
	case game.Score() == 0:
		s.start(words.Say("journey.new-map"))
	default:
		s.rank()
		s.start(words.Say("journey.ranked", game.Score()))
	}
}

// resume continues a round from where it was left.
func (s *session) resume() {
	if s.game.Shown == len(s.game.Route) {
		a := s.newAnswer()
		a.openedByTap = true
		s.host.Show(a)
		return
	}
	s.showRound(getReady(s.host.Words().Say("journey.ready")))
}

func (s *session) start(note string) {
	s.game = savedGame{journey.New(s.graph, s.host.Random()), shell.OnBoard{Board: s.board.ID}}
	saved.Clear(s.host)
	saved.Set(s.host, s.game)
	s.showRound(getReady(note))
}

// rank ends the game, and ranks it for the current player.
func (s *session) rank() shell.Result {
	return scores.Finish(s.host, saved, s.game.score())
}

// Preload implements panel.Preloader, for each screen of the game.
func (s *session) Preload(f *panel.Frame) { s.helpMap.PreloadHelp(f) }

// sidebar returns the sidebar of a game in progress.
func (s *session) sidebar(f *panel.Frame, headline string) ui.Sidebar {
	return ui.Sidebar{
		Left:     ui.HomeButton(),
		Right:    panel.Button{ID: panel.Named("end"), Label: f.Say("journey.end")},
		Caption:  f.Say("journey.stops", len(s.game.Route)),
		Headline: headline,
		Actions:  ui.Actions{{ID: panel.Named("help"), Label: f.Say("help.short")}, ui.Blank},
		Pair:     true,
	}
}

// viewLives draws the lives and a note, in the place of the sidebar's note.
func (s *session) viewLives(f *panel.Frame, r image.Rectangle, note string, colour panel.Colour) {
	citymap.Counter{On: "life-on", Off: "life-off", Count: s.game.Lives, Total: journey.Lives, Size: panel.Large}.View(f, r, note, colour)
}

// tapSidebar acts on one of the sidebar's buttons.
func (s *session) tapSidebar(zone panel.ID) {
	switch zone.Name {
	case "help":
		s.host.Show(s.newHelp(s.resume))
	case "end":
		s.host.Confirm(shell.Question{Title: "journey.end.title", Text: s.host.Words().Say("journey.end.text"),
			No: "replace.keep", Yes: "journey.end", OnYes: func() { s.finish(marks{}) }})
	case "back":
		s.host.Home()
	}
}

func (s *session) trace(state *panel.TraceState) {
	state.Int("length", len(s.game.Route))
	state.Int("lives", s.game.Lives)
}
