// Package results lists the finished games of several data folders, for glowpop results.
package results

import (
	"encoding/json"
	"slices"
	"sort"
	"strings"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/store"
)

// Board is one data folder.
type Board struct {
	Name    string
	Results []store.Result
}

// Filter chooses results. The zero value chooses all.
type Filter struct {
	Game string
	Deal bubbles.Deal
	// Best keeps only each player's best result of each game, on each board.
	Best bool
}

// Row is one finished game. Its texts are safe to print.
type Row struct {
	ID       string `json:"id"`
	Time     string `json:"time"`
	Board    string `json:"board"`
	Player   string `json:"player"`
	Game     string `json:"game"`
	Score    *int   `json:"score"` // nil for a game that this program does not know
	Size     int    `json:"size,omitempty"`
	Deal     int    `json:"deal,omitempty"`
	Assisted bool   `json:"assisted"`
	// Verified is "yes" or "no", or empty if the result has no moves.
	Verified string          `json:"verified"`
	Entry    json.RawMessage `json:"entry"` // all of the game's own fields
}

// Rows returns the results game by game, best first. A game that is on several boards is listed
// once, under the first of them, with its last name.
func Rows(boards []Board, parts store.Parts, filter Filter) (rows []Row) {
	var lists [][]store.Result
	boardOf := map[string]int{}
	for i, board := range boards {
		lists = append(lists, board.Results)
		for _, r := range board.Results {
			if _, seen := boardOf[r.ID]; !seen {
				boardOf[r.ID] = i
			}
		}
	}
	results := slices.DeleteFunc(store.Union(lists...), func(r store.Result) bool { return !filter.chooses(r) })
	sort.SliceStable(results, func(i, j int) bool {
		a, b := results[i], results[j]
		if !strings.EqualFold(a.Game, b.Game) {
			return strings.ToLower(a.Game) < strings.ToLower(b.Game)
		}
		return parts.Of(a).Compare(a, b) < 0
	})
	type competitor struct {
		board        int
		player, game string
	}
	listed := map[competitor]bool{}
	for _, r := range results {
		who := competitor{boardOf[r.ID], string(r.Player), strings.ToLower(r.Game)}
		if !filter.Best || !listed[who] {
			rows = append(rows, rowOf(r, boards[who.board].Name))
		}
		listed[who] = true
	}
	return rows
}

func (f Filter) chooses(r store.Result) bool {
	if f.Game != "" && !strings.EqualFold(f.Game, r.Game) {
		return false
	}
	if f.Deal == (bubbles.Deal{}) {
		return true
	}
	facts := factsOf(r.Entry, "") // without the moves, which are slow to replay
	return f.Deal == bubbles.Deal{Size: facts.Size, Number: facts.Deal}
}

func factsOf(entry store.Entry, moves string) shell.Facts {
	if provider, ok := entry.(shell.FactProvider); ok {
		return provider.Facts(moves)
	}
	return shell.Facts{}
}

func rowOf(r store.Result, board string) Row {
	facts := factsOf(r.Entry, r.Moves)
	row := Row{ID: store.Plain(r.ID), Board: store.Plain(board), Player: string(r.Player), Game: store.Plain(r.Game),
		Size: facts.Size, Deal: facts.Deal, Assisted: facts.Assisted, Entry: r.PlainFields()}
	if !r.Time.IsZero() {
		row.Time = r.Time.Format(time.RFC3339)
	}
	if r.Entry != nil {
		row.Score = new(r.Entry.RankingScore())
	}
	if r.Entry != nil && r.Moves != "" {
		row.Verified = yesOrNo(facts.Verified)
	}
	return row
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
