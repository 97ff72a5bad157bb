package display

import (
	"image"
	"image/color"
)

// The picture is composed a strip at a time, in a scratch that stays in the cache, so no copy of
// the whole is kept. A screen as small as an SPI panel is one strip, and gets each frame in one burst.
const (
	stripBytes   = 160 << 10
	minStripRows = 24
	spiSide      = 480
)

// item is one thing in a frame: a sprite or, without one, a rectangle of colour.
type item struct {
	sprite *Sprite
	rect   image.Rectangle
	pixel  uint32
}

// Screen keeps a framebuffer up to date with a picture that is described anew for each frame,
// by calls to Draw and Fill and then one to Present. What nothing covers is black.
// A Screen must come from [NewScreen], and is for one goroutine at a time.
type Screen struct {
	fb       *Framebuffer
	format   Format // the working one
	rotation Rotation

	shown, next []item
	differ      differ
	damage      damage
	flushed     []image.Rectangle // the damage on the panel, kept so that frames do not allocate

	stride  int // of the scratch, in pixels: the long side, which suits any rotation
	layout  layout
	scratch []byte
	output  output
	spare   Sprite // empty lists, for building sprites in
	inks    map[color.RGBA]*ink
}

// NewScreen returns a screen on fb. Its first Present writes every pixel. It panics if fb is nil
// or the zero Framebuffer.
func NewScreen(fb *Framebuffer, rotation Rotation) *Screen {
	if fb == nil || fb.memory == nil {
		panic("display: NewScreen needs a Framebuffer from OpenDevice, OpenFile or NewVirtual")
	}
	s := &Screen{
		fb:     fb,
		format: fb.mode.Format.working(),
		differ: differ{place: map[item]int{}},
		stride: max(fb.mode.Width, fb.mode.Height),
		output: newOutput(fb),
		inks:   map[color.RGBA]*ink{},
	}
	s.layout = layoutOf(s.format, s.stride)
	rows := max(stripBytes/(s.stride*s.format.Bytes), minStripRows)
	if s.stride <= spiSide {
		rows = s.stride
	}
	s.scratch = make([]byte, rows*s.stride*s.format.Bytes)
	s.Rotate(rotation)
	return s
}

func (s *Screen) mustBeMade() {
	if s.fb == nil {
		panic("display: a Screen must come from NewScreen")
	}
}

// Bounds returns the extent of the picture, whose sides are swapped if it is turned on its side.
func (s *Screen) Bounds() image.Rectangle {
	s.mustBeMade()
	return image.Rectangle{Max: s.rotation.Size(s.fb.Bounds().Max)}
}

// Rotate turns the picture. Sprites stay valid.
func (s *Screen) Rotate(rotation Rotation) {
	s.rotation = rotation.normal()
	s.Invalidate()
}

// Invalidate makes the next Present write every pixel, for when something else has drawn.
func (s *Screen) Invalidate() {
	s.damage = append(s.damage[:0], s.Bounds())
	clear(s.shown) // so as not to keep its sprites alive
	s.shown = s.shown[:0]
}

// Draw adds a sprite to the frame, with its top left corner at the given point. A nil sprite
// draws nothing. Draw panics if the sprite was made for a screen of another size or pixel format.
func (s *Screen) Draw(sprite *Sprite, at image.Point) {
	if sprite == nil || sprite.size.X == 0 {
		return
	}
	if sprite.layout != s.layout {
		panic("display: Draw was given a sprite made for another screen; make it with this screen's NewSprite")
	}
	s.next = append(s.next, item{sprite: sprite, rect: image.Rectangle{at, at.Add(sprite.size)}})
}

// Fill adds an opaque rectangle to the frame.
func (s *Screen) Fill(r image.Rectangle, colour color.RGBA) {
	if !r.Empty() {
		s.next = append(s.next, item{rect: r, pixel: s.format.pack(colour)})
	}
}

// Present writes to the framebuffer whatever differs from the last frame, and starts a new one.
func (s *Screen) Present() error {
	s.mustBeMade()
	if len(s.damage) == 0 {
		s.findDamage()
	}
	clear(s.shown)
	s.shown, s.next = s.next, s.shown[:0]
	if err := s.repair(); err != nil {
		s.Invalidate()
		return err
	}
	s.damage = s.damage[:0]
	return nil
}

