package codec

import (
	"slices"
	"strings"
)

// Sound goes from the DAC, which turns samples into a voltage, to the output sockets. On some
// codecs it passes through a mix, where it meets the inputs:
//
//	DAC ── shared gates ──┬──────── direct ────────┬── a socket's gates ── socket
//	                      └─ intoMix ── outOfMix ──┘
//
// role is a control's place in that picture.
type role int

const (
	// A gate stops the sound when it is closed. It is shared, unless it belongs to a socket.
	gate role = iota
	direct
	intoMix
	outOfMix
	// A selector chooses what a socket plays: the DAC, a mix, or something else.
	selector
)

// part is a control on the playback path.
type part struct {
	Control
	meaning
	role role
}

// path is all the parts of one card.
type path []part

func pathOf(controls []Control) (p path) {
	has := func(found func(Control) bool) bool { return slices.ContainsFunc(controls, found) }
	// "Line" is an input, unless the input has another name (ALC5623) or the DAC feeds it (TLV320AIC3x).
	lineIsOutput := has(func(c Control) bool { return c.Name == "LineIn Capture Volume" || c.Name == "Line DAC Playback Volume" })
	// If a socket can choose between the DAC and "Mixer", the plain DAC switch only feeds that mixer.
	dacFeedsMix := has(func(c Control) bool { return slices.Contains(c.Items, "DAC") && slices.Contains(c.Items, "Mixer") })
	for _, c := range controls {
		name := c.Name
		if lineIsOutput {
			name = strings.Replace(name, "Line Playback", "Speaker Playback", 1)
		}
		if dacFeedsMix && name == "DAC Playback Switch" {
			name = "Mixer " + name
		}
		if found, ok := partOf(c, name); ok {
			p = append(p, found)
		}
	}
	p.placeMaster()
	return p
}

func partOf(c Control, name string) (part, bool) {
	m, ok := readName(name)
	p := part{c, m, gate}
	switch {
	case !ok || len(c.Values) == 0 || c.isTrim() || !m.dac && !m.master && !m.playback && m.socket == "":
		return p, false
	case c.Kind == Choice:
		p.role = selector
		return p, m.socket != "" && p.bestItem() >= 0
	case c.Kind == Volume:
	case m.socket != "" && m.dac:
		p.role = direct
	case m.socket != "" && m.mix:
		p.role = outOfMix
	case m.mix:
		p.role = intoMix
	}
	return p, true
}

// placeMaster decides what Master is. Where there is a speaker or a line out, it is a shared gate
// before them. Otherwise, as in AC'97, it is the main socket itself, beside the headphones.
func (p path) placeMaster() {
	if p.has(func(q part) bool { return q.socket != "" && q.socket != "headphone" && !q.isPin() }) {
		return
	}
	for i := range p {
		if p[i].master {
			p[i].socket = "speaker"
		}
	}
}

// isPin reports whether it is a plain switch, such as "Speaker Switch". That is usually the board's
// own amplifier, which plays what one of the codec's sockets gives it.
func (p part) isPin() bool { return p.Kind == Switch && p.role == gate && !p.playback }

// item says where one value of a selector takes the sound from. For an input, both are false.
func (p part) item(value int) (fromDAC, fromMix bool) {
	if value < 0 || value >= len(p.Items) {
		return false, false
	}
	m, ok := readName(p.Items[value])
	return ok && m.dac, ok && m.mix && !m.dac
}

// bestItem returns the value of a selector that is nearest to the DAC, or -1 if none leads there.
func (p part) bestItem() int {
	best, bestRank := -1, 0
	for value, name := range p.Items {
		m, _ := readName(name)
		rank := 0
		switch fromDAC, fromMix := p.item(value); {
		case fromDAC:
			rank = 3
		case fromMix && m.socket == p.socket:
			rank = 2
		case fromMix:
			rank = 1
		}
		if rank > bestRank {
			best, bestRank = value, rank
		}
	}
	return best
}

func (p part) isOpen() bool {
	if p.role != selector {
		return p.isUp()
	}
	fromDAC, fromMix := p.item(p.Values[0])
	return fromDAC || fromMix
}

// isTwinOf reports whether two parts are the same, or the left and the right of one thing.
func (p part) isTwinOf(other part) bool {
	return p.Name == other.Name || p.rest == other.rest && (p.left || p.right)
}

func (p path) has(found func(part) bool) bool { return slices.ContainsFunc(p, found) }

// of returns the parts that have a role at a socket.
func (p path) of(socket string, r role) path {
	return slices.DeleteFunc(slices.Clone(p), func(q part) bool { return q.socket != socket || q.role != r })
}

// allOpen reports whether sound passes parts that follow each other. Of a left and a right, one is enough.
func (p path) allOpen() bool {
	return !p.has(func(q part) bool {
		return !p.has(func(twin part) bool { return twin.isTwinOf(q) && twin.isOpen() })
	})
}

// anyOpen reports whether sound passes parts that lie side by side. With none, there is a plain wire.
func (p path) anyOpen() bool { return len(p) == 0 || p.has(part.isOpen) }

// reaches reports whether the sound that has passed the shared gates comes out of a socket.
func (p path) reaches(socket string) bool {
	selectors, directs, outs := p.of(socket, selector), p.of(socket, direct), p.of(socket, outOfMix)
	if !p.of(socket, gate).allOpen() || !selectors.allOpen() {
		return false
	}
	selectsDAC := selectors.has(func(q part) bool {
		fromDAC, _ := q.item(q.Values[0])
		return fromDAC
	})
	if selectsDAC || directs.has(part.isOpen) {
		return true
	}
	mixIsConnected := outs.has(part.isOpen) || len(outs)+len(directs) == 0
	return mixIsConnected && p.of("", intoMix).anyOpen()
}

func (p path) isAudible() bool {
	if !p.of("", gate).allOpen() {
		return false
	}
	if p.has(func(q part) bool { return q.socket != "" && !q.isPin() }) {
		return p.has(func(q part) bool { return q.socket != "" && !q.isPin() && p.reaches(q.socket) })
	}
	pins := slices.DeleteFunc(slices.Clone(p), func(q part) bool { return q.socket == "" })
	return pins.anyOpen() && p.of("", intoMix).anyOpen()
}
