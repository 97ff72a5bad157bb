package main

import (
	"image"
	"os"
	"path/filepath"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/testrig/pilot"
)

var themeScreen = image.Pt(800, 480)

func newStudioFor(theme string) studio {
	return newStudio(pilot.Mode(themeScreen), shell.Config{Theme: pilot.LoadTheme(pilot.FailFunc(program.Exit), theme, themeScreen)})
}

func shootThemes() {
	s := newStudioFor("assets/themes/daylight")
	s.Go("memory", "memory/menu")
	s.Toggle(8, 10, 18, 24)
	s.shoot("daylight")

	s = newStudioFor("assets/themes/island")
	s.Go("memory", "memory/menu")
	s.Tap("start")
	s.Toggle(s.Watch()[:2]...)
	s.shoot("island")
	shootEditor()
}

// shootEditor follows the first steps of themes.md, with the island as the photo.
func shootEditor() {
	dir, err := os.MkdirTemp("", "theme")
	if err == nil {
		defer os.RemoveAll(dir)
		err = os.CopyFS(dir, os.DirFS("assets/themes/island"))
	}
	if err == nil {
		err = os.Remove(filepath.Join(dir, "board.tsv"))
	}
	if err != nil {
		program.Exit(err)
	}
	rig := pilot.NewEditor(pilot.FailFunc(program.Exit), dir, themeScreen, shell.Config{})
	s := studio{&pilot.Pilot{Rig: rig, T: pilot.FailFunc(program.Exit)}, rig}
	tap := func(at image.Point) {
		s.TapAt(at)
		s.Pause(time.Second)
		s.CatchUp()
	}
	tapZones := func(zones ...string) {
		for _, zone := range zones {
			tap(s.Centre("%s", zone))
		}
	}
	s.Await("edit")
	for _, place := range []image.Point{{130, 115}, {330, 130}, {540, 105}, {150, 325}, {355, 335}, {560, 305}, {345, 545}} {
		tap(s.InPicture(place, image.Pt(900, 690)))
	}
	tapZones("stop/5", "name", "key/l", "key/a", "key/k", "key/e", "next", "stop/6")
	s.shoot("edit-stops")
	tapZones("rails", "stop/0", "stop/1", "stop/2", "stop/5", "stop/4", "stop/3")
	s.shoot("edit-rails")
}
