package page

import (
	"image"
	"testing"

	"glowpop/internal/input"
	"glowpop/internal/sim/fake"
)

// The actions are those of a French keyboard, on which digits need Shift.
func TestKeysAreTypedByCharacter(t *testing.T) {
	actions := []Action{{Text: "a"}, {Key: "ShiftRight", Down: true}, {Text: "Q"}, {Text: "1"}, {Text: "-"}, {Key: "ShiftRight"}, {Text: "_"}, {Text: "é"}, {Key: "KeyW", Down: true}}
	var typed string
	send := func(e input.Event) { typed += string(rune(e.(input.Key))) }
	newKeyboard := func() gameKeyboard { return gameKeyboard{input.NewKeyboard(fake.Keyboard(), send), send} }
	for want, keyboard := range map[string]Keyboard{"aQ1-_éw": newKeyboard(), "aQ1-_w": USKeyboard{newKeyboard()}, "": nil} {
		typed = ""
		controls := NewControls(fake.NewTouchscreen(fake.GEC6818, image.Pt(800, 480)), nil, keyboard)
		for _, a := range actions {
			controls.Act(a)
		}
		if typed != want {
			t.Errorf("got %q, want %q", typed, want)
		}
	}
}
