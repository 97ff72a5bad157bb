// Package results lists the finished games of several data folders, for glowpop results.
package results

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/textfile"
	"glowpop/internal/ui"
)

// Boards collects the results of several data folders. A game that is on several belongs to the first.
type Boards struct {
	all     *store.Contents
	count   int
	boardOf map[string]int // by the key of a result
}

// NewBoards returns a collection with no boards.
func NewBoards(parts store.Parts) *Boards {
	return &Boards{all: store.NewContents(parts), boardOf: map[string]int{}}
}

// Add adds one board.
func (b *Boards) Add(contents *store.Contents) {
	b.all.Merge(contents)
	for _, key := range contents.ResultKeys() {
		if _, seen := b.boardOf[key]; !seen {
			b.boardOf[key] = b.count
		}
	}
	b.count++
}

// LeftOut counts the results whose players have been removed, perhaps on another board.
func (b *Boards) LeftOut() int { return b.all.ResultsOfRemoved() }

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

// Rows returns the results game by game, best first. It takes a name for each board, in the order in which they were added.
func (b *Boards) Rows(names []string, parts store.Parts, filter Filter) (rows []Row) {
	byGame := map[string][]store.Result{}
	for _, r := range b.all.Results() {
		if filter.chooses(r) {
			byGame[r.Game] = append(byGame[r.Game], r)
		}
	}
	type competitor struct {
		board     int
		player    store.PlayerID
		gameBoard string
	}
	for _, game := range slices.Sorted(maps.Keys(byGame)) {
		results, listed := byGame[game], map[competitor]bool{}
		slices.SortFunc(results, parts.Of(store.Scores, game).Compare)
		for _, r := range results {
			gameBoard, _ := store.BoardOf(r.Entry)
			who := competitor{b.boardOf[r.Key], r.Player, cmp.Or(gameBoard, ui.Textbook.ID)}
			if !filter.Best || !listed[who] {
				rows = append(rows, rowOf(r, b.all.Player(r.Player), names[who.board]))
			}
			listed[who] = true
		}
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

func rowOf(r store.Result, player store.Player, board string) Row {
	facts := factsOf(r.Entry, r.Moves)
	row := Row{ID: r.ID(), Board: textfile.Plain(board), Player: player.EnglishName(), Game: textfile.Plain(r.Game),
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
