package bubbles

import (
	"errors"
	"fmt"

	"glowpop/engine/bubbles"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
)

const scores shell.Table[score] = "bubbles"

// score is a finished classic game. Each size has a ranking.
type score struct {
	Score    int  `json:"score"`
	Size     int  `json:"size"`
	Deal     int  `json:"deal"`
	Assisted bool `json:"assisted"`
}

func (s score) Beats(other score) bool { return s.Score > other.Score }
func (s score) Class() int             { return s.Size }
func (s score) RankingScore() int      { return s.Score }

// Facts implements shell.FactProvider.
func (s score) Facts(moves string) shell.Facts {
	return factsOf(bubbles.Deal{Size: s.Size, Number: s.Deal}, moves, s.Score, s.Assisted)
}

func (s score) Check() error {
	if gridSize(s.Size).Check() != nil || s.Score < 0 {
		return errors.New(`the entry needs a "size" from 10 to 20, and a "score" from 0`)
	}
	return nil
}

// rankings returns the overall ranking, and then one for each size.
func rankings(data shell.Data, words *locale.Words) []shell.Ranking {
	all := scores.Get(data)
	rankings := []shell.Ranking{rankingOf(words, shell.OverallClass, words.Say("all-sizes"), "all sizes", all.Top())}
	for size := bubbles.MinSize; size <= bubbles.MaxSize; size++ {
		rankings = append(rankings, rankingOf(words, size, words.Say("size", size, size), fmt.Sprintf("%dx%[1]d", size), all.Class(size)))
	}
	return rankings
}

func rankingOf(words *locale.Words, class int, title, heading string, entries shell.Entries[score]) shell.Ranking {
	ranking := shell.Ranking{Class: class, Title: title, Heading: heading, Footnote: words.Say("assisted")}
	for _, r := range entries {
		e := r.Entry
		text := fmt.Sprintf("%6d  %dx%d  deal %d", e.Score, e.Size, e.Size, e.Deal)
		if e.Assisted {
			text += "  assisted"
		}
		detail := words.Say("size.deal", e.Size, e.Size, e.Deal)
		ranking.Rows = append(ranking.Rows, shell.Row{Name: r.Player, Detail: detail, Score: words.Number(e.Score), Marked: e.Assisted, Text: text})
	}
	return ranking
}
