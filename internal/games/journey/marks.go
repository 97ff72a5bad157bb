package journey

import (
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// marks has the stops that were tapped, and the mistake if there was one.
type marks struct {
	tapped        []int
	wrong, missed []int // one each, or none
}

// lamps lights only the latest stop, so that a stop that is visited twice visibly lights twice.
func (m *marks) lamps() (l citymap.Lamps) {
	for _, v := range m.tapped {
		l[v].Passed = true
	}
	n := len(m.tapped)
	if n > 0 {
		l[m.tapped[n-1]].Sprite, l[m.tapped[n-1]].Number = "lamp-on", n
	}
	m.markMistake(&l)
	return l
}

func (m *marks) markMistake(l *citymap.Lamps) {
	for _, v := range m.wrong {
		l[v].Sprite, l[v].Number = "lamp-wrong", 0
	}
	for _, v := range m.missed {
		l[v].Sprite, l[v].Number = "lamp-missed", len(m.tapped)+1
	}
}

func (m *marks) trace(state *panel.TraceState) {
	state.Set("wrong", m.wrong)
	state.Set("missed", m.missed)
}
