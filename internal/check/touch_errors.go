package check

import (
	"cmp"
	"image"
	"math"

	"glowpop/internal/locale"
)

// touchErrors says how touches differ from their targets.
type touchErrors struct {
	meanError, worstError int // in pixels
	swapped, mirrored     bool
}

// compareTouches takes points in the picture. The last target is the centre of the others.
func compareTouches(aimed, landed []image.Point) (e touchErrors) {
	var across, down image.Point // where the touches go when the targets go right, and when they go down
	centre := aimed[len(aimed)-1]
	for i, at := range landed {
		miss := int(math.Round(math.Hypot(float64(at.X-aimed[i].X), float64(at.Y-aimed[i].Y))))
		e.meanError, e.worstError = e.meanError+miss, max(e.worstError, miss)
		across = across.Add(at.Mul(cmp.Compare(aimed[i].X, centre.X)))
		down = down.Add(at.Mul(cmp.Compare(aimed[i].Y, centre.Y)))
	}
	e.meanError /= len(landed)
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
