package panel

import (
	"cmp"
	"image"
	"slices"

	"glowpop/internal/look"
)

// This file keeps text readable when somebody has replaced the background or some colours. There is one rule: text is
// compared with what lies under it. Its colour is made lighter or darker if that is enough. Otherwise it gets a label.

// surface is something that has been drawn in the current picture. Its colour is 0 if it is a sprite.
type surface struct {
	rect   image.Rectangle
	colour Colour
}

// contrastCheck remembers the answers for one look. It is nil for a built-in look, whose contrast a test checks.
type contrastCheck struct {
	background look.Ground
	answers    map[[2]Colour]Colour // by the colours of a text and of its surface
}

// onBackground stands for the surface of a text that has none.
const onBackground Colour = 0

func (f *Frame) newContrastCheck() *contrastCheck {
	if f.theme.OwnColours == (look.Palette{}) && !slices.Contains(f.theme.OwnPictures, "background") {
		return nil
	}
	return &contrastCheck{look.GroundOfPicture(f.pictures.whole("background")), map[[2]Colour]Colour{}}
}

// HasBusyBackground reports whether the background has both light and dark parts, as most photos have. Text then gets a
// label behind it by itself. Draw a card behind anything else that must stand out.
func (f *Frame) HasBusyBackground() bool { return f.readableOn(onBackground, Bright) == 0 }

func (f *Frame) noteSurface(r image.Rectangle, colour Colour) {
	if f.contrast != nil {
		f.surfaces = append(f.surfaces, surface{r, colour})
	}
}

// readable returns the colour for a text that covers r, at a size in pixels. It may first draw a label there.
func (f *Frame) readable(r image.Rectangle, size int, colour Colour) Colour {
	for _, s := range slices.Backward(f.surfaces) {
		if !Middle(r).In(s.rect) {
			continue
		}
		if s.colour == 0 { // whoever draws on a sprite knows its colours
			return colour
		}
		return f.readableOn(s.colour, colour)
	}
	if readable := f.readableOn(onBackground, colour); readable != 0 {
		return readable
	}
	f.Box(Centred(r, r.Dx()+size*2/3, r.Dy()+size/3), size/3, Card)
	return f.readableOn(Card, colour)
}

// readableOn returns 0 if no colour can be read on the background. It keeps a fixed colour, and that of what is disabled.
func (f *Frame) readableOn(surface, colour Colour) Colour {
	colour = cmp.Or(colour, Bright)
	if f.contrast == nil || colour == Faint || colour&isFixed != 0 {
		return colour
	}
	key := [2]Colour{colour, surface}
	answer, isKnown := f.contrast.answers[key]
	if !isKnown {
		answer = f.findReadable(surface, colour)
		f.contrast.answers[key] = answer
	}
	return answer
}

func (f *Frame) findReadable(surface, colour Colour) Colour {
	ground := f.contrast.background
	if surface != onBackground {
		ground = look.GroundOf(f.rgba(surface))
	}
	if f.isOwn(colour) && f.isOwn(surface) && ground.Contrast(f.rgba(colour)) >= look.PoorContrast { // somebody has chosen this pair
		return colour
	}
	c, ok := f.look.Readable(f.rgba(colour), ground)
	if !ok && surface == onBackground {
		return 0
	}
	return RGB(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B))
}

// isOwn reports whether the theme has set one of the look's colours.
func (f *Frame) isOwn(colour Colour) bool {
	return colour >= Card && colour <= LampInk && f.theme.OwnColours[colour-1].A != 0
}
