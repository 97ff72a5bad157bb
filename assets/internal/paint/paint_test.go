package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestTheSpritesAreWhatThePainterDraws(t *testing.T) {
	for folder, set := range sets(filepath.Join("..", "..")) {
		for name, c := range set {
			path := filepath.Join("..", "..", folder, name+".png")
			data, _ := os.ReadFile(path)
			picture, err := png.Decode(bytes.NewReader(data))
			if err != nil || !alike(picture, c.image()) {
				t.Errorf("%s is missing or out of date; run go generate ./assets", path)
			}
		}
	}
}

func alike(picture image.Image, want *image.NRGBA) bool {
	got := image.NewNRGBA(want.Rect)
	draw.Draw(got, got.Rect, picture, image.Point{}, draw.Src)
	for i := range want.Pix {
		// Processors round floating point a little differently.
		if d := int(got.Pix[i]) - int(want.Pix[i]); want.Pix[i|3] > 1 && max(d, -d) > 1 {
			return false
		}
	}
	return true
}
