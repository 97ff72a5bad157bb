package display_test

import (
	"fmt"
	"image"
	"image/color"

	"glowpop/display"
)

func Example() {
	mode, _ := display.ParseMode("320x240:rgb565")
	fb, _ := display.NewVirtual(mode, nil)
	screen := display.NewScreen(fb, 180)
	screen.Fill(image.Rect(0, 0, 10, 10), color.RGBA{255, 0, 0, 255})
	if err := screen.Present(); err == nil {
		fmt.Println(fb.At(0, 0), fb.At(319, 239))
	}
	// Output: {0 0 0 255} {255 0 0 255}
}
