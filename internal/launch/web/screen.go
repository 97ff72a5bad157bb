//go:build js

package web

import (
	"fmt"
	"image"
	"math"
	"syscall/js"

	"glowpop/display"
	"glowpop/internal/launch"
)

// screenSize returns the window's size in real pixels, so that the picture is sharp. A size that the
// game does not support is scaled to the nearest one that it does.
func screenSize() image.Point {
	window := browser.Call("windowSize")
	width, height := max(window.Index(0).Float(), 1), max(window.Index(1).Float(), 1)
	long, short := max(width, height), min(width, height)
	least, most := launch.SmallestScreen, launch.LargestScreen
	scale := min(1, float64(most.X)/long, float64(most.Y)/short)
	scale = max(scale, float64(least.X)/long, float64(least.Y)/short)
	size := image.Pt(min(int(math.Round(long*scale)), most.X), int(math.Round(short*scale)))
	if height > width {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// canvas is a [display.Flusher] whose pixels are in the same order as those of a browser's ImageData.
type canvas struct {
	pixels []byte
	stride int
	image  js.Value // the ImageData
}

func newFramebuffer(size image.Point) *display.Framebuffer {
	mode, _ := display.ParseMode(fmt.Sprintf("%dx%d:abgr8888", size.X, size.Y)) // screenSize gives only valid sizes
	c := &canvas{make([]byte, mode.Height*mode.Stride), mode.Stride, js.Global().Get("ImageData").New(size.X, size.Y)}
	fb, _ := display.NewVirtual(mode, c)
	return fb
}

func (c *canvas) ReadAt(p []byte, at int64) (int, error)  { return copy(p, c.pixels[at:]), nil }
func (c *canvas) WriteAt(p []byte, at int64) (int, error) { return copy(c.pixels[at:], p), nil }

// Flush copies whole rows, because each call to JavaScript is slow.
func (c *canvas) Flush(changed []image.Rectangle) error {
	var all image.Rectangle
	for _, r := range changed {
		all = all.Union(r)
	}
	from, to := all.Min.Y*c.stride, all.Max.Y*c.stride
	js.CopyBytesToJS(c.image.Get("data").Call("subarray", from, to), c.pixels[from:to])
	browser.Call("paint", c.image, all.Min.X, all.Min.Y, all.Dx(), all.Dy())
	return nil
}
