package bubbles

import (
	"slices"

	"glowpop/engine/bubbles"
	"glowpop/engine/solver"
	"glowpop/internal/rules/notation"
	"glowpop/internal/shell"
)

// These parts record what the solver has shown, in a hint or in its best line. They last after the game ends.
const (
	assisted   shell.Progress[dealList] = "bubbles-assisted"
	shownLines shell.Progress[lineList] = "bubbles-lines"
)

// These keep the file small. The oldest are forgotten first.
const (
	maxDeals = 1000
	maxLines = 4
)

// recordHelp makes sure that every later entry on a deal is marked, and that a later best line scores
// at least as much as this whole game.
func (s session) recordHelp(d bubbles.Deal, whole solver.Solution) {
	if deals := assisted.Get(s.host); !deals.has(d) {
		assisted.Set(s.host, deals.Merge(dealList{{d.Size, d.Number}}), shell.Move)
	}
	if lines := shownLines.Get(s.host); whole.Score > lines.of(d).Score {
		shownLines.Set(s.host, lines.Merge(lineList{{d.Size, d.Number, whole.Score, notation.Of(whole.Moves)}}), shell.Move)
	}
}

// dealList lists deals, each as its size and its number, oldest first.
type dealList [][2]int

func (l dealList) has(d bubbles.Deal) bool { return slices.Contains(l, [2]int{d.Size, d.Number}) }

// Merge returns the deals of both lists.
func (l dealList) Merge(newer dealList) dealList {
	all := slices.Clone(l)
	for _, deal := range newer {
		if !slices.Contains(l, deal) {
			all = append(all, deal)
		}
	}
	return all[max(0, len(all)-maxDeals):]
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

// Merge returns the better line of each deal.
func (l lineList) Merge(newer lineList) lineList {
	all := slices.Clone(l)
	for _, shown := range newer {
		if shown.Score > all.of(shown.deal()).Score {
			all = slices.DeleteFunc(all, func(old shownLine) bool { return old.deal() == shown.deal() })
			all = append(all, shown)
		}
	}
	return all[max(0, len(all)-maxLines):]
}
