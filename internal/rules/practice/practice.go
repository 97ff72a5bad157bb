// Package practice holds the rules of Practice in Memory Master. The number of lamps follows what
// the player can remember, and a mistake does not end the session.
package practice

import (
	"fmt"
	"math/rand/v2"
	"slices"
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
	// Played has the rounds so far. A session that an older release has saved lacks the first ones.
	Played []Round `json:"rounds,omitempty"`
}

// Round is a round that has been played.
type Round struct {
	Number int          `json:"round"`
	Lamps  int          `json:"lamps"` // how many were asked for
	Asked  memory.Lamps `json:"asked"` // in the order of their flashes
	Right  bool         `json:"right"`
	MS     int          `json:"ms"` // the time taken to answer
}

// New returns a session before its first round.
func New() Session { return Session{Round: 1, Lamps: firstLamps} }

// Ask draws the next round's question.
func (s Session) Ask(board memory.Board, random *rand.Rand) memory.Lamps {
	return board.Ask(s.Lamps-2, random) // level L asks for L + 2
}

// After returns the session after an answer. A question has at least one lamp, and at most maxLamps.
func (s Session) After(maxLamps int, asked memory.Lamps, right bool, took time.Duration) Session {
	played := append(slices.Clip(s.Played), Round{s.Round, len(asked), asked, right, int(took.Milliseconds())})
	if right {
		return Session{s.Round + 1, min(s.Lamps+1, maxLamps), max(s.Most, len(asked)), played}
	}
	return Session{s.Round + 1, max(s.Lamps-1, 1), s.Most, played}
}

// Over reports whether all the rounds have been played.
func (s Session) Over() bool { return s.Round > Rounds }

// Untouched reports whether no round has been played.
func (s Session) Untouched() bool { return s.Round == 1 }

// Check refuses a session that cannot be continued.
func (s Session) Check() error {
	if s.Round < 1 || s.Over() || s.Lamps < 1 || s.Lamps >= firstLamps+s.Round || s.Most < 0 || s.Most > MaxLamps || len(s.Played) >= s.Round {
		return fmt.Errorf(`it needs a "round" from 1 to %d, and "lamps" from 1 to one more than the round`, Rounds)
	}
	return nil
}
