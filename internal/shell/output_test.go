package shell

import (
	"slices"
	"testing"

	"glowpop/display"
	"glowpop/internal/input"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

func TestSleepSwitchesTheDisplayOffUnlessItShouldOnlyGoBlack(t *testing.T) {
	mode, _ := display.ParseMode("320x240:rgb565")
	fb, _ := display.NewVirtual(mode, nil)
	for black, want := range map[bool][]bool{false: {true, false}, true: {false}} {
		s := New(Config{Framebuffer: fb, Assets: Assets{Theme: ui.BuiltInTheme()}, Store: storeWith(store.Settings{SleepBlack: black})}, epoch)
		var calls []bool
		s.output.blank = func(off bool) { calls = append(calls, off) }
		s.Step(epoch, input.Power)
		s.Step(epoch, input.Power)
		s.Close()
		if !slices.Equal(calls, want) {
			t.Errorf("with black %v, off was set to %v", black, calls)
		}
	}
}
