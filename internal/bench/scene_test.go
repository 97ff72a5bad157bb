package bench

import (
	"image"
	"testing"

	"glowpop/display"
)

// BenchmarkFrame is for profiling. The figures come from Race, which interleaves.
func BenchmarkFrame(b *testing.B) {
	for _, format := range []string{"xrgb8888", "rgb565"} {
		mode, _ := display.ParseMode("800x480:" + format)
		fb, _ := display.NewVirtual(mode, nil)
		ours := NewScene(image.Pt(800, 480)).Ours(fb)
		b.Run(format, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				ours.Frame()
			}
		})
	}
}
