package pilot

import (
	"image"
	"slices"
	"strings"
)

// Owner is the person who goes through glowpop check.
type Owner struct {
	See Pixels
	// No lists the screens, and the sound cards, for which the answer is No.
	No []string
	// Handle, if set, is called on each screen. If it returns true, it has dealt with that screen itself.
	Handle func() bool
}

// SelfTest goes through glowpop check, up to its last screen.
func (p *Pilot) SelfTest(o Owner) {
	p.T.Helper()
	p.Until("the self-test", func() bool { return strings.HasPrefix(p.Screen, "check/") && !p.Busy })
	for p.Screen != "check/done" {
		if o.Handle == nil || !o.Handle() {
			p.answerCheck(o)
		}
		p.Rest()
	}
}

func (p *Pilot) answerCheck(o Owner) {
	p.T.Helper()
	_, asks := p.Zones["yes"]
	switch {
	case p.Screen == "check/touch":
		p.TapAt(image.Pt(p.State.Target[0], p.State.Target[1]))
	case p.Screen == "check/colour":
		p.TapAt(p.patchOf(p.State.Asked.(string), o.See))
	case asks && (slices.Contains(o.No, p.Screen) || slices.Contains(o.No, p.State.Card)):
		p.TapAt(p.Centre("no"))
	case asks:
		p.TapAt(p.Centre("yes"))
	default:
		p.TapAt(p.Centre("next"))
	}
}

// patchOf returns the centre of the patch that has the most of a colour.
func (p *Pilot) patchOf(colour string, see Pixels) image.Point {
	amount := func(at image.Point) int {
		r, g, b := rgb(see(at))
		return map[string]int{"red": r, "green": g, "blue": b}[colour]
	}
	patches := []image.Point{p.Centre("patch/0"), p.Centre("patch/1"), p.Centre("patch/2")}
	return slices.MaxFunc(patches, func(a, b image.Point) int { return amount(a) - amount(b) })
}
