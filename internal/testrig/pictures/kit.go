package main

import (
	"image"
	"image/draw"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"glowpop/display"
	"glowpop/internal/testrig/pilot"
)

// shootExample runs one of the programs in panel/example, and plays a little.
func shootExample(name string, play func(p *pilot.Pilot)) {
	dir := must(os.MkdirTemp("", "pictures"))
	defer os.RemoveAll(dir)
	binary, framebuffer := filepath.Join(dir, name), filepath.Join(dir, "screen")
	must(exec.Command("go", "build", "-o", binary, "./panel/example/"+name).Output())
	command := exec.Command(binary, "-data", dir, "-seed", "1", "-audio", "none", "-lang", "en")
	rig := must(pilot.StartHeadless(command, framebuffer, image.Pt(800, 480), "xrgb8888"))
	defer rig.Stop(os.Kill)
	p := &pilot.Pilot{Rig: rig, T: pilot.FailFunc(program.Exit)}
	p.Await(name)
	play(p)

	screen := must(display.OpenFile(framebuffer, os.O_RDONLY, must(display.ParseMode("800x480:xrgb8888"))))
	defer screen.Close()
	picture := image.NewRGBA(screen.Bounds())
	draw.Draw(picture, picture.Rect, screen, image.Point{}, draw.Src)
	save(name+".png", func(w io.Writer) error { return png.Encode(w, picture) })
}

func shootKit() {
	shootExample("thermostat", func(*pilot.Pilot) {})
	shootExample("tiles", func(p *pilot.Pilot) {
		for i := range 60 {
			direction := [...]image.Point{{-1, 0}, {0, 1}, {1, 0}, {0, 1}}[i%4]
			p.Drag(p.Centre("board"), p.Centre("board").Add(direction.Mul(120)))
			time.Sleep(200 * time.Millisecond) // for the tiles to slide
		}
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		program.Exit(err)
	}
	return value
}
