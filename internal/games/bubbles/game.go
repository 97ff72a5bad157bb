// Package bubbles is Colour Bubbles, with its three modes: the classic game, the daily deal and the
// puzzles. They all use one screen, [play], and a [mode] has what differs between them.
package bubbles

import (
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/daily"
	"glowpop/internal/shell"
)

// Game returns Colour Bubbles. The solver gets hintTime to find a hint. Tests pass 0, and hints and
// par then use only the solver's quick first pass.
func Game(hintTime time.Duration) *shell.Game {
	return &shell.Game{
		ID:           "bubbles",
		Title:        "bubbles",
		Parts:        []shell.Part{savedClassic, scores, lastSize, assisted, shownLines, savedDaily, daysPlayed, savedPuzzle, starsWon},
		Tiles:        func(host *shell.Host) []shell.Tile { return session{host, hintTime}.tiles() },
		Rankings:     rankings,
		NewDemo:      newDemo,
		ResetVisitor: resetVisitor,
		Preload:      preload,
	}
}

// session is what the game's screens share.
type session struct {
	host     *shell.Host
	hintTime time.Duration
}

func (s session) tiles() []shell.Tile {
	tiles := []shell.Tile{s.classicTile(), s.puzzlesTile()}
	if daily.Plausible(s.host.Today()) {
		tiles = append(tiles, s.dailyTile())
	}
	return tiles
}

// resetVisitor resets only the size. Stars and days played stay, as the scores do.
func resetVisitor(host *shell.Host) {
	if lastSize.Get(host) > bubbles.MinSize {
		lastSize.Set(host, bubbles.MinSize, shell.Move)
	}
}
