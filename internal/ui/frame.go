// Package ui is the widgets. A screen describes itself to a [Frame] once for each picture, and
// the drawing, the hit zones, the keyboard focus and the trace all come from that description.
//
// Lengths are in units, which scale with the screen so that it is at least 640×480 of them, or
// 480×640 in portrait. At 800×480, a unit is a pixel.
package ui

import (
	"fmt"
	"image"
	"image/color"

	"glowpop/assets"
	"glowpop/display"
	"glowpop/touch"
)

// The palette.
var (
	Card    = color.RGBA{0x18, 0x20, 0x52, 255}
	Raised  = color.RGBA{0x29, 0x34, 0x73, 255}
	Pressed = color.RGBA{0x4a, 0x59, 0xad, 255}
	Rail    = color.RGBA{0x3c, 0x48, 0x8e, 255}
	Bright  = color.RGBA{0xf2, 0xf4, 0xff, 255}
	Quiet   = color.RGBA{0xa3, 0xad, 0xde, 255}
	Faint   = color.RGBA{0x66, 0x71, 0xb0, 255}
	Accent  = color.RGBA{0xff, 0xc3, 0x4a, 255}
	Glowing = color.RGBA{0xff, 0xe9, 0xb0, 255}
	Ink     = color.RGBA{0x21, 0x18, 0x08, 255}
)

// ID names a zone. It may carry numbers, as cell/3/4 does.
type ID struct {
	Name    string
	A, B    int
	numbers int
}

// Named returns the ID with a name and up to two numbers.
func Named(name string, numbers ...int) ID {
	var n [2]int
	copy(n[:], numbers)
	return ID{name, n[0], n[1], len(numbers)}
}

func (id ID) String() string {
	name := id.Name
	for _, n := range []int{id.A, id.B}[:id.numbers] {
		name += fmt.Sprint("/", n)
	}
	return name
}

// Frame collects one picture and its zones. Once its caches are warm, it allocates nothing.
type Frame struct {
	// Area is where to lay things out: the screen or, on a very long one, its middle.
	Area     image.Rectangle
	Portrait bool

	// Zones and Default, the zone that Enter taps, are as the last frame declared them.
	Zones   touch.Zones[ID]
	Default ID
	// Held, the zones under a finger, and Focus, the one that the keyboard is on, are set by the caller.
	Held  []ID
	Focus ID
	// Cramped lists the texts that did not fit their place in the last frame.
	Cramped []string

	screen  *display.Screen
	scale   int // pixels to 1000 units
	cache   cache
	font    typeface
	words   map[string]string
	phrases map[phrase]string
}

// NewFrame returns a frame that draws on screen.
func NewFrame(screen *display.Screen, sprites assets.Sprites) *Frame {
	return &Frame{screen: screen, cache: newCache(screen, sprites), font: newTypeface(), phrases: map[phrase]string{}}
}

// SetLanguage chooses the string table.
func (f *Frame) SetLanguage(language string) {
	f.words = assets.Words(language)
	clear(f.phrases)
}

type phrase struct {
	key     string
	numbers [3]int
}

// Say returns a string of the table, with up to three numbers filled in.
func (f *Frame) Say(key string, numbers ...int) string {
	format, ok := f.words[key]
	if !ok {
		panic("ui: the string table lacks " + key)
	}
	if len(numbers) == 0 {
		return format
	}
	return f.format(format, numbers)
}

// Number returns n as text.
func (f *Frame) Number(n int) string { return f.format("%d", []int{n}) }

func (f *Frame) format(format string, numbers []int) string {
	p := phrase{key: format}
	copy(p.numbers[:], numbers)
	text, ok := f.phrases[p]
	if !ok {
		if len(f.phrases) > 256 {
			clear(f.phrases)
		}
		text = fmt.Sprintf(format, []any{p.numbers[0], p.numbers[1], p.numbers[2]}[:len(numbers)]...)
		f.phrases[p] = text
	}
	return text
}

// Bounds returns the whole screen.
func (f *Frame) Bounds() image.Rectangle { return f.screen.Bounds() }

// Px converts units to pixels.
func (f *Frame) Px(units int) int { return (units*f.scale + 500) / 1000 }

// Begin starts a picture.
func (f *Frame) Begin() {
	const short, long, longest = 480, 640, 860
	size := f.Bounds().Size()
	f.scale = min(min(size.X, size.Y)*1000/short, max(size.X, size.Y)*1000/long)
	f.Portrait = size.Y > size.X
	if f.Portrait {
		f.Area = Centred(f.Bounds(), min(size.X, f.Px(long)), min(size.Y, f.Px(longest)))
	} else {
		f.Area = Centred(f.Bounds(), min(size.X, f.Px(longest)), min(size.Y, f.Px(long)))
	}
	f.Zones, f.Default, f.Cramped = f.Zones[:0], ID{}, f.Cramped[:0]
}

// End marks the focus, and puts the picture in the framebuffer.
func (f *Frame) End() error {
	if zone, ok := f.Find(f.Focus); ok {
		f.Outline(zone.Rect.Inset(-f.Px(4)), f.Px(corner+4), max(2, f.Px(3)), Bright)
	}
	err := f.screen.Present()
	f.cache.trim()
	return err
}

// Zone declares a place that can be tapped.
func (f *Frame) Zone(id ID, r image.Rectangle, reach int) {
	f.Zones = append(f.Zones, touch.Zone[ID]{Key: id, Rect: r, Reach: reach})
}

// Find returns a zone by its ID.
func (f *Frame) Find(id ID) (touch.Zone[ID], bool) {
	for _, zone := range f.Zones {
		if zone.Key == id {
			return zone, true
		}
	}
	return touch.Zone[ID]{}, false
}

// Neighbour returns the zone that an arrow key leads to, or the same one at the edge. The
// direction is one step along an axis.
func (f *Frame) Neighbour(id ID, direction image.Point) ID {
	from, _ := f.Find(id)
	best, least := id, 0
	for _, to := range f.Zones {
		a, b, d := from.Rect, to.Rect, to.Centre().Sub(from.Centre())
		ahead, aside := d.X*direction.X, max(a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y, -1)+1
		gap, drift := max(a.Min.X-b.Max.X, b.Min.X-a.Max.X), d.Y
		if direction.X == 0 {
			ahead, aside = d.Y*direction.Y, max(a.Min.X-b.Max.X, b.Min.X-a.Max.X, -1)+1
			gap, drift = max(a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y), d.X
		}
		if cost := 4*gap + 12*aside + max(drift, -drift); ahead > 0 && gap >= 0 && (best == id || cost < least) {
			best, least = to.Key, cost
		}
	}
	return best
}
