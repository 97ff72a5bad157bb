package duel

import (
	"errors"

	"glowpop/internal/locale"
	"glowpop/internal/rules/duel"
	"glowpop/internal/rules/notation"
	"glowpop/internal/shell"
	"glowpop/internal/store"
)

// These are the parts that the game saves. A saved duel belongs to player 0.
const (
	saved        shell.Saved[savedGame]   = "duel"
	scores       shell.Table[score]       = "duel"
	lastOpponent shell.Personal[opponent] = "duel-opponent"
)

// opponent is who plays as player 1: a person, or the machine at the [duel.Strength] of that number.
type opponent int

const person opponent = 0

// opponents has the strings of each opponent.
var opponents = [...]struct{ name, about, ranking locale.Key }{
	person:      {"duel.person", "duel.person.about", "duel.person.ranking"},
	duel.Easy:   {"duel.easy", "duel.easy.about", "duel.easy.ranking"},
	duel.Medium: {"duel.medium", "duel.medium.about", "duel.medium.ranking"},
	duel.Hard:   {"duel.hard", "duel.hard.about", "duel.hard.ranking"},
}

func (o opponent) Check() error {
	if o < 0 || int(o) >= len(opponents) {
		return errors.New("it needs an opponent from 0 to 3")
	}
	return nil
}

type savedGame struct {
	Opponent opponent       `json:"opponent"`
	Second   store.PlayerID `json:"second,omitempty"` // the opponent, if that is a person
	Deal     int            `json:"deal"`
	Round    int            `json:"round"`
	Moves    notation.Moves `json:"moves"`
}

func (g savedGame) replay() (duel.Match, error) {
	match, err := duel.Resume(g.Deal, g.Moves.Cells())
	if err == nil && g.Round == duel.Rounds {
		match = match.NextRound()
	}
	return match, err
}

func (g savedGame) Check() error {
	match, err := g.replay()
	switch {
	case err != nil:
		return err
	case match.Round != g.Round || match.Over():
		return errors.New(`its "round" does not agree with its "moves"`)
	case g.Opponent == person && g.Second == "":
		return errors.New(`it needs the "second" player`)
	}
	return g.Opponent.Check()
}

// Untouched is described at shell.Saved.
func (g savedGame) Untouched() bool { return g.Moves == "" }

// score is a finished duel, as one person in it saw it. Each kind of opponent has a ranking.
type score struct {
	Score    int      `json:"score"`
	Against  int      `json:"against"` // the other total
	Opponent opponent `json:"opponent"`
	Deal     int      `json:"deal"`
	Side     int      `json:"side"` // 0 for the person who moved first in the first round, and otherwise 1
}

func (s score) RankingScore() int      { return s.Score }
func (s score) Beats(other score) bool { return s.Score > other.Score }
func (s score) Class() int             { return int(s.Opponent) }

// Facts implements shell.FactProvider.
func (s score) Facts(moves string) shell.Facts {
	match, err := duel.Resume(s.Deal, notation.Moves(moves).Cells())
	verified := err == nil && match.Over() && match.Total(s.Side) == s.Score && match.Total(1-s.Side) == s.Against
	return shell.Facts{Size: duel.Size, Deal: s.Deal, Verified: verified}
}

func (s score) Check() error {
	if s.Score < 0 || s.Side < 0 || s.Side > 1 {
		return errors.New(`the entry needs a "score" from 0, and a "side" of 0 or 1`)
	}
	return s.Opponent.Check()
}
