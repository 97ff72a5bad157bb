package panel

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"slices"
	"time"

	"glowpop/display"
	"glowpop/internal/records"
)

// tracer writes the trace: a line of JSON for each change that a script could see.
type tracer struct {
	to   io.Writer // nil if there is no trace
	warn func(error)

	last, line []byte // without their times

	// The zones seldom change, and 400 of them are slow to encode. So their text is kept, together with what it was made from.
	zonesText []byte
	zones     Zones
	rotation  display.Rotation
	size      image.Point
}

// traceLine is what a line of the trace is made from. Its positions are in the picture.
type traceLine struct {
	screen  string
	state   TraceState
	frame   *Frame
	busy    bool
	pointer *image.Point // nil unless the mouse pointer shows
	notice  string
}

// write writes a line, unless only its time has changed. The trace gives positions on the unrotated
// screen, so it needs the rotation and that screen's size.
func (t *tracer) write(elapsed time.Duration, l traceLine, rotation display.Rotation, size image.Point) {
	rest := struct {
		State   map[string]any `json:"state"`
		Focus   string         `json:"focus,omitempty"`
		Pointer []int          `json:"pointer,omitempty"`
		Notice  string         `json:"notice,omitempty"`
	}{State: l.state.members, Notice: l.notice}
	if l.frame.Focus != (ID{}) {
		rest.Focus = l.frame.Focus.String()
	}
	if l.pointer != nil {
		at := rotation.ToPanel(*l.pointer, size)
		rest.Pointer = []int{at.X, at.Y}
	}
	zones := t.formatZones(l.frame.Zones, rotation, size)
	t.line = fmt.Appendf(t.line[:0], `"screen":%s,"busy":%t,"zones":%s,%s`, records.Encode(l.screen), l.busy, zones, records.Encode(rest)[len("{"):])
	if bytes.Equal(t.line, t.last) {
		return
	}
	t.last, t.line = t.line, t.last
	if _, err := fmt.Fprintf(t.to, "{\"ms\":%d,%s\n", elapsed.Milliseconds(), t.last); err != nil {
		t.to = nil
		t.warn(fmt.Errorf("the trace has stopped: %w", err))
	}
}

func (t *tracer) formatZones(zones Zones, rotation display.Rotation, size image.Point) []byte {
	if t.zonesText != nil && slices.Equal(t.zones, zones) && t.rotation == rotation && t.size == size {
		return t.zonesText
	}
	t.zones, t.rotation, t.size = append(t.zones[:0], zones...), rotation, size
	places := make(map[string][4]int, len(zones))
	for _, zone := range zones {
		r := rotation.RectToPanel(zone.Rect, size)
		places[zone.ID.String()] = [4]int{r.Min.X, r.Min.Y, r.Dx(), r.Dy()}
	}
	t.zonesText = records.Encode(places)
	return t.zonesText
}

// traceScreen returns the name and the state of the visible screen.
func (l *loop) traceScreen() (name string, state TraceState) {
	state = TraceState{map[string]any{}}
	if l.hooks.Trace != nil {
		l.hooks.Trace(state.Text)
	}
	if screen, ok := l.visibleScreen().(Tracer); ok {
		return screen.Trace(&state), state
	}
	return l.config.Name, state
}

func (l *loop) writeTrace() {
	if l.tracer.to == nil {
		return
	}
	line := traceLine{frame: l.frame, busy: l.frame.Busy || l.saver.waiting() || l.ignoresPresses(), notice: l.currentNotice().name}
	line.screen, line.state = l.traceScreen()
	if l.mouse.shown {
		line.pointer = &l.mouse.at
	}
	l.tracer.write(l.now.Sub(l.started), line, l.output.rotation, l.output.size())
}
