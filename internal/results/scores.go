package results

import (
	"bytes"
	"encoding/json"
	"strings"

	"glowpop/internal/store"
)

// TopTens returns the entries of every top ten by game, best first. Each has its player's name as
// its first field. A game that this program does not know has all its entries, in the order of play.
func TopTens(results []store.Result, parts store.Parts) map[string][]json.RawMessage {
	tables := map[string][]json.RawMessage{}
	add := func(game string, r store.Result) {
		name, _ := json.Marshal(r.Player) // a text cannot fail
		fields := bytes.TrimPrefix(r.PlainFields(), []byte("{"))
		if string(fields) != "}" {
			name = append(name, ',')
		}
		tables[game] = append(tables[game], bytes.Join([][]byte{[]byte(`{"name":`), name, fields}, nil))
	}
	for _, part := range parts {
		if part.BestOnly {
			continue
		}
		for _, r := range part.Shown(results) {
			add(strings.TrimPrefix(part.Key, store.ScoresPrefix), r)
		}
	}
	for _, r := range results {
		if r.Entry == nil {
			add(store.Plain(r.Game), r)
		}
	}
	return tables
}
