package results

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"

	"glowpop/internal/rules/practice"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// Rounds returns a line of headings, and then a line for each round of the rows that are sessions of Practice.
func Rounds(rows []Row) [][]string {
	lines := [][]string{{"id", "time", "board", "player", "played_on", "in_order", "round", "lamps", "right", "seconds"}}
	for _, row := range rows {
		var session struct {
			shell.OnBoard
			InOrder bool             `json:"in_order"`
			Rounds  []practice.Round `json:"rounds"`
		}
		if row.Game != "practice" || json.Unmarshal(row.Entry, &session) != nil {
			continue
		}
		for _, r := range session.Rounds {
			lines = append(lines, []string{row.ID, row.Time, row.Board, row.Player, cmp.Or(session.Board, ui.Textbook.ID), yesOrNo(session.InOrder),
				strconv.Itoa(r.Number), strconv.Itoa(r.Lamps), yesOrNo(r.Right), fmt.Sprintf("%.1f", float64(r.MS)/1000)})
		}
	}
	return lines
}
