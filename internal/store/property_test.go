package store_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/records"
	"glowpop/internal/store"
	"glowpop/internal/store/schema"
	"glowpop/internal/testrig/ramdisk"
)

// world is three boards, the backups that have been taken of them, and what should be on them.
type world struct {
	t       *testing.T
	random  *rand.Rand
	boards  [3]*board
	backups []backup
	clock   int
	runOf   map[int]*game // the run that made each result and each saved game
	history []string
}

type board struct {
	*game
	card  *ramdisk.Folder
	model model
}

type backup struct {
	files map[string]string
	model model
}

var actions = strings.Fields(`move move move move finish finish finish finish abandon new choose choose rename join remove give
	volume clear home kill cut backup backup copy copy import import mount`)

func TestThreeFoldersFollowTheModelWhateverHappens(t *testing.T) {
	seeds := uint64(30)
	if testing.Short() || runtime.GOARCH == "arm" { // ARM is emulated
		seeds = 2
	}
	for seed := range seeds {
		w := &world{t: t, random: rand.New(rand.NewPCG(seed, 3)), runOf: map[int]*game{}, history: []string{fmt.Sprint("seed ", seed)}}
		for i := range w.boards {
			w.boards[i] = &board{model: model{}}
			w.restart(w.boards[i], nil)
		}
		for range 200 {
			i, action := w.random.IntN(len(w.boards)), pick(w, actions)
			w.history = append(w.history, fmt.Sprint(action, i))
			w.step(w.boards[i], action)
			w.check(w.boards[i])
		}
		w.mergeAllInEachOrder()
	}
}

func pick[T any](w *world, choices []T) T { return choices[w.random.IntN(len(choices))] }

func (w *world) restart(b *board, files map[string]string) {
	b.card = ramdisk.New(files)
	b.game = start(w.t, b.card)
	b.Now = func() time.Time { return time.Unix(int64(w.clock), 0) }
}

// note must be called before the store makes the change, so that the clock is later than every earlier one.
func (w *world) note(b *board, e event) {
	w.clock++
	b.model[w.clock] = e
}

func (w *world) step(b *board, action string) {
	switch action {
	case "home":
		b.home()
	case "kill":
		w.restart(b, b.card.Files())
	case "cut":
		if err := b.Sync(); err != nil {
			w.t.Fatal(err)
		}
		w.restart(b, b.card.AfterPowerCut(w.random))
	case "backup":
		w.backups = append(w.backups, backup{b.card.Files(), maps.Clone(b.model)})
	case "copy", "import", "mount":
		if len(w.backups) > 0 {
			w.merge(b, pick(w, w.backups), action)
		}
	case "volume":
		settings := b.Settings()
		settings.Volume = new(1 + (b.model.facts().volume+w.random.IntN(99))%100)
		w.note(b, event{kind: "volume", number: *settings.Volume})
		b.SetSettings(settings)
	case "clear":
		w.note(b, event{kind: "clear", cleared: w.withEarlierOfTheirRuns(b.model.facts().results())})
		b.ClearScores()
	case "move", "finish", "abandon":
		w.play(b, action)
	default:
		w.changePlayers(b, action)
	}
	b.settle()
}

// withEarlierOfTheirRuns matters only for a result that was removed with its player, and was given away elsewhere.
func (w *world) withEarlierOfTheirRuns(scores []int) (all []int) {
	for score, run := range w.runOf {
		if slices.ContainsFunc(scores, func(later int) bool { return later >= score && w.runOf[later] == run }) {
			all = append(all, score)
		}
	}
	return all
}

func (w *world) merge(b *board, from backup, how string) {
	for time, e := range from.model {
		if how != "import" || e.kind != "volume" {
			b.model[time] = e
		}
	}
	switch how {
	case "import":
		b.home() // in RAM there is no lock to keep the command from tidying a log that is in use
		importInto(w.t, b.card, from.files)
	case "mount":
		b.card.Mount(from.files)
	default:
		b.card.CopyIn(from.files)
	}
	b.home()
}

func (w *world) addPlayer(b *board) {
	w.clock++
	name := fmt.Sprintf("p%dq", w.clock)
	p := b.AddPlayer(name)
	b.model[w.clock] = event{kind: "name", player: p.ID, name: name}
	b.Choose(p)
	b.settle()
}

