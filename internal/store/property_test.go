package store_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"glowpop/internal/store"
	"glowpop/internal/testrig/ramdisk"
)

// world is two boards, the backups that have been taken of them, and what should be on them.
type world struct {
	t       *testing.T
	random  *rand.Rand
	boards  [2]*board
	backups []backup
	games   int // each game has a number, which becomes its score
	history []string
}

// names holds the latest name of each finished game, by its number. A later name is a longer one.
type names map[int]string

func (n names) add(other names) {
	for game, name := range other {
		n[game] = max(n[game], name)
	}
}

type board struct {
	card     *ramdisk.Folder
	game     *game // nil while it is switched off
	finished names
	last     string // the id of the last result
}

type backup struct {
	files    map[string]string
	finished names
}

func TestEachFinishedGameIsThereExactlyOnceWhateverHappens(t *testing.T) {
	seeds := uint64(60)
	if runtime.GOARCH == "arm" { // which is emulated
		seeds = 5
	}
	for seed := range seeds {
		w := &world{t: t, random: rand.New(rand.NewPCG(seed, 3)), history: []string{fmt.Sprint("seed ", seed)}}
		for i := range w.boards {
			w.boards[i] = &board{card: ramdisk.New(nil), finished: names{}}
		}
		for range 150 {
			b := w.boards[w.random.IntN(2)]
			w.step(b)
			w.check(b)
		}
	}
}

func (w *world) step(b *board) {
	actions := []string{"move", "move", "move", "finish", "finish", "finish", "new", "rename", "save", "clear", "stop", "kill", "cut", "backup", "restore", "import"}
	action := actions[w.random.IntN(len(actions))]
	w.history = append(w.history, fmt.Sprint(action, slices.Index(w.boards[:], b)))
	switch action {
	case "backup":
		w.backups = append(w.backups, backup{b.card.Files(), maps.Clone(b.finished)})
	case "restore", "import":
		w.restore(b, action == "import")
	case "kill":
		b.card, b.game = ramdisk.New(b.card.Files()), nil
	case "cut", "stop":
		if b.game != nil { // only what was shown as saved must survive a cut
			b.game.mustSave()
		}
		b.card, b.game = ramdisk.New(b.card.AfterPowerCut(w.random)), nil
	default:
		if b.game == nil {
			b.game, b.last = start(w.t, b.card), ""
		}
		w.play(b, action)
	}
}

func (w *world) restore(b *board, byImport bool) {
	if len(w.backups) == 0 {
		return
	}
	from := w.backups[w.random.IntN(len(w.backups))]
	b.finished.add(from.finished)
	if !byImport {
		b.card.CopyIn(from.files)
	} else if _, err := store.Import(b.card, parts, readAll(w.t, ramdisk.New(from.files)), func(error) {}); err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) play(b *board, action string) {
	g := b.game
	current, _ := store.Get[saved](&g.state, savedKey)
	if current.Untouched() {
		w.games++
		current.Game = w.games
	}
	switch action {
	case "move":
		g.set(savedKey, saved{current.Game, current.Moves + 1})
	case "new":
		g.state.Set(savedKey, nil)
		g.set(savedKey, saved{})
	case "finish":
		b.last = g.finish("a", current.Game)
		b.finished.add(names{current.Game: "a"})
		g.mustSave()
	case "rename":
		if i := slices.IndexFunc(g.state.Results, func(r store.Result) bool { return r.ID == b.last }); i >= 0 {
			r := g.state.Results[i]
			g.state.Rename(r.ID, r.Player+"a")
			b.finished.add(names{r.Entry.RankingScore(): string(r.Player) + "a"})
			g.mustSave()
		}
	case "clear":
		g.state.ClearScores(table)
		fallthrough
	case "save":
		g.mustSave()
	}
}

func (w *world) check(b *board) {
	got := names{}
	all := readAll(w.t, b.card).All()
	for _, r := range all {
		got[r.Entry.RankingScore()] = string(r.Player)
	}
	if len(all) != len(got) || !maps.Equal(got, b.finished) {
		w.t.Fatalf("after %v\nthere are %d results: %v\nwant %v", w.history, len(all), got, b.finished)
	}
	if w.random.IntN(4) > 0 {
		return
	}
	next := start(w.t, ramdisk.New(b.card.Files()))
	if game, _ := store.Get[saved](&next.state, savedKey); b.finished[game.Game] != "" {
		w.t.Fatalf("after %v\ngame %d is finished, and is saved", w.history, game.Game)
	}
}
