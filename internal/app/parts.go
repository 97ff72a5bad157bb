package app

import (
	"fmt"
	"strings"

	"glowpop/internal/shell"
	"glowpop/internal/store"
)

// Parts returns everything that the games save, so that the store can check it. It panics if two
// games claim the same key, because each would destroy the other's data.
func Parts(games []*shell.Game) store.Parts {
	var parts []store.Part
	owners := map[string]string{}
	for _, game := range games {
		for _, part := range game.Parts {
			key := strings.ToLower(part.Path())
			if owner, taken := owners[key]; taken {
				panic(fmt.Sprintf("the games %q and %q both save %s; give one of them another key", owner, game.ID, part.Path()))
			}
			owners[key] = game.ID
			parts = append(parts, part.StorePart())
		}
	}
	return store.NewParts(parts...)
}
