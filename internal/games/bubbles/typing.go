package bubbles

import (
	"strconv"
	"strings"

	"glowpop/engine/bubbles"
	"glowpop/panel"
)

// typing is the part of "row column" that has been typed so far.
type typing string

// cell has 0 for a number that has not been typed yet.
func (t typing) cell() bubbles.Cell {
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

// isWithin reports whether the text names a cell of a board.
func (t typing) isWithin(size int) bool {
	c := t.cell()
	return min(c.Row, c.Column) >= 1 && max(c.Row, c.Column) <= size
}

// HandleKey takes "row column" and Enter.
func (s *play) HandleKey(k panel.Key) bool {
	s.animation.Stop()
	space := strings.IndexByte(string(s.typed), ' ')
	switch {
	case k >= '0' && k <= '9':
		if len(s.typed)-space <= 2 {
			s.typed += typing(rune(k))
		}
	case s.typed == "":
		return false
	case k == ' ' || k == ',' || k == '.':
		if space < 0 {
			s.typed += " "
		}
	case k == panel.Backspace:
		s.typed = s.typed[:len(s.typed)-1]
	case k == panel.Enter:
		s.enterTyped()
	default:
		s.typed = ""
		return k == panel.Escape
	}
	return true
}

func (s *play) enterTyped() {
	typed, size := s.typed, sizeOf(s.game)
	s.typed = ""
	if !typed.isWithin(size) {
		s.refuse(remark{key: "typed.range", numbers: [2]int{size}, until: s.host.Now().Add(longRemarkTime)})
		return
	}
	s.Tap(panel.Named("cell", typed.cell().Row, typed.cell().Column))
}
