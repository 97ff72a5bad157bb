// Command paint draws the sprites, and those of the looks and the example themes. It is run in the assets folder.
package main

import (
	"compress/zlib"
	"log"
	"os"
	"path/filepath"
	"strings"
)

// sets gives the sprites that belong in each folder.
func sets(assetsDir string) map[string]map[string]*canvas {
	all, halves := sprites(), map[string]*canvas{}
	for name, c := range all {
		if strings.HasPrefix(name, "bubble-") { // the first picture needs them
			halves[name] = c.halved()
		}
	}
	return map[string]map[string]*canvas{
		"halves":          halves,
		"sprites":         all,
		"themes/daylight": daylight(),
		"themes/island":   {"board": island(readLandmarks(assetsDir))},
		"looks/day":       day(),
		"looks/contrast":  highContrast(),
	}
}

func main() {
	for folder, set := range sets(".") {
		write(folder, set)
	}
}

func write(folder string, set map[string]*canvas) {
	level := zlib.BestCompression
	if folder == "halves" { // they are there only to be quick
		level = zlib.NoCompression
	}
	for name, c := range set {
		if err := os.WriteFile(filepath.Join(folder, name+".png"), encode(c.image(), level), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func sprites() map[string]*canvas {
	all := map[string]*canvas{
		"background": background(),
		"burst":      burst(),

		// The colours differ in lightness too, so that none depends on hue alone.
		"bubble-red":    bubble(rgb(0xe8304a), rgb(0xffffff), heart()),
		"bubble-yellow": bubble(rgb(0xffd83d), rgb(0x8a4b00), star(0.60, 0.27)),
		"bubble-green":  bubble(rgb(0x2fc774), rgb(0x04432a), polygon(0, -0.46, 0.46, 0.34, -0.46, 0.34).grow(0.05)),
		"bubble-blue":   bubble(rgb(0x2f7bff), rgb(0xffffff), disc(0, 0, 0.37).outline(0.16)),

		"lamp-off":       unlitLamp(),
		"lamp-frame":     lampFrame(),
		"lamp-on":        litLamp(rgb(0xffb52e), nil),
		"lamp-wrong":     litLamp(rgb(0xe0263f), union(line(-1, -1, 1, 1), line(-1, 1, 1, -1)).grow(0.33).scale(0.19)),
		"lamp-misplaced": misplacedLamp(rgb(0xd3a6ff)),
		"lamp-missed":    missedLamp(),

		"star-on":  goldStar(),
		"star-off": socket(plumpStar()),
		"life-on":  pinkHeart(),
		"life-off": socket(plumpHeart()),
		"spark":    spark(),
		"pointer":  pointer(),
		"tick":     tick(),
	}
	for name, s := range icons() {
		c := newCanvas(96, 96)
		c.fill(s, flat(white, 1))
		all["icon-"+name] = c
	}
	return all
}
