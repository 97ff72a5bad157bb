// Package crowd writes the data folder of a board that has been played a lot.
package crowd

import (
	"fmt"
	"os"
	"strings"
	"time"

	"glowpop/internal/records"
	"glowpop/internal/store/schema"
)

// recordsPerFile gives files of about 2 MiB, as years of play would leave.
const recordsPerFile = 6000

// Write adds results of Colour Bubbles to a folder, with each size and player equally often. Each player also
// has two saved games. The first player is playing. Boards with different names share no id.
func Write(dir, board string, results, players int) error {
	w := &writer{dir: dir, set: records.Set{}, err: os.MkdirAll(dir, 0o755)}
	id := func(kind string, n int) string { return fmt.Sprintf("%s%s%010d", board, kind, n) }
	player := func(n int) schema.PlayerID { return schema.PlayerID(id("p", n%players)) }
	w.add(schema.Current, 1, player(0))
	for i := range players {
		w.add(schema.Player+string(player(i)), 1, schema.PlayerValue{Name: fmt.Sprint("Player", i), Emblem: i % 70})
		w.add(schema.Seen+string(player(i)), players-i, true)
		w.add(schema.SavedGame+id("b", i), 1, schema.SavedGameValue{Player: player(i), Game: "bubbles", State: []byte(`{"size":10,"deal":501958,"moves":"iafafe","played":3}`)})
		w.add(schema.SavedGame+id("m", i), 1, schema.SavedGameValue{Player: player(i), Game: "memory", State: []byte(`{"level":3,"interval_ms":1200}`)})
	}
	for i := range results {
		size := 10 + i%11
		w.add(schema.Result+id("r", i), i, schema.ResultValue{
			Player: player(i), Season: id("s", i/10), Number: int64(1 + i%10), Time: time.Date(2030, 1, 31, 12, 0, 0, 0, time.UTC), Game: "bubbles",
			Fields: fmt.Appendf(nil, `{"score":%d,"size":%d,"deal":%d,"assisted":false}`, 1+i*7919%5000, size, 1+i), Moves: strings.Repeat("ab", size*size/4),
		})
	}
	w.flush()
	return w.err
}

type writer struct {
	dir string
	set records.Set
	err error // the first one
}

func (w *writer) add(key string, stamp int, value any) {
	w.set.Add(records.New(key, int64(stamp), value))
	if len(w.set) == recordsPerFile {
		w.flush()
	}
}

func (w *writer) flush() {
	if w.err == nil {
		w.err = os.WriteFile(w.dir+"/records-"+records.NewID()+records.Extension, records.Text(w.set), 0o644)
	}
	clear(w.set)
}
