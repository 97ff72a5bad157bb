package store_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"glowpop/internal/store"
)

// These tests have a small game of their own, called Taps.

type entry struct {
	Score int `json:"score"`
}

func (e entry) RankingScore() int { return e.Score }
func (e entry) Class() int        { return 0 }

// star is the result of a puzzle.
type star struct{ Puzzle, Stars int }

func (s star) RankingScore() int { return s.Stars }
func (s star) Class() int        { return s.Puzzle }

type saved struct {
	Game  int `json:"game"`
	Moves int `json:"moves"`
}

func (g saved) Untouched() bool { return g.Moves == 0 }

func (g saved) Check() error {
	if g.Moves < 0 {
		return errors.New("too few moves")
	}
	return nil
}

// seen has a bit for each help page.
type seen int

func (s seen) Merge(newer seen) seen { return s | newer }

func beats(a, b store.Entry) bool { return a.RankingScore() > b.RankingScore() }

const savedKey = "games.Taps"

var (
	table = store.Part{Key: "scores.Taps", Parse: store.Parse[entry], Beats: beats}
	stars = store.Part{Key: "scores.stars", Parse: store.Parse[star], Beats: beats, BestOnly: true}
	parts = store.NewParts(table, stars, store.Part{Key: savedKey, Parse: store.Parse[saved]},
		store.Part{Key: "progress.seen", Parse: store.Parse[seen], Join: store.JoinOf[seen]()})
)

// fataler is a *testing.T or a *rapid.T.
type fataler interface {
	Helper()
	Fatalf(string, ...any)
}

// game uses a store as the shell does.
type game struct {
	t fataler
	*store.Store
	state    store.State
	warnings []string
}

// open does not save, and so has not read the results yet.
func open(t fataler, folder store.Folder) *game {
	t.Helper()
	g := &game{t: t}
	var err error
	g.Store, g.state, err = store.Open(folder, parts, func(err error) { g.warnings = append(g.warnings, err.Error()) })
	if err != nil {
		t.Fatalf("%v", err)
	}
	return g
}

func start(t fataler, folder store.Folder) *game {
	t.Helper()
	g := open(t, folder)
	g.mustSave()
	return g
}

func (g *game) save() error {
	g.Note(g.state)
	for {
		err := g.Save()
		g.state = g.Merge(g.state)
		if !errors.Is(err, store.ErrUnmerged) {
			return err
		}
	}
}

func (g *game) mustSave() {
	g.t.Helper()
	if err := g.save(); err != nil {
		g.t.Fatalf("%v", err)
	}
}

func (g *game) set(key string, value any) {
	if game, ok := value.(saved); ok {
		g.state.SetGame(key, g.state.GameID(key), game)
	} else {
		g.state.Set(key, value)
	}
	g.Note(g.state)
}

// finish ends the saved game, if there is one. It does not save.
func (g *game) finish(player string, score int) (id string) {
	id = g.state.GameID(savedKey)
	if id == "" {
		id = store.NewID()
	}
	g.state.Set(savedKey, nil)
	g.state.Add(store.Result{ID: id, Game: "Taps", Player: store.Name(player), Entry: entry{score}})
	g.Note(g.state)
	return id
}

func readAll(t fataler, folder store.Folder) store.Snapshot {
	t.Helper()
	s, _ := store.ReadAll(folder, parts, func(error) {}) // a power cut may have torn its only line
	return s
}

// ranked lists a top ten, as in "a5 b3".
func ranked(results []store.Result) string {
	var words []string
	for _, r := range table.Shown(results) {
		words = append(words, fmt.Sprint(r.Player, r.Entry.RankingScore()))
	}
	return strings.Join(words, " ")
}

func mustRank(t *testing.T, folder store.Folder, want string) {
	t.Helper()
	s, err := store.Read(folder, parts, func(err error) { t.Error(err) })
	if got := ranked(s.Results); err != nil || got != want {
		t.Fatalf("the folder ranks %q, want %q (%v)", got, want, err)
	}
}

func resultLine(id string, order int, player string, score int) string {
	return fmt.Sprintf(`{"id":%q,"order":%d,"game":"taps","player":%q,"entry":{"score":%d}}`+"\n", id, order, player, score)
}

// namesIn returns the names that contain a text.
func namesIn(folder store.Folder, text string) []string {
	names, _ := folder.List()
	return slices.DeleteFunc(names, func(name string) bool { return !strings.Contains(name, text) })
}
