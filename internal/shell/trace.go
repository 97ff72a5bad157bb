package shell

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"slices"
	"time"

	"glowpop/display"
	"glowpop/internal/records"
	"glowpop/internal/ui"
)

// tracer writes the trace: a line of JSON for each change that a script could see.
type tracer struct {
	to   io.Writer // nil if there is no trace
	warn func(error)

	last, line []byte // without their times

	// The zones seldom change, and 400 of them are slow to encode. So their text is kept, together with what it was made from.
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
	state := TraceState{map[string]any{}}
	if l.frame.Player.Name != "" {
		state.Text("player", l.frame.Player.Name)
	}
	name := l.screen.Trace(&state)
	rest := struct {
		State   map[string]any `json:"state"`
		Focus   string         `json:"focus,omitempty"`
		Pointer []int          `json:"pointer,omitempty"`
		Notice  string         `json:"notice,omitempty"`
	}{State: state.members, Notice: l.notice}
	if l.frame.Focus != (ui.ID{}) {
		rest.Focus = l.frame.Focus.String()
	}
	if l.pointer != nil {
		at := rotation.ToPanel(*l.pointer, size)
		rest.Pointer = []int{at.X, at.Y}
	}
	zones := t.formatZones(l.frame.Zones, rotation, size)
	t.line = fmt.Appendf(t.line[:0], `"screen":%s,"busy":%t,"zones":%s,%s`, records.Encode(name), l.busy, zones, records.Encode(rest)[len("{"):])
	if bytes.Equal(t.line, t.last) {
		return
	}
	t.last, t.line = t.line, t.last
	if _, err := fmt.Fprintf(t.to, "{\"ms\":%d,%s\n", elapsed.Milliseconds(), t.last); err != nil {
		t.to = nil
		t.warn(fmt.Errorf("the trace has stopped: %w", err))
	}
}

func (t *tracer) formatZones(zones ui.Zones, rotation display.Rotation, size image.Point) []byte {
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
