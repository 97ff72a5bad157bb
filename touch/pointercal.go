package touch

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"glowpop/internal/textfile"
)

// ParsePointercal reads tslib's calibration format: the integers a b c d e f s, then perhaps the
// screen's width and height, and then perhaps the number of clockwise quarter turns of the
// picture. The turns are returned apart, since a Calibration never rotates. Anything after "#"
// on a line is ignored, and so is all that follows a NUL. An error names the line at fault.
func ParsePointercal(text string) (c Calibration, turns int, err error) {
	var n []int64
	number, last := 0, 1
	fail := func(format string, args ...any) (Calibration, int, error) {
		return Calibration{}, 0, fmt.Errorf("line %d: %s", last, fmt.Sprintf(format, args...))
	}
	text, err = textfile.Decode([]byte(text))
	if err != nil {
		return fail("%v", err)
	}
	text, _, _ = strings.Cut(text, "\x00") // tslib 1.0 writes one, and leaves the end of an older file after it
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsSeq(line) {
			last = number
			v, err := strconv.ParseInt(word, 10, 32)
			if err != nil {
				return fail("%.20q is not a 32-bit whole number", word)
			}
			n = append(n, v)
			if len(n) > 10 {
				return fail("there are more than 10 numbers")
			}
		}
	}
	if len(n) < 7 || len(n) == 8 {
		return fail("there are %d numbers, where 7, 9 or 10 belong", len(n))
	}
	n = append(n, 0, 0, 0)
	c = Calibration{linear{n[0], n[1], n[2], n[6]}, linear{n[3], n[4], n[5], n[6]}, image.Pt(int(n[7]), int(n[8]))}
	switch {
	case n[6] == 0:
		return fail("the divisor, the seventh number, is 0")
	case c.singular():
		return fail("the map is singular: it puts every touch on one line")
	case n[7] < 0 || n[8] < 0:
		return fail("the screen size %dx%d is negative", n[7], n[8])
	case !plausibleScreen(n[7], n[8]):
		return fail("no screen is %dx%d, so digits may be left over from an older file", n[7], n[8])
	case n[9] < 0 || n[9] > 3:
		return fail("the rotation, %d, is not 0, 1, 2 or 3", n[9])
	}
	return c, int(n[9]), nil
}

// plausibleScreen allows for bar displays, which are up to five times as tall as wide, but not for
// a height with a digit too many or too few. A size of 0x0 is unknown.
func plausibleScreen(width, height int64) bool {
	return max(width, height) <= 1<<14 && 2*height <= 11*width && width <= 16*height
}

// Pointercal returns the calibration in tslib's format.
func (c Calibration) Pointercal() string {
	x, y := c.x, c.y
	if x.s == 0 {
		x, y = linear{1, 0, 0, 1}, linear{0, 1, 0, 1}
	}
	if x.s != y.s { // the format has one divisor for both
		rescale := func(l linear) linear {
			const s = pointercalScale
			return linear{l.a * s / l.s, l.b * s / l.s, l.c * s / l.s, s}
		}
		x, y = rescale(x), rescale(y)
	}
	return fmt.Sprintln(x.a, x.b, x.c, y.a, y.b, y.c, x.s, c.screen.X, c.screen.Y, 0)
}
