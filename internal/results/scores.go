package results

import (
	"bytes"
	"encoding/json"
	"slices"

	"glowpop/internal/records"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/textfile"
)

// TopTens returns the entries of every top ten by game. They come board by board, best first. Each has its player's name as its first field.
func TopTens(s *store.Store, parts store.Parts) map[string][]json.RawMessage {
	tables := map[string][]json.RawMessage{}
	for _, game := range s.RankedGames() {
		part, key := parts.Of(store.Scores, game), textfile.Plain(game)
		part.Name = game // even if this program does not know it
		var best []store.Result
		shell.ForEachBoard(s, game, func(string) { best = append(best, s.Best(part)...) })
		for _, r := range best {
			name, fields := records.Encode(s.Player(r.Player).EnglishName()), bytes.TrimPrefix(r.PlainFields(), []byte("{"))
			if string(fields) != "}" {
				name = append(name, ',')
			}
			tables[key] = append(tables[key], slices.Concat([]byte(`{"name":`), name, fields))
		}
	}
	return tables
}
