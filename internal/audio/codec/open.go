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
// If it is only too quiet, its volumes are raised, and no other output is opened.
//
// The volumes come first, so that nothing is switched on at a high level.
func Open(controls []Control) (changes []Change) {
	p := pathOf(controls)
	if p.hasRoute(func(socket string) bool { return !p.isTooQuiet(socket) }) {
		return nil
	}
	onlyTooQuiet := p.hasRoute(func(string) bool { return true })
	for _, kind := range []Kind{Volume, Choice, Switch} {
		for _, q := range p {
			value, needed := p.openValue(q)
			if needed && q.Kind == kind && (q.isOpen() || !onlyTooQuiet) {
				changes = append(changes, Change{q.Control, value})
			}
		}
	}
	return changes
}

// openValue returns the value that a part must be changed to, if it must be changed.
func (p path) openValue(q part) (value int, needed bool) {
	switch {
	case q.Kind == Volume && p.setsLevel(q):
		value = q.valueFor(moderate)
		return value, !q.isOpen() || slices.Max(q.Values) > value
	case q.Kind == Volume: // it must neither add to that level nor take from it
		value = q.valueFor(0)
		return value, !q.isOpen() || q.hasScale() && slices.Max(q.Values) != value
	case q.Kind == Choice:
		return q.bestItem(), !q.isOpen()
	case q.role == outOfMix && len(p.of(q.socket, direct)) > 0: // the mix may carry an input too
		return 0, false
	}
	return 1, !q.isOpen()
}
