package duel

import (
	"glowpop/engine/bubbles"
	"glowpop/internal/rules/duel"
	"glowpop/internal/rules/notation"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/panel"
)

// sides gives each player a colour, and the colour of text on it.
var sides = [2]struct{ face, ink panel.Colour }{{panel.Accent, panel.Ink}, {panel.Bright, panel.Card}}

// session is a duel in progress, which its screens share.
type session struct {
	host     *shell.Host
	opponent opponent
	second   store.Player // the opponent, if that is a person
	match    duel.Match
}

// resume continues a saved game, which must have been checked. With no moves, it starts a game.
func resume(host *shell.Host, game savedGame) *session {
	match, _ := game.replay()
	return &session{host, game.Opponent, host.PlayerWithID(game.Second), match}
}

// start begins a duel on a new deal, in place of any saved one. The second player is empty for the machine.
func start(host *shell.Host, o opponent, second store.PlayerID) {
	saved.Clear(host)
	s := resume(host, savedGame{Opponent: o, Second: second, Deal: 1 + host.Random().IntN(bubbles.MaxDeal), Round: 1})
	s.save()
	s.show()
}

// show opens the screen for the position.
func (s *session) show() {
	if s.match.Board.Over() {
		s.showOver()
		return
	}
	s.host.Show(&play{session: s})
}

// save saves the game or, if it has ended, a result for each person in it.
func (s *session) save() {
	moves := notation.Of(s.match.Moves)
	if !s.match.Over() {
		saved.Set(s.host, savedGame{s.opponent, s.second.ID, s.match.Deal, s.match.Round, moves})
		return
	}
	endings := []store.Ending{{Entry: s.scoreOf(0), Moves: string(moves)}}
	if s.opponent == person {
		endings = append(endings, store.Ending{Player: s.second.ID, Entry: s.scoreOf(1), Moves: string(moves)})
	}
	scores.FinishWith(s.host, saved, endings...)
}

func (s *session) scoreOf(side int) score {
	return score{s.match.Total(side), s.match.Total(1 - side), s.opponent, s.match.Deal, side}
}

func (s *session) isMachine(side int) bool { return side == 1 && s.opponent != person }

// personOf must not be called for the machine.
func (s *session) personOf(side int) store.Player {
	if side == 0 {
		return s.host.Player()
	}
	return s.second
}

func (s *session) nameOf(side int) string {
	if s.isMachine(side) {
		return s.host.Words().Say("duel.machine")
	}
	return s.host.NameOf(s.personOf(side))
}

func (s *session) trace(state *panel.TraceState) {
	state.Int("opponent", int(s.opponent))
	state.Int("deal", s.match.Deal)
	state.Int("round", s.match.Round)
	state.Ints("scores", s.match.Total(0), s.match.Total(1))
	state.Texts("names", []string{s.nameOf(0), s.nameOf(1)})
	state.Texts("rows", s.match.Board.Rows())
}
