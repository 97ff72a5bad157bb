package journey

import (
	"fmt"

	"glowpop/internal/rules/journey"
	"glowpop/internal/shell"
)

// These are the parts that the game saves. A saved game is checked when it is resumed, because the
// check needs the map.
const (
	saved  shell.Saved[journey.Game] = "journey"
	scores shell.Table[score]        = "journey"
)

// score is a finished game.
type score struct {
	Name   shell.Name `json:"name"`
	Length int        `json:"length"` // of the longest route that was tapped back
}

func (s score) Beats(other score) bool { return s.Length > other.Length }
func (s score) Class() int             { return 0 }
func (s score) Qualifies() bool        { return s.Length > 0 }

func (s score) Check() error {
	if s.Length < journey.FirstLength {
		return fmt.Errorf(`the entry of %.20q needs a "length" of at least %d`, s.Name, journey.FirstLength)
	}
	return nil
}
