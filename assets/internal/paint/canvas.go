package main

import (
	"image"
	"image/color"
	"math"
)

type colour [3]float64

var black, white = colour{}, colour{1, 1, 1}

func rgb(hex int) colour {
	return colour{float64(hex>>16) / 255, float64(hex>>8&255) / 255, float64(hex&255) / 255}
}

func (c colour) mix(other colour, part float64) colour {
	for i := range c {
		c[i] += (other[i] - c[i]) * part
	}
	return c
}

// An ink gives the colour and the opacity at each point.
type ink func(x, y float64) (colour, float64)

func flat(c colour, alpha float64) ink {
	return func(_, _ float64) (colour, float64) { return c, alpha }
}

// canvas holds premultiplied pixels.
type canvas struct {
	width, height int
	colours       []colour
	alphas        []float64
}

func newCanvas(width, height int) *canvas {
	return &canvas{width, height, make([]colour, width*height), make([]float64, width*height)}
}

func everywhere(_, _ float64) float64 { return -1 }

func (c *canvas) fill(s shape, with ink) {
	for i := range c.alphas {
		x, y := (2*float64(i%c.width)+1)/float64(c.width)-1, (2*float64(i/c.width)+1)/float64(c.height)-1
		paint, alpha := with(x, y)
		alpha *= clamp(0.5 - s(x, y)*float64(c.width)/2)
		c.colours[i] = c.colours[i].mix(paint, alpha)
		c.alphas[i] += (1 - c.alphas[i]) * alpha
	}
}

func (c *canvas) image() *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, c.width, c.height))
	level := func(v float64) uint8 { return uint8(math.Round(clamp(v) * 255)) }
	for i, alpha := range c.alphas {
		if p := c.colours[i]; level(alpha) > 0 {
			picture.SetNRGBA(i%c.width, i/c.width, color.NRGBA{level(p[0] / alpha), level(p[1] / alpha), level(p[2] / alpha), level(alpha)})
		}
	}
	return picture
}

// halved returns a copy in which each pixel is the mean of four.
func (c *canvas) halved() *canvas {
	half := newCanvas(c.width/2, c.height/2)
	for i, alpha := range c.alphas {
		to := i/c.width/2*half.width + i%c.width/2
		half.alphas[to] += alpha / 4
		for channel, value := range c.colours[i] {
			half.colours[to][channel] += value / 4
		}
	}
	return half
}
