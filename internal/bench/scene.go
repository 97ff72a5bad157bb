// Package bench times the renderer on a fixed scene, against other ways of drawing it.
package bench

import (
	"fmt"
	"image"
	"image/draw"
	"io"
	"slices"
	"time"

	"glowpop/assets"
	"glowpop/display"
)

// The scene is an opaque background, and a grid of anti-aliased sprites at its left.
const (
	Cells = 20
	Side  = 24
)

// Scene holds the pictures, premultiplied and at their final sizes.
type Scene struct {
	Background *image.RGBA
	Bubbles    [4]*image.RGBA
}

// NewScene makes the scene for a screen size, from the game's own sprites.
func NewScene(size image.Point) *Scene {
	var sprites assets.Sprites
	s := &Scene{Background: shrink(sprites.Image("background"), size)}
	side := size.Y / Cells
	for i, name := range []string{"bubble-red", "bubble-yellow", "bubble-green", "bubble-blue"} {
		s.Bubbles[i] = shrink(sprites.Image(name), image.Pt(side, side))
	}
	return s
}

// shrink averages 4×4 samples for each pixel. Every contender is given the same result.
func shrink(src image.Image, size image.Point) *image.RGBA {
	from, dst := image.NewRGBA(src.Bounds()), image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(from, from.Rect, src, image.Point{}, draw.Src)
	samples := func(from, to int) []int {
		at := make([]int, 4*to)
		for i := range at {
			at[i] = (2*i + 1) * from / (8 * to)
		}
		return at
	}
	xs, ys := samples(from.Rect.Dx(), size.X), samples(from.Rect.Dy(), size.Y)
	for y := range size.Y {
		for i := range dst.Stride {
			sum := 8
			for n := range 16 {
				sum += int(from.Pix[ys[4*y+n/4]*from.Stride+4*xs[i&^3+n%4]+i&3])
			}
			dst.Pix[y*dst.Stride+i] = byte(sum / 16)
		}
	}
	return dst
}

// Each calls draw for each sprite of the grid.
func (s *Scene) Each(draw func(bubble int, at image.Point)) {
	for i := range Cells * Cells {
		draw((i*7+i/3)%4, image.Pt(i%Cells, i/Cells).Mul(s.Bubbles[0].Rect.Dx()))
	}
}

// A Contender draws one whole frame, and copies it to a framebuffer in RAM.
type Contender struct {
	Name  string
	Frame func()
}

// Copy only copies a finished frame, which is the least that any renderer must do.
func Copy(mode display.Mode) Contender {
	frame, fb := slices.Repeat([]byte{1}, mode.Height*mode.Stride), make([]byte, mode.Height*mode.Stride)
	return Contender{"plain copy", func() { copy(fb, frame) }}
}

// Ours draws the scene on fb with package display, told each time that all of it has changed.
func (s *Scene) Ours(fb *display.Framebuffer) Contender {
	screen := display.NewScreen(fb, 0)
	background := screen.NewSprite(s.Background, s.Background.Rect.Max)
	var bubbles [len(s.Bubbles)]*display.Sprite
	for i, picture := range s.Bubbles {
		bubbles[i] = screen.NewSprite(picture, picture.Rect.Max)
	}
	return Contender{"glowpop", func() {
		screen.Invalidate()
		screen.Draw(background, image.Point{})
		s.Each(func(bubble int, at image.Point) { screen.Draw(bubbles[bubble], at) })
		_ = screen.Present() // RAM takes every write
	}}
}

// ImageDraw draws the scene with the standard library, in its own format of 32 bits.
func (s *Scene) ImageDraw() Contender {
	frame, fb := image.NewRGBA(s.Background.Rect), make([]byte, len(s.Background.Pix))
	return Contender{"image/draw", func() {
		draw.Draw(frame, frame.Rect, s.Background, image.Point{}, draw.Src)
		s.Each(func(bubble int, at image.Point) {
			draw.Draw(frame, s.Bubbles[bubble].Rect.Add(at), s.Bubbles[bubble], image.Point{}, draw.Over)
		})
		copy(fb, frame.Pix)
	}}
}

// Race returns each contender's median time for a frame. They take turns, in short bursts, so
// that a change in the machine's speed falls on all alike.
func Race(length time.Duration, contenders ...Contender) []time.Duration {
	const burst = 4
	times := make([][]time.Duration, len(contenders))
	for start := time.Now(); len(times[0]) < 3 || time.Since(start) < length; {
		for i, c := range contenders {
			c.Frame() // its pixels may have left the cache
			began := time.Now()
			for range burst {
				c.Frame()
			}
			times[i] = append(times[i], time.Since(began)/burst)
		}
	}
	medians := make([]time.Duration, len(times))
	for i := range times {
		medians[i] = Median(times[i])
	}
	return medians
}

// Median sorts the times, and returns the middle one.
func Median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}

// Report races the renderer at 800×480 in each of the two usual formats, and prints the result.
// Any rivals returns more contenders for a mode.
func Report(out io.Writer, length time.Duration, rivals func(*Scene, display.Mode) []Contender) error {
	scene := NewScene(image.Pt(800, Cells*Side))
	for _, format := range []string{"xrgb8888", "rgb565"} {
		mode, _ := display.ParseMode("800x480:" + format)
		fb, err := display.NewVirtual(mode, nil)
		if err != nil {
			return err
		}
		contenders := []Contender{Copy(mode), scene.Ours(fb)}
		if rivals != nil {
			contenders = append(contenders, rivals(scene, mode)...)
		}
		if mode.Format.Bytes == 4 {
			contenders = append(contenders, scene.ImageDraw())
		}
		times := Race(length/2, contenders...)
		for i, c := range contenders {
			fmt.Fprintf(out, "%-9s %-11s %9.3f ms a frame %6.1f copies %6.2f of glowpop\n", format, c.Name,
				times[i].Seconds()*1000, float64(times[i])/float64(times[0]), float64(times[i])/float64(times[1]))
		}
	}
	return nil
}
