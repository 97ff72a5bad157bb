package shell_test

import (
	"image"
	"maps"
	"testing"

	"glowpop/display"
	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/menus"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/internal/ui"
)

func TestAScreenBeforeTheStartFollowsTheSettingsAndSavesNothing(t *testing.T) {
	mode, _ := display.ParseMode("800x480:xrgb8888")
	fb, _ := display.NewVirtual(mode, nil)
	card := ramdisk.New(pilot.StateWith(store.Settings{Rotation: new(90), Look: "day"}))
	c := shell.Config{Config: launch.Config{Framebuffer: fb}, Theme: ui.BuiltInTheme(), Store: pilot.OpenOn(card, pilot.Parts())}
	before := card.Files()
	c.ShowBeforeStart(menus.Preparing{})
	picture, _ := fb.Snapshot()
	if got := picture.RGBAAt(400, 25); got != look.Day.Palette()[look.Card] || c.UprightScreen() != image.Pt(480, 800) || !maps.Equal(before, card.Files()) {
		t.Errorf("the card's colour is %v, and the screen is %v", got, c.UprightScreen())
	}
}
