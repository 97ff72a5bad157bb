package pilot

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"glowpop/internal/app"
	"glowpop/internal/results"
	"glowpop/internal/store"
	"glowpop/internal/testrig/ramdisk"
)

// Stored is what the games keep, spelled out as the manual has it, and not as the games do.
type Stored struct {
	Scores struct {
		Bubbles []BubblesScore `json:"bubbles,omitempty"`
		Memory  []MemoryScore  `json:"memory,omitempty"`
	} `json:"scores"`
	Games struct {
		Bubbles *BubblesGame `json:"bubbles,omitempty"`
		Memory  *MemoryGame  `json:"memory,omitempty"`
	} `json:"games"`
}

// BubblesScore is a finished game of Colour Bubbles.
type BubblesScore struct {
	Name     string `json:"name"`
	Score    int    `json:"score"`
	Size     int    `json:"size"`
	Deal     int    `json:"deal"`
	Assisted bool   `json:"assisted"`
}

// MemoryScore is a finished game of Memory Master.
type MemoryScore struct {
	Name       string `json:"name"`
	Levels     int    `json:"levels"`
	IntervalMS int    `json:"interval_ms"`
	InOrder    bool   `json:"in_order"`
}

// BubblesGame is a saved game of Colour Bubbles.
type BubblesGame struct {
	Player string `json:"player"`
	Size   int    `json:"size"`
	Deal   int    `json:"deal"`
	Moves  Moves  `json:"moves,omitempty"`
	Played int    `json:"played"`
	Hints  Moves  `json:"hints,omitempty"`
}

// MemoryGame is a saved game of Memory Master.
type MemoryGame struct {
	Level      int  `json:"level"`
	IntervalMS int  `json:"interval_ms"`
	InOrder    bool `json:"in_order,omitempty"`
}

// Moves has a row and a column for each move.
type Moves [][2]int

// UnmarshalJSON reads two letters for each move.
func (m *Moves) UnmarshalJSON(text []byte) error {
	for pair := range slices.Chunk(bytes.Trim(text, `"`), 2) {
		*m = append(*m, [2]int{int(pair[0]-'a') + 1, int(pair[1]-'a') + 1})
	}
	return nil
}

// Parts returns what the built-in games save.
func Parts() store.Parts { return app.Parts(app.Games(app.Options{})) }

// StoredIn returns the games' data in a state.
func StoredIn(state store.State) Stored {
	games := map[string]json.RawMessage{}
	for _, name := range []string{"bubbles", "memory"} {
		games[name] = state.Values[store.OwnedKey("games."+name, state.Player())].JSON
	}
	return convert[Stored](map[string]any{"scores": results.TopTens(state.Results, Parts()), "games": games})
}

// State returns a state that holds the data, and nothing else.
func (s Stored) State() store.State {
	text := convert[json.RawMessage](s)
	return StateOf(string(text[1 : len(text)-1]))
}

// StateOf returns the state in a file of version 2, which is short to write. Give only its members.
func StateOf(members string) store.State {
	folder := ramdisk.New(map[string]string{"glowpop.json": `{"version":2,` + members + `}`})
	s, err := store.Read(folder, Parts(), func(err error) { panic(err) })
	if err != nil {
		panic(err)
	}
	return s.State
}

// StateWith returns a state that has only settings.
func StateWith(settings store.Settings) (state store.State) {
	state.SetSettings(settings)
	return state
}

// ValueIn returns the JSON of a key, or "" if it has none. The current player's own value comes first.
func ValueIn(state store.State, key string) string {
	return cmp.Or(string(state.Values[store.OwnedKey(key, state.Player())].JSON), string(state.Values[key].JSON))
}

// GamesIn counts the saved games.
func GamesIn(state store.State) (n int) {
	for key, v := range state.Values {
		if strings.HasPrefix(key, store.GamesPrefix) && v.JSON != nil {
			n++
		}
	}
	return n
}

func convert[To, From any](from From) (to To) {
	text, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(text, &to)
	}
	if err != nil {
		panic(err)
	}
	return to
}
