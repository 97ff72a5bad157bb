package main

import (
	"image"
	"image/draw"
	"slices"
	"testing"

	"glowpop/assets"
)

func TestTheEmbeddedSpritesAreWhatThePainterDraws(t *testing.T) {
	var embedded assets.Sprites
	for name, c := range sprites() {
		if !slices.Contains(embedded.Names(), name) {
			t.Fatalf("%s is missing; run go generate ./assets", name)
		}
		want := c.image()
		got := image.NewNRGBA(want.Rect)
		draw.Draw(got, got.Rect, embedded.Image(name), image.Point{}, draw.Src)
		for i := range want.Pix {
			// Processors round floating point a little differently.
			if d := int(got.Pix[i]) - int(want.Pix[i]); want.Pix[i|3] > 1 && max(d, -d) > 1 {
				t.Fatalf("%s is out of date; run go generate ./assets", name)
			}
		}
	}
}
