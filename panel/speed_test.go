package panel

import (
	"image"
	"math"
	"testing"

	"glowpop/display"
)

func TestCornersInIntegersAreRound(t *testing.T) {
	for radius := 1; radius < 90; radius += 4 {
		for _, width := range []int{1, 3, radius} {
			mask := cornerMask(radius, width, 1, 1)
			for i, got := range mask.Pix {
				d := math.Hypot(float64(i%radius)+0.5, float64(i/radius)+0.5)
				inside := float64(radius) - d
				if width < radius {
					inside = min(inside, d-float64(radius-width))
				}
				if want := 255 * min(max(inside+0.5, 0), 1); math.Abs(float64(got)-want) > 2 {
					t.Fatalf("radius %d, width %d: pixel %d is %d, and not %.0f", radius, width, i, got, want)
				}
			}
		}
	}
}

func TestAFullCacheForgetsWhatHasGoneUnusedLongest(t *testing.T) {
	c, _ := frameOf(t, "320x240")
	frame := func(side int) *display.Sprite {
		c.begin(notice{})
		defer c.present()
		return c.Sprite("background", image.Pt(side, side))
	}
	once, often := frame(100), frame(101)
	for side := 200; side < 240; side++ {
		frame(side)
		if side%4 == 0 && frame(101) != often {
			t.Fatal("a sprite that is still in use was made again")
		}
		if c.sprites.bytes > c.sprites.budget {
			t.Fatalf("the cache holds %d bytes, of %d", c.sprites.bytes, c.sprites.budget)
		}
	}
	if frame(100) == once {
		t.Error("the oldest sprite was kept")
	}
}
