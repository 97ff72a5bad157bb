package shell

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"time"

	"glowpop/display"
	"glowpop/internal/ui"
)

// tracer writes the trace: a line of JSON for each change that a script could see.
type tracer struct {
	to   io.Writer // nil if there is no trace
	warn func(error)

	last, line []byte // without their times

	// The zones seldom change, so their text is kept, together with what it was made from.
	zonesText []byte
	zones     ui.Zones
	rotation  display.Rotation
	size      image.Point
}

// traceLine is what a line of the trace is made from. Its positions are in the picture.
type traceLine struct {
	screen  Screen
	frame   *ui.Frame
	busy    bool
	pointer *image.Point // nil unless the mouse pointer shows
	notice  string
}

// write writes a line, unless only its time has changed. The trace gives positions on the unrotated
// screen, so it needs the rotation and that screen's size.
func (t *tracer) write(elapsed time.Duration, l traceLine, rotation display.Rotation, size image.Point) {
	var state TraceState
	name := l.screen.Trace(&state)
	line := appendText(append(t.line[:0], `,"screen":`...), name)
	line = strconv.AppendBool(append(line, `,"busy":`...), l.busy)
	line = append(append(line, `,"zones":`...), t.formatZones(l.frame.Zones, rotation, size)...)
	line = appendObject(append(line, `,"state":`...), state.members)
	if l.frame.Focus != (ui.ID{}) {
		line = appendText(append(line, `,"focus":`...), l.frame.Focus.String())
	}
	if l.pointer != nil {
		at := rotation.ToPanel(*l.pointer, size)
		line = appendList(append(line, `,"pointer":`...), []int{at.X, at.Y}, appendInt)
	}
	if l.notice != "" {
		line = appendText(append(line, `,"notice":`...), l.notice)
	}
	t.line = line
	if bytes.Equal(t.line, t.last) {
		return
	}
	t.last, t.line = t.line, t.last
	if _, err := fmt.Fprintf(t.to, "{\"ms\":%d%s}\n", elapsed.Milliseconds(), t.last); err != nil {
		t.to = nil
		t.warn(fmt.Errorf("the trace has stopped: %w", err))
	}
}

func (t *tracer) formatZones(zones ui.Zones, rotation display.Rotation, size image.Point) []byte {
	if t.zonesText != nil && slices.Equal(t.zones, zones) && t.rotation == rotation && t.size == size {
		return t.zonesText
	}
	t.zones, t.rotation, t.size = append(t.zones[:0], zones...), rotation, size
	members, values := make([]member, len(zones)), make([]byte, 0, len("[800,480,20,20]")*len(zones))
	for i, zone := range zones {
		r := rotation.RectToPanel(zone.Rect, size)
		start := len(values)
		values = appendList(values, []int{r.Min.X, r.Min.Y, r.Dx(), r.Dy()}, appendInt)
		members[i] = member{zone.ID.String(), values[start:]}
	}
	t.zonesText = appendObject(t.zonesText[:0], members)
	return t.zonesText
}
