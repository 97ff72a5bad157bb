// Package practice holds the rules of Practice in Memory Master. The number of lamps follows what
// the player can remember, and a mistake does not end the session.
package practice

import (
	"fmt"
	"math/rand/v2"
	"time"

	"glowpop/engine/memory"
)

const (
	// Rounds is the length of a session.
	Rounds = 10
	// Interval is the time from one flash to the next.
	Interval = 2 * time.Second

	firstLamps = 2
	// MaxLamps is the question of the last round, after nine right answers.
	MaxLamps = firstLamps + Rounds - 1
)

// Session is a session between two rounds.
type Session struct {
	Round int `json:"round"` // the next one, from 1
	Lamps int `json:"lamps"` // that the next round asks for
	Most  int `json:"most"`  // the most lamps that have been remembered
}

// New returns a session before its first round.
func New() Session { return Session{Round: 1, Lamps: firstLamps} }

// Ask draws the next round's question.
func (s Session) Ask(random *rand.Rand) memory.Lamps { return random.Perm(memory.Vertices)[:s.Lamps] }

// After returns the session after an answer. A question always has at least one lamp.
func (s Session) After(right bool) Session {
	if right {
		return Session{s.Round + 1, s.Lamps + 1, max(s.Most, s.Lamps)}
	}
	return Session{s.Round + 1, max(s.Lamps-1, 1), s.Most}
}

// Over reports whether all the rounds have been played.
func (s Session) Over() bool { return s.Round > Rounds }

// Untouched reports whether no round has been played.
func (s Session) Untouched() bool { return s.Round == 1 }

// Check refuses a session that cannot be continued.
func (s Session) Check() error {
	if s.Round < 1 || s.Over() || s.Lamps < 1 || s.Lamps >= firstLamps+s.Round || s.Most < 0 || s.Most > MaxLamps {
		return fmt.Errorf(`it needs a "round" from 1 to %d, and "lamps" from 1 to one more than the round`, Rounds)
	}
	return nil
}
