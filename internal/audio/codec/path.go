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
	// A router is a shared gate that chooses among the sockets. One of its choices may be none of them.
	router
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
			name = strings.Replace(name, "Line ", "Speaker ", 1)
		}
		if dacFeedsMix && name == "DAC Playback Switch" {
			name = "Mixer " + name
		}
		if found, ok := partOf(c, name); ok {
			p = append(p, found)
		}
	}
	p.placeMaster()
	p.placeMutes()
	return p
}

func partOf(c Control, name string) (part, bool) {
	m, ok := readName(name)
	p := part{c, m, gate}
	switch {
	case !ok || c.isTrim() || !m.dac && !m.master && !m.playback && m.socket == "":
		return p, false
	case c.Kind == Choice:
		p.role = selector
		if m.socket == "" {
			p.role = router
		}
		return p, p.bestItem() >= 0
	case c.Kind == Volume:
	case m.socket != "" && m.dac:
		p.role = direct
	case m.socket != "" && m.mix:
		p.role = outOfMix
	case m.mix && !m.beforeDAC:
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

// placeMutes finds the switches that only seem to be routes. If a socket has a mixer with a switch for
// the DAC, then a plain DAC switch of that socket comes after the mixer, and is a gate.
func (p path) placeMutes() {
	for i, q := range p {
		if q.role == direct && !q.mix && p.of(q.socket, direct).has(func(r part) bool { return r.mix }) {
			p[i].role = gate
		}
	}
}

// isPin reports whether it is a plain switch, such as "Speaker Switch". That is usually the board's
// own amplifier, which plays what one of the codec's sockets gives it.
func (p part) isPin() bool { return p.Kind == Switch && p.role == gate && !p.playback }

func (p part) isOpen() bool {
	switch p.role {
	case selector:
		fromDAC, fromMix := p.item(p.Values[0])
		return fromDAC || fromMix
	case router:
		return !strings.EqualFold(p.Chosen(), "off")
	}
	return p.isUp()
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

// hasRoute reports whether the sound gets to any socket that is accepted. The socket is "" on a card whose controls name none.
func (p path) hasRoute(accept func(socket string) bool) bool {
	if !p.of("", gate).allOpen() || !p.of("", router).allOpen() {
		return false
	}
	if p.has(func(q part) bool { return q.socket != "" && !q.isPin() }) {
		return p.has(func(q part) bool { return q.socket != "" && !q.isPin() && p.reaches(q.socket) && accept(q.socket) })
	}
	pins := slices.DeleteFunc(slices.Clone(p), func(q part) bool { return q.socket == "" })
	return pins.anyOpen() && p.of("", intoMix).anyOpen() && accept("")
}
