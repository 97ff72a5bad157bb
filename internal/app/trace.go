package app

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
)

// facts are a screen's state in the trace.
type facts map[string]any

type tracer struct{ last []byte }

// writeTrace writes a line if anything in it but the time has changed.
func (a *App) writeTrace() {
	if a.Trace == nil {
		return
	}
	name, state := a.screen.describe()
	line := struct {
		Screen string            `json:"screen"`
		Busy   bool              `json:"busy"`
		Zones  map[string][4]int `json:"zones"`
		State  facts             `json:"state"`
		Focus  string            `json:"focus,omitempty"`
		Notice string            `json:"notice,omitempty"`
	}{name, a.busy, map[string][4]int{}, state, a.frame.Focus.String(), a.noticeKey()}
	for _, zone := range a.frame.Zones {
		r := a.Rotation.RectToPanel(zone.Rect, a.panel())
		line.Zones[zone.Key.String()] = [4]int{r.Min.X, r.Min.Y, r.Dx(), r.Dy()}
	}
	text, _ := json.Marshal(line) // facts are numbers, strings and lists of them
	if bytes.Equal(text, a.trace.last) {
		return
	}
	a.trace.last = text
	if _, err := fmt.Fprintf(a.Trace, "{\"ms\":%d,%s\n", a.now.Sub(a.started).Milliseconds(), text[1:]); err != nil {
		a.Trace = nil
		a.Warn(fmt.Errorf("the trace has stopped: %w", err))
	}
}

// ascending returns a list of vertices as the trace has them: sorted, and never null.
func ascending(vertices []int) []int {
	sorted := append([]int{}, vertices...)
	slices.Sort(sorted)
	return sorted
}
