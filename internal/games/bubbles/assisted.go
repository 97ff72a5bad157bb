package bubbles

import (
	"fmt"
	"slices"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
	"glowpop/internal/rules/notation"
	"glowpop/internal/shell"
)

// These parts record what the solver has shown a player, in a hint or in its best line. They last after the game ends.
const (
	hinted     shell.Marks              = "hinted" // see markOf
	shownLines shell.Personal[lineList] = "bubbles-lines"
)

// maxLines is how many deals have their best line kept. For an older deal, the search starts afresh.
const maxLines = 4

func markOf(d bubbles.Deal) string { return fmt.Sprintf("%d-%d", d.Size, d.Number) }

// recordHelp makes sure that this player's later entries on a deal are marked, and that a later best line
// scores at least as much as this whole game.
func (s session) recordHelp(d bubbles.Deal, whole solver.Solution) {
	hinted.Add(s.host, markOf(d))
	if lines := shownLines.Get(s.host); whole.Score > lines.of(d).Score {
		shownLines.Set(s.host, lines.with(shownLine{d.Size, d.Number, whole.Score, notation.Of(whole.Moves)}))
	}
}

// shownLine is the best whole game that has been promised or shown for a deal.
type shownLine struct {
	Size  int            `json:"size"`
	Deal  int            `json:"deal"`
	Score int            `json:"score"`
	Moves notation.Moves `json:"moves"`
}

func (l shownLine) deal() bubbles.Deal { return bubbles.Deal{Size: l.Size, Number: l.Deal} }

// lineList has a line for each of a few deals, oldest first.
type lineList []shownLine

// of returns a deal's line, which is zero if there is none.
func (l lineList) of(d bubbles.Deal) shownLine {
	for _, shown := range l {
		if shown.deal() == d {
			return shown
		}
	}
	return shownLine{}
}

// with returns the list with a new line, in place of any other for that deal.
func (l lineList) with(shown shownLine) lineList {
	all := append(slices.DeleteFunc(slices.Clone(l), func(old shownLine) bool { return old.deal() == shown.deal() }), shown)
	return all[max(0, len(all)-maxLines):]
}
