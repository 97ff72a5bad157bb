package app

import (
	"fmt"

	"glowpop/internal/shell"
	"glowpop/internal/store"
)

// Parts returns everything that the games save, so that the store can check it. It panics if two
// games claim the same key, because each would destroy the other's data.
func Parts(games []*shell.Game) store.Parts {
	parts, owners := store.Parts{}, map[string]string{}
	for _, game := range games {
		for _, part := range game.Parts {
			path := part.StorePart().Path()
			if owner, taken := owners[path]; taken {
				panic(fmt.Sprintf("the games %q and %q both save %s; give one of them another key", owner, game.ID, path))
			}
			parts[path], owners[path] = part.StorePart(), game.ID
		}
	}
	return parts
}
