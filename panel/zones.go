package panel

import (
	"image"
	"slices"
	"strconv"
)

// ID names a zone. It may carry numbers, as cell/3/4 does. The zero ID is no zone.
type ID struct {
	Name    string // such as "cell"
	A, B    int    // its numbers, or 0
	numbers int
}

// Named returns the ID with a name and up to two numbers.
func Named(name string, numbers ...int) ID {
	var n [2]int
	if len(numbers) > len(n) {
		panic("panel: a zone may have at most two numbers; combine some of them")
	}
	copy(n[:], numbers)
	return ID{name, n[0], n[1], len(numbers)}
}

// String returns the name that the trace uses.
func (id ID) String() string {
	name := id.Name
	for _, n := range []int{id.A, id.B}[:id.numbers] {
		name += "/" + strconv.Itoa(n)
	}
	return name
}

// Zone is a place that can be tapped.
type Zone struct {
	ID     ID              // is different for each zone of a picture
	Rect   image.Rectangle // in pixels
	Traits                 // say how fingers and keys treat it
}

// Traits is what a zone or a button says about itself. The loop decides from these how fingers
// and keys treat it. The zero value is an ordinary button.
type Traits struct {
	// Reach is a distance in pixels from the centre. A tap within it counts, unless it is inside another zone.
	Reach int
	// GridCell marks a zone that is narrower than a finger. A finger may slide from one cell to
	// another. Tab skips over all the cells.
	GridCell bool
	// Repeatable marks a zone that is meant to be tapped several times quickly, such as a letter or
	// Undo. On any other zone, a double tap counts as one tap.
	Repeatable bool
	// Costly marks a zone that ends, loses, marks or quits something without asking. After a change of
	// screen, it waits until the hand is still. The keyboard focus never starts on it. Do not place it
	// where the zone that led to its screen was.
	Costly bool
	// Draggable marks a zone in which a finger may start a drag or a swipe; see [DragHandler]. It is also Repeatable.
	Draggable bool
	// Disabled is set by [Frame.Button], for a button that does nothing at the moment.
	Disabled bool
}

// These are the traits of the two kinds of button that are not ordinary.
var (
	Repeatable = Traits{Repeatable: true}
	Costly     = Traits{Costly: true}
)

// Zones are all the zones of a screen, in the order declared.
type Zones []Zone

// index returns the position of a zone in the list, or -1.
func (zones Zones) index(id ID) int {
	return slices.IndexFunc(zones, func(z Zone) bool { return z.ID == id })
}

// Find returns a zone by its ID.
func (zones Zones) Find(id ID) (Zone, bool) {
	if i := zones.index(id); i >= 0 {
		return zones[i], true
	}
	return Zone{}, false
}

func (zones Zones) hasCostly() bool {
	for i := range zones {
		if zones[i].Costly {
			return true
		}
	}
	return false
}

// hasCostlyNear reports whether a press within some pixels of a point can hit a costly zone.
func (zones Zones) hasCostlyNear(at image.Point, distance int) bool {
	for i := range zones {
		if zone := &zones[i]; zone.Costly && at.In(zone.Rect.Inset(-distance-zone.Reach-1)) {
			return true
		}
	}
	return false
}

// Neighbour returns the zone that an arrow key leads to. At the edge, it returns the same zone.
// The direction is one step along an axis.
func (zones Zones) Neighbour(id ID, direction image.Point) ID {
	from, _ := zones.Find(id)
	best, least := id, 0
	for _, to := range zones {
		a, b, d := from.Rect, to.Rect, Middle(to.Rect).Sub(Middle(from.Rect))
		ahead, aside := d.X*direction.X, max(a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y, -1)+1
		gap, drift := max(a.Min.X-b.Max.X, b.Min.X-a.Max.X), d.Y
		if direction.X == 0 {
			ahead, aside = d.Y*direction.Y, max(a.Min.X-b.Max.X, b.Min.X-a.Max.X, -1)+1
			gap, drift = max(a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y), d.X
		}
		cost := 4*gap + 12*aside + max(drift, -drift)
		if ahead > 0 && gap >= 0 && (best == id || cost < least) {
			best, least = to.ID, cost
		}
	}
	return best
}
