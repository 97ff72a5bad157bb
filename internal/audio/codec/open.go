package codec

import "slices"

// Change gives every channel of a control one value.
type Change struct {
	Control // as it is before the change
	Value   int
}

// After returns the control as it is after the change.
func (c Change) After() Control {
	after := c.Control
	after.Values = slices.Repeat([]int{c.Value}, len(c.Values))
	return after
}

// Open returns the changes that make a silent card audible, at a moderate level, on all of its
// outputs. If anything can be heard already, somebody has set the mixer, and there are no changes.
//
// The volumes come first, so that nothing is switched on at a high level.
func Open(controls []Control) (changes []Change) {
	p := pathOf(controls)
	if p.isAudible() {
		return nil
	}
	for _, kind := range []Kind{Volume, Choice, Switch} {
		for _, q := range p {
			if value, needed := p.openValue(q); needed && q.Kind == kind {
				changes = append(changes, Change{q.Control, value})
			}
		}
	}
	return changes
}

// IsKnown reports whether any of the controls is known to be on the playback path.
func IsKnown(controls []Control) bool { return len(pathOf(controls)) > 0 }

// openValue returns the value that a part must be changed to, if it must be changed.
func (p path) openValue(q part) (value int, needed bool) {
	switch {
	case q.Kind == Volume && p.setsLevel(q):
		value = q.valueFor(moderate)
		return value, !q.isOpen() || slices.Max(q.Values) > value
	case q.Kind == Volume:
		return q.valueFor(0), !q.isOpen()
	case q.Kind == Choice:
		return q.bestItem(), !q.isOpen()
	case q.role == outOfMix && len(p.of(q.socket, direct)) > 0: // the mix may carry an input too
		return 0, false
	}
	return 1, !q.isOpen()
}

// setsLevel reports whether a volume is the one that keeps the sound moderate. The others are opened
// to 0 dB, because the reductions of all the volumes on the way to a socket add up.
func (p path) setsLevel(q part) bool {
	volumes := slices.DeleteFunc(slices.Clone(p), func(v part) bool { return v.Kind != Volume })
	var chosen func(part) bool
	switch {
	case volumes.has(func(v part) bool { return v.master && v.socket == "" }):
		chosen = func(v part) bool { return v.master }
	case p.mayBypassVolumes() && volumes.has(func(v part) bool { return v.socket == "" }):
		chosen = func(v part) bool { return v.socket == "" }
	case volumes.has(func(v part) bool { return v.socket != "" }):
		chosen = func(v part) bool { return v.socket != "" && v.socket == q.socket && !v.dac && !v.mix }
	default:
		chosen = func(part) bool { return true }
	}
	first := slices.IndexFunc(volumes, chosen)
	return first >= 0 && volumes[first].isTwinOf(q)
}

// mayBypassVolumes reports whether a socket has a direct route beside one from the mix. Its volume
// may then belong to the mix alone.
func (p path) mayBypassVolumes() bool {
	return p.has(func(q part) bool { return q.role == direct && len(p.of(q.socket, outOfMix)) > 0 })
}
