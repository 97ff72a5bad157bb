package raster

import (
	"image"
	"image/draw"
	"math/rand/v2"
	"testing"
)

func TestHalvingGivesTheMeanOfFourPixels(t *testing.T) {
	random, noise := rand.New(rand.NewPCG(1, 1)), image.NewNRGBA(image.Rect(0, 0, 12, 8))
	for i := range noise.Pix {
		noise.Pix[i] = []uint8{0, 255, uint8(random.Uint32())}[random.IntN(3)]
	}
	for _, picture := range []draw.Image{image.NewNRGBA(noise.Rect), image.NewRGBA(noise.Rect), image.NewAlpha(noise.Rect)} {
		draw.Draw(picture, noise.Rect, noise, image.Point{}, draw.Src)
		channels := func(p image.Image, x, y int) [4]int {
			r, g, b, a := p.At(x, y).RGBA()
			return [4]int{int(r), int(g), int(b), int(a)}
		}
		half := Halve(picture)
		for i := range 6 * 4 * 4 {
			x, y, channel, sum := i/4%6, i/4/6, i%4, 0
			for corner := range 4 {
				sum += channels(picture, 2*x+corner%2, 2*y+corner/2)[channel]
			}
			if d := channels(half, x, y)[channel] - sum/4; max(d, -d) > 2*257 {
				t.Fatalf("%T: channel %d at %d,%d is off by %d", picture, channel, x, y, d/257)
			}
		}
	}
	if Halve(image.NewRGBA(image.Rect(0, 0, 3, 2))) != nil {
		t.Error("an odd picture was halved")
	}
}