// findDamage joins each change to the one before, if they are close. Neighbours tend to change
// together, and that is far cheaper than finding each a place among all the damage.
func (s *Screen) findDamage() {
	var joined image.Rectangle
	bounds, changes := s.Bounds(), 0
	s.differ.compare(s.shown, s.next, func(r image.Rectangle) {
		changes++
		slack := slackAfter(changes)
		if both := joined.Union(r); area(both) <= area(joined)+area(r)+slack {
			joined = both
			return
		}
		s.damage.add(joined.Intersect(bounds), slack)
		joined = r
	})
	s.damage.add(joined.Intersect(bounds), slackAfter(changes))
}

// repair composes all the damage in a strip, and only then writes it.
func (s *Screen) repair() error {
	rows := len(s.scratch) / (s.stride * s.format.Bytes)
	for strip := image.Rect(0, 0, s.stride, rows); strip.Min.Y < s.Bounds().Max.Y; strip = strip.Add(image.Pt(0, rows)) {
		for _, r := range s.damage {
			if b, ok := s.band(r, strip); ok {
				s.compose(&b)
			}
		}
		for _, r := range s.damage {
			if b, ok := s.band(r, strip); ok {
				if err := s.output.write(&b, s.rotation); err != nil {
					return err
				}
			}
		}
	}
	return s.flush()
}

// flush reports the damage to a memory that asks for that.
func (s *Screen) flush() error {
	flusher, ok := s.fb.memory.(Flusher)
	if !ok || len(s.damage) == 0 {
		return nil
	}
	s.flushed = s.flushed[:0]
	for _, r := range s.damage {
		s.flushed = append(s.flushed, s.rotation.RectToPanel(r, s.fb.Bounds().Max))
	}
	return flusher.Flush(s.flushed)
}

func (s *Screen) band(r, strip image.Rectangle) (b band, ok bool) {
	r = r.Intersect(strip)
	if r.Empty() {
		return band{}, false
	}
	corner := (r.Min.Y-strip.Min.Y)*s.stride + r.Min.X
	return band{r, s.format.Bytes, s.stride, s.scratch[corner*s.format.Bytes:]}, true
}

func (s *Screen) compose(b *band) {
	first := lastCover(s.shown, &b.rect)
	if first < 0 {
		b.fill(b.rect, s.format.pack(color.RGBA{}))
	}
	for rest := s.shown[max(first, 0):]; ; rest = rest[1:] {
		rest = rest[nextOverlap(rest, &b.rect):]
		switch {
		case len(rest) == 0:
			return
		case rest[0].sprite == nil:
			b.fill(rest[0].rect, rest[0].pixel)
		case rest[0].sprite.ink != nil:
			b.blitMask(rest[0].sprite, rest[0].rect.Min)
		default:
			b.blit(rest[0].sprite, rest[0].rect.Min)
		}
	}
}

// These two searches run over every item for every band, so they compare the sides directly:
// the methods of Rectangle copy both, and test each for being empty.

// lastCover returns the last opaque item that covers r, or -1. Nothing before it shows.
//
//go:noinline
func lastCover(items []item, r *image.Rectangle) int {
	top, bottom := r.Min.Y, r.Max.Y
	for i := len(items) - 1; i >= 0; i-- {
		it := &items[i]
		if it.rect.Min.Y <= top && it.rect.Max.Y >= bottom && it.rect.Min.X <= r.Min.X && it.rect.Max.X >= r.Max.X &&
			(it.sprite == nil || it.sprite.opaque) {
			return i
		}
	}
	return -1
}

// nextOverlap returns the first item that overlaps r, or len(items). No item may be empty.
//
//go:noinline
func nextOverlap(items []item, r *image.Rectangle) int {
	left, top, right, bottom := r.Min.X, r.Min.Y, r.Max.X, r.Max.Y
	for i := range items {
		if at := &items[i].rect; at.Min.Y < bottom && at.Max.Y > top && at.Min.X < right && at.Max.X > left {
			return i
		}
	}
	return len(items)
}
