package display

import (
	"image"
	"image/color"
)

// scratchBytes is how much of the picture is composed before any of it is written. That is a
// whole frame of the largest SPI panels, which should get each frame in one burst, and it is
// small enough to stay in the cache. No copy of the whole picture is kept.
const scratchBytes = 480 * 320 * 2

// item is one thing in a frame: a sprite or, without one, a rectangle of colour.
type item struct {
	sprite *Sprite
	rect   image.Rectangle
	pixel  uint32
}

// Screen keeps a framebuffer up to date with a picture that is described anew for each frame,
// by calls to Draw and Fill and then one to Present. What nothing covers is black.
type Screen struct {
	fb       *Framebuffer
	format   Format // the working one
	rotation Rotation

	shown, next []item
	differ      differ
	damage      damage

	scratch []byte
	bands   []band // composed in scratch, and not yet written
	output  output
}

// NewScreen returns a screen on fb. Its first Present writes every pixel.
func NewScreen(fb *Framebuffer, rotation Rotation) *Screen {
	s := &Screen{
		fb:      fb,
		format:  fb.mode.Format.working(),
		differ:  differ{place: map[item]int{}},
		scratch: make([]byte, scratchBytes),
		output:  newOutput(fb),
	}
	s.Rotate(rotation)
	return s
}

// Bounds returns the extent of the picture, whose sides are swapped if it is turned on its side.
func (s *Screen) Bounds() image.Rectangle {
	return image.Rectangle{Max: s.rotation.Size(s.fb.Bounds().Max)}
}

// Rotate turns the picture. Sprites stay valid.
func (s *Screen) Rotate(rotation Rotation) {
	s.rotation = rotation
	s.Invalidate()
}

// Invalidate makes the next Present write every pixel, for when something else has drawn.
func (s *Screen) Invalidate() {
	s.damage = append(s.damage[:0], s.Bounds())
	clear(s.shown) // so as not to keep its sprites alive
	s.shown = s.shown[:0]
}

// Draw adds a sprite to the frame, with its top left corner at the given point.
func (s *Screen) Draw(sprite *Sprite, at image.Point) {
	s.next = append(s.next, item{sprite: sprite, rect: image.Rectangle{at, at.Add(sprite.size)}})
}

// Fill adds an opaque rectangle to the frame.
func (s *Screen) Fill(r image.Rectangle, colour color.RGBA) {
	s.next = append(s.next, item{rect: r, pixel: s.format.pack(colour)})
}

// Present writes to the framebuffer whatever differs from the last frame, and starts a new one.
func (s *Screen) Present() error {
	if bounds := s.Bounds(); len(s.damage) == 0 {
		s.differ.compare(s.shown, s.next, func(r image.Rectangle) { s.damage.add(r.Intersect(bounds)) })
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

// repair composes the damage in bands, and writes them whenever the scratch is full.
func (s *Screen) repair() error {
	free := s.scratch
	for _, r := range s.damage {
		for !r.Empty() {
			rowBytes := r.Dx() * s.format.Bytes
			rows := min(len(free)/rowBytes, r.Dy())
			if rows == 0 {
				if err := s.flush(); err != nil {
					return err
				}
				free = s.scratch
				continue
			}
			b := band{r, s.format.Bytes, free[:rows*rowBytes]}
			b.rect.Max.Y = r.Min.Y + rows
			s.compose(&b)
			s.bands = append(s.bands, b)
			free, r.Min.Y = free[(len(b.pixels)+3)&^3:], b.rect.Max.Y
		}
	}
	return s.flush()
}

func (s *Screen) compose(b *band) {
	// Nothing shows through an opaque item that covers the band, so drawing starts at the last such.
	first := len(s.shown) - 1
	for ; first >= 0; first-- {
		if it := &s.shown[first]; b.rect.In(it.rect) && (it.sprite == nil || it.sprite.opaque) {
			break
		}
	}
	if first < 0 {
		b.fill(b.rect, s.format.pack(color.RGBA{}))
	}
	for i := max(first, 0); i < len(s.shown); i++ {
		switch it := &s.shown[i]; {
		case !it.rect.Overlaps(b.rect):
		case it.sprite == nil:
			b.fill(it.rect, it.pixel)
		default:
			b.blit(it.sprite, it.rect.Min)
		}
	}
}

func (s *Screen) flush() error {
	bands := s.bands
	s.bands = s.bands[:0]
	for i := range bands {
		if err := s.output.write(&bands[i], s.rotation); err != nil {
			return err
		}
	}
	return nil
}
