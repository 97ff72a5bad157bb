// Package duel holds the rules of a duel, and the machine's play.
//
// Two players, 0 and 1, take turns to pop on one deal. The second round is the same deal with player
// 1 first, and the higher total wins. A [Match] is a plain value, so a move returns a new one.
package duel

import (
	"fmt"

	"glowpop/engine/bubbles"
)

const (
	// Size is the number of rows and of columns.
	Size = 10
	// Rounds is the number of rounds in a match.
	Rounds = 2
)

// Match is a deal and its moves. The other fields follow from those.
type Match struct {
	Deal  int
	Moves []bubbles.Cell // of both rounds

	Round  int // from 1
	Turn   int // the player who moves next
	Board  bubbles.Board
	Points [Rounds][2]int // by round and player
}

// New starts a match on a numbered deal.
func New(deal int) (Match, error) {
	board, err := bubbles.Deal{Size: Size, Number: deal}.Board()
	return Match{Deal: deal, Round: 1, Board: board}, err
}

// Resume replays some moves. If they end the first round exactly, the second is not started.
func Resume(deal int, moves []bubbles.Cell) (Match, error) {
	m, err := New(deal)
	if err != nil {
		return m, err
	}
	for i, c := range moves {
		var popped int
		m, popped = m.NextRound().Pop(c)
		if popped == 0 {
			return m, fmt.Errorf("move %d, at (%d,%d), pops nothing", i+1, c.Row, c.Column)
		}
	}
	return m, nil
}

// Pop makes a move for the player whose turn it is, and returns how many bubbles it popped. A tap
// that pops nothing does not use the turn.
func (m Match) Pop(c bubbles.Cell) (next Match, popped int) {
	popped = m.Board.Pop(c)
	if popped == 0 {
		return m, 0
	}
	m.Points[m.Round-1][m.Turn] += bubbles.Points(popped)
	m.Turn = 1 - m.Turn
	m.Moves = append(m.Moves[:len(m.Moves):len(m.Moves)], c) // a copy, so the old match stays as it was
	return m, popped
}

// NextRound starts the second round, if the first has just ended. Otherwise it changes nothing.
func (m Match) NextRound() Match {
	if m.Round == Rounds || !m.Board.Over() {
		return m
	}
	start, _ := New(m.Deal) // it has been dealt before
	m.Round, m.Turn, m.Board = Rounds, 1, start.Board
	return m
}

// Over reports whether both rounds have ended.
func (m *Match) Over() bool { return m.Round == Rounds && m.Board.Over() }

// Total returns a player's points in both rounds so far.
func (m *Match) Total(player int) int { return m.Points[0][player] + m.Points[1][player] }

// Leader returns the player with the higher total. If the totals are equal, ok is false.
func (m *Match) Leader() (player int, ok bool) {
	if m.Total(1) > m.Total(0) {
		return 1, true
	}
	return 0, m.Total(0) > m.Total(1)
}
