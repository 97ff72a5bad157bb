package main

import (
	"log"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"glowpop/internal/table"
)

const islandWidth, islandHeight = 900, 690

// landmark is a stop of the island's board. Its place is in pixels.
type landmark struct {
	name       string
	x, y       float64
	neighbours []float64
}

// readLandmarks reads the theme's table, so that the picture always matches it.
func readLandmarks(assetsDir string) (all []landmark) {
	file, err := os.Open(filepath.Join(assetsDir, "themes", "island", "board.tsv"))
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	t, err := table.Read(file, "x", "y")
	if err != nil {
		log.Fatal(err)
	}
	numbers := func(text string) (list []float64) {
		for word := range strings.FieldsSeq(text) {
			n, _ := strconv.ParseFloat(word, 64) // a test loads the theme
			list = append(list, n)
		}
		return list
	}
	for _, r := range t.Rows {
		all = append(all, landmark{r.Cell("en"), numbers(r.Cell("x"))[0], numbers(r.Cell("y"))[0], numbers(r.Cell("neighbours"))})
	}
	return all
}

// island returns the picture of the example board. Its paths are the rails, which the theme therefore hides.
func island(landmarks []landmark) *canvas {
	var land, paths []shape
	for _, l := range landmarks {
		land = append(land, disc(l.x, l.y, 84))
		for _, n := range l.neighbours {
			other := landmarks[int(n)]
			paths = append(paths, winding(l.x, l.y, other.x, other.y))
			land = append(land, disc((l.x+other.x)/2, (l.y+other.y)/2, 52))
		}
	}
	land = append(land, polygon(130, 115, 745, 130, 755, 550, 140, 535))
	coast, path := distances(blended(land)), distances(union(paths...))

	c := newCanvas(islandWidth, islandHeight)
	paint := func(distance []float64, grow float64, ink colour) {
		for i, d := range distance {
			c.colours[i], c.alphas[i] = c.colours[i].mix(ink, clamp(0.5+grow-d)), 1
		}
	}
	paint(coast, math.Inf(1), rgb(0x3d9bd1))
	paint(coast, 20, rgb(0x62b8e0))
	paint(coast, 5, rgb(0xd9f1f7))
	paint(coast, 0, rgb(0xf2dda4))
	paint(coast, -16, rgb(0x8ec66a))
	paint(path, 8, rgb(0xb4915b))
	paint(path, 5.5, rgb(0xf7e9c0))
	for _, at := range [...][2]int{{228, 228}, {256, 240}, {440, 222}, {470, 212}, {655, 228}, {240, 440}, {445, 440}, {472, 452}, {648, 432}, {676, 446}} {
		c.stamp(drawParts(44, fir(0, 0, 0.95)), at[0], at[1])
	}
	for _, l := range landmarks {
		c.stamp(drawParts(112, landmarkParts()[l.name]), int(l.x), int(l.y))
	}
	return c
}

// distances computes a shape once, for each pixel of the island's picture.
func distances(s shape) []float64 {
	all := make([]float64, islandWidth*islandHeight)
	for i := range all {
		all[i] = s(float64(i%islandWidth)+0.5, float64(i/islandWidth)+0.5)
	}
	return all
}

// blended is a union whose parts flow into each other.
func blended(shapes []shape) shape {
	const softness = 14
	return func(x, y float64) float64 {
		sum := 0.0
		for _, s := range shapes {
			sum += math.Exp(-s(x, y) / softness)
		}
		return -softness*math.Log(sum) + 5*math.Sin(x/31+y/47)*math.Cos(y/29)
	}
}

// winding is a line in the form of a flat S.
func winding(x0, y0, x1, y1 float64) shape {
	var points []float64
	for i := range 13 {
		along := float64(i) / 12
		aside := 0.05 * math.Sin(2*math.Pi*along)
		points = append(points, x0+(x1-x0)*along-(y1-y0)*aside, y0+(y1-y0)*along+(x1-x0)*aside)
	}
	return line(points...)
}

// stamp paints a small canvas on an opaque one, with its middle at a pixel.
func (c *canvas) stamp(small *canvas, x, y int) {
	for i, alpha := range small.alphas {
		at := (y-small.height/2+i/small.width)*c.width + x - small.width/2 + i%small.width
		for channel, value := range small.colours[i] {
			c.colours[at][channel] = value + c.colours[at][channel]*(1-alpha)
		}
	}
}
