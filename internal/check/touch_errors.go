package check

import (
	"cmp"
	"image"
	"math"

	"glowpop/internal/launch"
	"glowpop/internal/locale"
)

// touchErrors says how touches differ from their targets.
type touchErrors struct {
	meanError, worstError int // in pixels
	swapped, mirrored     bool
}

// compareTouches needs the last target to be the centre of the others.
func compareTouches(touches []launch.Touch) (e touchErrors) {
	var across, down image.Point // where the touches go when the targets go right, and when they go down
	centre := touches[len(touches)-1].Aimed
	for _, t := range touches {
		at := t.Landed
		miss := int(math.Round(math.Hypot(float64(at.X-t.Aimed.X), float64(at.Y-t.Aimed.Y))))
		e.meanError, e.worstError = e.meanError+miss, max(e.worstError, miss)
		across = across.Add(at.Mul(cmp.Compare(t.Aimed.X, centre.X)))
		down = down.Add(at.Mul(cmp.Compare(t.Aimed.Y, centre.Y)))
	}
	e.meanError /= len(touches)
	e.swapped = max(across.Y, -across.Y) > max(across.X, -across.X)
	e.mirrored = !e.swapped && (across.X < 0 || down.Y < 0)
	return e
}

func (e touchErrors) describe(words *locale.Words) string {
	switch {
	case e.swapped:
		return words.Say("check.swapped")
	case e.mirrored:
		return words.Say("check.mirrored")
	}
	return words.Say("check.off-target", e.meanError)
}
