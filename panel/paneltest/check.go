package paneltest

import (
	"fmt"
	"slices"

	"glowpop/panel"
)

// check looks for mistakes that the app would show in silence.
func (r *Run) check() {
	if err := r.inside.Failure(); err != nil {
		r.report("the app has quit: %v", err)
	}
	for _, text := range r.inside.TooSmall() {
		r.report("the text %q does not fit; give it more room", text)
	}
	for _, text := range r.Texts() {
		for _, character := range text {
			if !r.inside.CanDraw(character) {
				r.report("the font has no %q; embed a font that has it in the program's Files", character)
			}
		}
	}
	seen := map[panel.ID]bool{}
	for _, zone := range r.runtime.Frame.Zones {
		if seen[zone.ID] {
			r.report("two zones have the ID %q; give each its own name, or a number as in panel.Named(name, 1)", zone.ID)
		}
		seen[zone.ID] = true
	}
}

// report fails the test once for each fault, although that may be in every picture.
func (r *Run) report(format string, values ...any) {
	fault := fmt.Sprintf(format, values...)
	if !slices.Contains(r.faults, fault) {
		r.faults = append(r.faults, fault)
		r.t.Errorf("%s", fault)
	}
}
