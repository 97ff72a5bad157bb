package pilot

import (
	"slices"
	"strings"
)

// TypeName types small letters on the name screen, which makes the first a capital, and taps Done.
func (p *Pilot) TypeName(name string, screens ...string) {
	p.T.Helper()
	for i, key := range strings.ToLower(name) {
		p.Tap("key/%c", key)
		p.Until("a letter", func() bool { return strings.EqualFold(p.State.Text, name[:i+1]) })
	}
	p.Go("next", screens...)
}

// ChangePlayer starts at home and ends there. It types the name if that is not on the first page.
// It leaves the games of a player who has no name with that player.
func (p *Pilot) ChangePlayer(name string) {
	p.T.Helper()
	p.Go("player", "players")
	if i := slices.Index(p.State.Players, name); i >= 0 && i < 8 {
		p.Tap("player/%d", i)
		p.Await("home")
		return
	}
	p.Go("new", "name")
	p.TypeName(name, "home", "question")
	if p.Screen == "question" {
		p.Go("next", "home")
	}
}

// StartDuel goes from the home screen into a new duel.
func (p *Pilot) StartDuel(opponent int) {
	p.T.Helper()
	p.Go("duel", "duel/setup")
	p.Tap("opponent/%d", opponent)
	p.Until("the opponent", func() bool { return p.State.Opponent == opponent })
	p.Go("start", "duel/play")
}

// DuelMove takes the biggest group, and waits until a person is to move again or the round has ended.
func (p *Pilot) DuelMove() {
	p.T.Helper()
	c, size := p.Biggest()
	turn := p.State.Turn
	want := p.State.Scores[turn] + size*size
	p.Tap("cell/%d/%d", c.Row, c.Column)
	p.Until("a pop", func() bool { return p.State.Scores[turn] == want })
	p.Until("the next turn", func() bool {
		_, left := p.Biggest()
		return !p.Busy && (left > 0 || p.Screen == "duel/over")
	})
}

// FinishRound plays a duel to the end of its round.
func (p *Pilot) FinishRound() {
	p.T.Helper()
	for p.Screen == "duel/play" {
		p.DuelMove()
	}
}

// StartPractice goes from the home screen to the first show of a session.
func (p *Pilot) StartPractice() {
	p.T.Helper()
	p.Go("memory", "memory/menu")
	if !p.State.Practice {
		p.Tap("practice")
		p.Until("practice", func() bool { return p.State.Practice })
	}
	p.Tap("start")
}
