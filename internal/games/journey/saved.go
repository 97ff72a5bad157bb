package journey

import (
	"fmt"

	"glowpop/internal/rules/journey"
	"glowpop/internal/shell"
)

// These are the parts that the game saves. A saved game is checked when it is resumed, because the
// check needs the map.
const (
	saved      shell.Saved[savedGame] = "journey"
	scores     shell.Table[score]     = "journey"
	lessonDone shell.Personal[bool]   = "journey-moved" // a player has tapped a stop, and needs no lesson
)

// savedGame is a game in progress.
type savedGame struct {
	journey.Game
	shell.OnBoard
}

// score returns the entry for a game that ends here.
func (g savedGame) score() score { return score{g.Score(), g.OnBoard} }

// score is a finished game.
type score struct {
	Length int `json:"length"` // of the longest route that was tapped back
	shell.OnBoard
}

func (s score) Beats(other score) bool { return s.Length > other.Length }
func (s score) Class() int             { return 0 }
func (s score) RankingScore() int      { return s.Length }

func (s score) Check() error {
	if s.Length != 0 && s.Length < journey.FirstLength {
		return fmt.Errorf(`the entry needs a "length" of 0, or of at least %d`, journey.FirstLength)
	}
	return s.CheckBoard()
}

// resetVisitor ranks the route that a visitor had tapped back before leaving.
func resetVisitor(host *shell.Host) {
	if game, ok := saved.Get(host); ok && game.Score() > 0 {
		scores.Finish(host, saved, game.score())
	}
}
