package ui_test

import (
	"image"
	"testing"

	"glowpop/internal/input"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// layoutScreen is a screen that only draws.
type layoutScreen func(*panel.Frame)

func (s layoutScreen) View(f *panel.Frame) { s(f) }
func (layoutScreen) Tap(panel.ID)          {}

func show(t *testing.T, size string, view layoutScreen) *apptest.Game {
	g := apptest.StartOn(t, size+":xrgb8888", apptest.ExactPanel, shell.Config{}, apptest.WithGames(apptest.PlugIn("test", func(host *shell.Host) { host.Show(view) })))
	g.Home()
	g.Go("test", "")
	return g
}

func TestANoticeCoversNoButtonAndNoBoard(t *testing.T) {
	bar := ui.Sidebar{Left: ui.HomeButton(), Caption: "Player", Headline: "123", Note: "Rank 1", Actions: ui.Actions{{ID: panel.Named("next"), Label: "Next"}}}
	for _, size := range []string{"320x240", "240x320", "800x480", "480x800"} {
		var board image.Rectangle
		for name, view := range map[string]layoutScreen{
			"sidebar": func(f *panel.Frame) { board, _ = ui.DrawSidebar(f, 1, 1, &bar) },
			"page":    func(f *panel.Frame) { board = ui.Page(f, "Title") },
		} {
			g := show(t, size, view)
			plain := g.Picture()
			g.App.Send(input.Devices(0))
			notice := apptest.Difference(plain, g.Picture())
			if notice.Empty() || notice.Overlaps(board) || len(g.App.TooSmall()) > 0 {
				t.Errorf("%s %s: the notice is at %v, and %q are cramped", size, name, notice, g.App.TooSmall())
			}
			for _, zone := range g.App.Frame.Zones {
				if notice.Overlaps(zone.Rect) {
					t.Errorf("%s %s: the notice at %v covers %v", size, name, notice, zone.ID)
				}
			}
		}
	}
}

func TestAPairOfOneActionIsOneWideButton(t *testing.T) {
	for _, size := range []string{"800x480", "480x800"} {
		var zones [2]panel.Zones
		for i, pair := range []bool{false, true} {
			zones[i] = show(t, size, func(f *panel.Frame) {
				ui.DrawSidebar(f, 1, 1, &ui.Sidebar{Pair: pair})
				ui.DrawSidebar(f, 1, 1, &ui.Sidebar{Pair: pair, Actions: ui.Actions{{ID: panel.Named("only")}}})
			}).App.Frame.Zones
		}
		if len(zones[1]) != 1 || zones[1][0] != zones[0][0] {
			t.Errorf("%s: got %v, want %v", size, zones[1], zones[0])
		}
	}
}

func TestOnAPhoneTheBoardIsInTheMiddleAndTheSidebarFillsTheRest(t *testing.T) {
	g := apptest.StartOn(t, "390x844:rgb565", apptest.ExactPanel, shell.Config{})
	g.Home()
	g.Deal(10)
	home, first, last, hint := g.Zones["back"], g.Zones["cell/1/1"], g.Zones["cell/10/10"], g.Zones["hint"]
	if home[1] > 50 || first[1] < 150 || last[1]+last[3] > 844-150 || hint[1]+hint[3] < 844-20 {
		t.Errorf("Home is at %v, the board from %v to %v, and Hint at %v", home, first, last, hint)
	}
}
