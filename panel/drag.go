package panel

import (
	"image"

	"glowpop/internal/input"
	"glowpop/internal/noise"
	"glowpop/touch"
)

// DragHandler is a screen on which things are dragged. A finger that lands in a [Traits] Draggable zone and then
// moves is a drag, and no longer a tap. It may leave the zone.
type DragHandler interface {
	// HandleDrag is called for each move, and a last time with Done set. But if the screen calls Show or Dialog
	// to answer a move, the drag ends there, so that the screen does not answer twice.
	HandleDrag(Drag)
}

// Drag is the state of a finger that is dragging. Its positions are in pixels of the picture.
type Drag struct {
	Zone     ID          // in which the finger landed
	From, At image.Point // where it landed, and where it is
	Done     bool        // the finger has lifted, or the drag is cancelled
	// Cancelled is set together with Done if the finger did not lift. It was a palm, or something else has changed the screen.
	Cancelled bool
}

// SwipeHandler is a screen that is swiped.
type SwipeHandler interface {
	// HandleSwipe is called at most once for each drag, as soon as it has gone far enough. The direction is one
	// step along an axis, such as (0, -1) for up.
	HandleSwipe(zone ID, direction image.Point)
}

const (
	dragDistance  Length = 16 // more than the wobble of a tap
	swipeDistance Length = 44 // more than a stray sample that the filter lets through
)

// drag is a Drag with its receiver, which stays the same even if the screen changes.
type drag struct {
	Drag
	handle    func(Drag)
	isHandled bool // handle is running
}

// followDrag takes any change in a finger.
func (l *loop) followDrag(finger input.Finger) {
	i := l.presses.index(finger)
	if i < 0 {
		return
	}
	p := &l.presses.down[i]
	if finger.Phase == touch.Cancel {
		p.cancelDrag()
		return
	}
	if p.canDrag && noise.Distance(finger.From, finger.At) >= l.frame.Px(dragDistance) {
		l.startDrag(p, l.presses.zoneAt(finger.From))
	}
	d := p.drag
	if d == nil {
		return
	}
	d.From, d.At, d.Done = finger.From, finger.At, finger.Phase == touch.Up
	if d.Done {
		p.drag = nil
	}
	l.idle.noteInput(l.now)
	l.strays.acting = &spot{at: finger.At}
	d.isHandled = true
	d.handle(d.Drag)
	d.isHandled = false
}

// startDrag does nothing in a zone that is not draggable. Of several fingers in one zone, only the first to move drags.
func (l *loop) startDrag(p *press, zone Zone) {
	if !zone.Draggable {
		return
	}
	p.canTap, p.canDrag, p.hold = false, false, hold{}
	if l.presses.isDragged(zone.ID) {
		return
	}
	p.drag = &drag{Drag: Drag{Zone: zone.ID}}
	if slider, ok := l.frame.slider(zone.ID); ok {
		p.drag.handle = slider.handleDrag()
	} else {
		p.drag.handle = dragsFor(l.visibleScreen(), l.frame.Px(swipeDistance))
	}
}

// cancelDrag ends any drag. A handler that has changed the screen itself has accepted the move, and is not called again.
func (p *press) cancelDrag() {
	d := p.drag
	p.drag = nil
	if d != nil && !d.isHandled {
		d.Done, d.Cancelled = true, true
		d.handle(d.Drag)
	}
}

// dragsFor returns a function that gives one drag to a screen, and finds the swipe in it.
func dragsFor(screen Screen, swipeLength int) func(Drag) {
	dragger, _ := screen.(DragHandler)
	swiper, _ := screen.(SwipeHandler)
	hasSwiped := false
	return func(d Drag) {
		if dragger != nil {
			dragger.HandleDrag(d)
		}
		way := d.At.Sub(d.From)
		across, down := max(way.X, -way.X), max(way.Y, -way.Y)
		if swiper == nil || hasSwiped || d.Cancelled || max(across, down) < swipeLength {
			return
		}
		hasSwiped = true
		if across >= down {
			swiper.HandleSwipe(d.Zone, image.Pt(way.X/across, 0))
		} else {
			swiper.HandleSwipe(d.Zone, image.Pt(0, way.Y/down))
		}
	}
}
