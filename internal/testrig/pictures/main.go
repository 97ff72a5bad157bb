// Command pictures plays the game on a fake clock, and writes the manual's pictures. Run it from
// the top of the repository:
//
//	go run ./internal/testrig/pictures
package main

import (
	"bytes"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"time"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
)

const program cli.Program = "pictures"

type studio struct {
	*pilot.Pilot
	rig *pilot.InProcess
}

func newStudio(mode string, c shell.Config) studio { return newStudioWith(mode, app.Config{Config: c}) }

func newStudioWith(mode string, c app.Config) studio {
	c.Date = time.Date(2027, 1, 15, 0, 0, 0, 0, time.UTC)
	rig, err := pilot.NewInProcess(mode, fake.GEC6818, c)
	if err != nil {
		program.Exit(err)
	}
	s := studio{&pilot.Pilot{Rig: rig, T: pilot.FailFunc(program.Exit)}, rig}
	s.Home()
	return s
}

func save(name string, encode func(io.Writer) error) {
	var file bytes.Buffer
	err := encode(&file)
	if err == nil {
		err = os.WriteFile(filepath.Join("docs", "images", name), file.Bytes(), 0o644)
	}
	if err != nil {
		program.Exit(err)
	}
}

func (s studio) shoot(name string) {
	save(name+".png", func(w io.Writer) error { return png.Encode(w, s.rig.Picture()) })
}

func (s studio) aimAtBiggest() {
	s.CatchUp()
	c, _ := s.Biggest()
	s.Put(0, s.Centre("cell/%d/%d", c.Row, c.Column))
}

func main() {
	for _, language := range []string{"en", "zh"} {
		s := newStudio("800x480:xrgb8888", shell.Config{Config: launch.Config{Languages: []string{language}}})
		s.shoot("home-" + language)
		s.shootPuzzles("puzzles-" + language)
		s.shootJourney("journey-" + language)
		s.shootDuel("duel-" + language)
		s.Go("memory", "memory/menu")
		s.Tap("start")
		for range 2 {
			s.Answer(s.Watch()...)
		}
		s.Toggle(s.Watch()[:4]...)
		s.shoot("memory-" + language)
		s.Go("back", "home")
		s.Deal(13)
		for range 5 {
			s.PopBiggest()
		}
		s.Pause(2 * time.Second)
		s.aimAtBiggest()
		s.shoot("bubbles-" + language)
	}

	shootEnds()
	shootProgress()
	shootPlayers()
	shootComfort()
	shootAttract()
	shootThemes()
	shootWebPage()
	shootKit()

	s, film := newStudio("640x384:xrgb8888", shell.Config{}), &film{}
	s.rig.Stepped = func() { film.add(s.rig.Picture(), s.rig.Now) }
	slowly := func(zone string, args ...any) {
		s.CatchUp()
		s.Pause(450 * time.Millisecond)
		s.Put(0, s.Centre(zone, args...))
		s.Pause(150 * time.Millisecond)
		s.Lift(0)
	}
	s.rig.Send(nil)
	s.Pause(800 * time.Millisecond)
	slowly("memory")
	slowly("start")
	for _, v := range s.Watch() {
		slowly("vertex/%d", v)
	}
	slowly("submit")
	s.Pause(time.Second)
	film.cut(func() {
		s.Until("the next level", func() bool { return s.Screen == "memory/show" })
		s.Go("back", "home")
		s.Deal(10)
	})
	s.rig.Send(nil)
	for range 9 {
		s.Pause(450 * time.Millisecond)
		s.aimAtBiggest()
		s.Pause(450 * time.Millisecond)
		s.Lift(0)
	}
	s.Pause(time.Second)
	save("play.gif", func(w io.Writer) error { return gif.EncodeAll(w, film.gif()) })
}