func (w *world) play(b *board, action string) {
	if b.Current().Name == "" {
		w.addPlayer(b)
	}
	game := b.savedGame()
	if game.Game != 0 && (action != "move" || w.runOf[game.Game] != b.game) {
		w.note(b, event{kind: "end", number: game.Game, moves: game.Moves})
		game.Game = 0
	}
	switch action {
	case "move":
		if game.Game == 0 {
			game.Game, w.runOf[w.clock+1] = w.clock+1, b.game
		}
		game.Moves++
		w.note(b, event{kind: "save", player: b.Current().ID, number: game.Game, moves: game.Moves})
		b.SaveGame(games, game)
	case "finish":
		w.note(b, event{kind: "result", player: b.Current().ID, number: w.clock + 1})
		w.runOf[w.clock] = b.game
		b.Finish(table, games, store.Ending{Entry: entry{w.clock}})
	default:
		b.RemoveGame(games)
	}
}

func (w *world) changePlayers(b *board, action string) {
	players, f := b.Recent(), b.model.facts()
	if action == "new" || len(players) < 2 {
		w.addPlayer(b)
		return
	}
	p, other := pick(w, players), pick(w, players)
	switch {
	case action == "choose":
		w.clock++
		b.Choose(p)
	case action == "rename":
		name := fmt.Sprintf("r%dq", w.clock)
		w.note(b, event{kind: "name", player: p.ID, name: name})
		b.Rename(p, name)
	case action == "join" && p != other:
		w.note(b, event{kind: "join", player: p.ID, other: other.ID})
		b.Join(p, other)
	case action == "remove":
		for id := range f.names {
			if f.who(id) == p.ID {
				w.note(b, event{kind: "remove", player: id})
			}
		}
		b.Remove(p)
	case action == "give" && len(f.results()) > 0:
		result := pick(w, read(w.t, b.card.Files()).Results())
		w.note(b, event{kind: "result", player: p.ID, number: result.Entry.RankingScore()})
		b.Give(result.Key, p)
	}
}

// outcomeOf takes the lists from the files, and the rest from what a running game has in memory.
func outcomeOf(g *game, contents *store.Contents) (o outcome) {
	for _, p := range g.Recent() {
		o.Players = append(o.Players, fmt.Sprint(p.ID, " ", p.Name))
	}
	for _, r := range contents.Results() {
		o.Results = append(o.Results, fmt.Sprint(r.Entry.RankingScore(), " ", r.Player))
	}
	for key, r := range contents.Set {
		if strings.HasPrefix(key, schema.SavedGame) && r.Value != nil {
			o.Saves = append(o.Saves, fmt.Sprint(records.Decode[saved](records.Decode[schema.SavedGameValue](r.Value).State)))
		}
	}
	o.TopTen = g.ranked()
	if volume := g.Settings().Volume; volume != nil {
		o.Volume = *volume
	}
	o.sort()
	return o
}

// check compares both the running game and the next start with the model.
func (w *world) check(b *board) {
	f, files := b.model.facts(), b.card.Files()
	contents, next := read(w.t, files), start(w.t, ramdisk.New(files))
	for _, g := range []*game{b.game, next} {
		if diff := cmp.Diff(f.outcome(), outcomeOf(g, contents)); diff != "" || len(g.warnings) > 0 {
			w.t.Fatalf("after %v, with the warnings %q:\n%s", w.history, g.warnings, diff)
		}
	}
	var own []saved
	for _, save := range f.unfinished() {
		if f.who(save.player) == next.Current().ID {
			own = append(own, saved{save.number, save.moves})
		}
	}
	if resumed := next.savedGame(); len(own) > 0 && !slices.Contains(own, resumed) || len(own) == 0 && resumed != (saved{}) {
		w.t.Fatalf("after %v\nit resumes %v, of %v", w.history, resumed, own)
	}
	text := strings.Join(slices.Collect(maps.Values(files)), "")
	for _, e := range b.model {
		if e.kind == "name" && f.removed[e.player] && strings.Contains(text, `"`+e.name+`"`) {
			w.t.Fatalf("after %v\na file has the removed name %s", w.history, e.name)
		}
	}
}

// mergeAllInEachOrder copies the three folders into a new one, in each of the six orders.
func (w *world) mergeAllInEachOrder() {
	for _, order := range []string{"012", "021", "102", "120", "201", "210"} {
		all := &board{model: model{}}
		w.restart(all, nil)
		for _, i := range order {
			from := w.boards[i-'0']
			w.merge(all, backup{from.card.Files(), from.model}, "copy")
		}
		w.check(all)
	}
}
