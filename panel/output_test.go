package panel

import (
	"slices"
	"testing"

	"glowpop/assets"
	"glowpop/display"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/internal/values"
)

func TestSleepSwitchesTheDisplayOffUnlessItShouldOnlyGoBlack(t *testing.T) {
	mode, _ := display.ParseMode("320x240:rgb565")
	fb, _ := display.NewVirtual(mode, nil)
	for black, want := range map[bool][]bool{false: {true, false}, true: {false}} {
		folder := ramdisk.New(nil)
		store, _ := values.Open(folder, nil)
		s := newLoop(look.NewTheme(assets.Basics()), store, launch.Config{Framebuffer: fb, Folder: folder}, epoch)
		s.Apply(launch.Settings{Look: look.Night, SleepBlack: black})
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
