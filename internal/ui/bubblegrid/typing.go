package bubblegrid

import (
	"strconv"
	"strings"

	"glowpop/engine/bubbles"
	"glowpop/panel"
)

// Typing is the part of "row column" that has been typed so far.
type Typing string

// Cell has 0 for a number that has not been typed yet.
func (t Typing) Cell() bubbles.Cell {
	row, column, _ := strings.Cut(string(t), " ")
	return bubbles.Cell{Row: numberOf(row), Column: numberOf(column)}
}

// numberOf is called in every frame. It does not pass "" to strconv, whose error would be an allocation.
func numberOf(digits string) (n int) {
	if digits != "" {
		n, _ = strconv.Atoi(digits)
	}
	return n
}

// Aim returns the typed cell, or the zero cell if that is not on a board.
func (t Typing) Aim(size int) bubbles.Cell {
	if c := t.Cell(); min(c.Row, c.Column) >= 1 && max(c.Row, c.Column) <= size {
		return c
	}
	return bubbles.Cell{}
}

// HandleKey takes "row column". Enter then moves the focus to that cell, and is not taken, so it taps
// the cell as any Enter would. If the board has no such cell, Enter is refused.
func (t *Typing) HandleKey(k panel.Key, size int, focus func(panel.ID)) (taken, isRefused bool) {
	typed := *t
	space := strings.IndexByte(string(typed), ' ')
	switch {
	case k >= '0' && k <= '9':
		if len(typed)-space <= 2 {
			*t += Typing(rune(k))
		}
	case typed == "":
		return false, false
	case k == ' ' || k == ',' || k == '.':
		if space < 0 {
			*t += " "
		}
	case k == panel.Backspace:
		*t = typed[:len(typed)-1]
	case k == panel.Enter && typed.Aim(size) != bubbles.Cell{}:
		*t = ""
		focus(ZoneOf(typed.Cell()))
		return false, false
	case k == panel.Enter:
		*t = ""
		return true, true
	default:
		*t = ""
		return k == panel.Escape, false
	}
	return true, false
}
