package panel

import (
	"image"
	"image/color"
	"slices"

	"glowpop/display"
	"glowpop/internal/launch"
	"glowpop/internal/locale"
	"glowpop/internal/look"
)

// Frame is one picture that is being described.
type Frame struct {
	// Area is where to lay things out. It is all of [Frame.Bounds], or the middle of a very long screen.
	Area image.Rectangle
	// Portrait is true if the screen is higher than it is wide.
	Portrait bool
	// LargeText is true if the smallest font size has been raised.
	LargeText bool
	// Words has the strings of the current language. See [Frame.Format].
	*locale.Words
	// Shared is nil, unless the owner of a [Runtime] has set it.
	Shared any

	// Held has the zones that are under a finger, oldest first.
	Held []ID
	// Pressing is true while a finger is down, on a zone or not.
	Pressing bool
	// Focus is the zone with the keyboard focus, and Hover is the one under the mouse pointer.
	Focus, Hover ID
	// Zones are those that have been declared so far.
	Zones Zones

	// View may set the next six fields. They start empty for each picture.

	// Default is the zone where the keyboard focus starts. If View does not set it, the focus starts
	// on the primary button, or else on the first zone.
	Default ID
	// Unfocused stops Enter from tapping anything until an arrow key has chosen a zone.
	Unfocused bool
	// Busy says that the user is watching a show or an animation, which will end by itself. The
	// trace reports it, and the display does not sleep.
	Busy bool
	// KeepAwake is like Busy, but the trace does not report it. It suits a short countdown.
	KeepAwake bool
	// Home marks the screen that going back ends on. There, a hold calibrates even for a slow and trembling
	// hand, and a browser's Back leaves the page.
	Home bool
	// WakeZone, if set, is tapped by the press that wakes the display. Normally that press does nothing.
	WakeZone ID

	*canvas
	notice   notice            // cleared once the layout has found a place for it
	sliders  []placedSlider    // of this picture
	surfaces []surface         // of this picture, while there is a contrastCheck
	parts    []image.Rectangle // the memory of what Rows, Columns and Grid return
	spare    *Frame            // for dryRun
}

// canvas is what lasts from one picture to the next.
type canvas struct {
	theme    *look.Theme
	look     look.Look
	palette  look.Palette
	screen   *display.Screen
	scale    int // pixels for 1000 units
	margin   int // in percent of the width and of the height
	sprites  *spriteCache
	pictures *pictureCache
	font     *typeface
	contrast *contrastCheck

	costlyZonesWait func(*Frame) bool // asks the loop

	queueing bool // nothing is drawn, and missing sprites are queued; see dryRun
	plain    bool // pictures that have no sprite yet are left out

	// These describe the last picture, for tests.
	tooSmall   []string
	drawn      []launch.Drawn
	notesDrawn bool
}

func newFrame(theme *look.Theme, warn func(error)) *Frame {
	return &Frame{canvas: &canvas{theme: theme, pictures: newPictureCache(theme, warn), font: newTypeface(theme)}}
}

// setScreen and setLook forget all the sprites.
func (f *Frame) setScreen(screen *display.Screen) {
	f.screen, f.sprites = screen, newSpriteCache(screen.Bounds().Size())
	f.measureScreen()
}

func (f *Frame) setLook(l look.Look) {
	f.look, f.palette, f.sprites = l, f.theme.PaletteIn(l), newSpriteCache(f.screen.Bounds().Size())
	f.pictures.setLook(l)
	f.contrast = f.newContrastCheck()
}

// Bounds returns the part of the screen that can be seen. That is all of it, unless the user has set a margin, as for a television.
// The background still fills the margin.
func (f *Frame) Bounds() image.Rectangle {
	size := f.screen.Bounds().Size()
	margin := size.Mul(f.margin).Add(image.Pt(99, 99)).Div(100) // rounded up
	return image.Rectangle{margin, size.Sub(margin)}
}

// Format is like fmt.Sprintf. If the program's strings have the format as a key, it is translated first.
func (f *Frame) Format(format string, values ...any) string {
	return f.Words.Format(format, values...)
}

// IsHeld reports whether a finger is on a zone.
func (f *Frame) IsHeld(id ID) bool { return slices.Contains(f.Held, id) }

// CostlyZonesWait reports whether any costly zone that View has declared so far would ignore a press. Until
// it is false, do not invite a tap with words such as "Your turn". The screen is then drawn again.
func (f *Frame) CostlyZonesWait() bool { return f.costlyZonesWait(f) }

// Zone declares a rectangle that can be tapped. It draws nothing.
func (f *Frame) Zone(id ID, r image.Rectangle, traits Traits) {
	traits.Repeatable = traits.Repeatable || traits.Draggable // one swipe may follow another at once
	f.Zones = append(f.Zones, Zone{id, r, traits})
}

// begin starts a picture. The screen may have been rotated since the last one.
func (f *Frame) begin(n notice) {
	f.measureScreen()
	f.clearDescription()
	f.notice, f.tooSmall, f.drawn = n, f.tooSmall[:0], f.drawn[:0]
	f.sprites.frame++
}

func (f *Frame) clearDescription() {
	f.Zones, f.sliders, f.surfaces, f.parts, f.notice = f.Zones[:0], f.sliders[:0], f.surfaces[:0], f.parts[:0], notice{}
	f.Default, f.WakeZone = ID{}, ID{}
	f.Unfocused, f.Busy, f.KeepAwake, f.Home = false, false, false, false
}

// background fills the screen. A plain picture gets one flat colour from it.
func (f *Frame) background() {
	screen := f.screen.Bounds()
	if !f.plain {
		f.note(launch.Drawn{Rect: screen, Sprite: "background"})
		f.drawAt(spriteKey{kind: backgroundSprite, name: "background", size: screen.Size()}, image.Point{})
		return
	}
	picture := f.pictures.whole("background")
	middle := Middle(picture.Bounds())
	f.screen.Fill(screen, color.RGBAModel.Convert(picture.At(middle.X, middle.Y)).(color.RGBA))
}

// end marks the focus, and shows the notice if the layout had no place for it.
func (f *Frame) end() {
	if f.HasNotice() {
		f.Tag(f.Say(f.notice.long), image.Pt(Middle(f.Area).X, 0), f.Inset(f.Area, Tight))
	}
	if zone, ok := f.Zones.Find(f.Focus); ok {
		// The ring has two colours, so one of them stands out from anything behind it.
		edge, width := max(1, f.Px(2)), max(2, f.Px(3))
		f.Outline(zone.Rect.Inset(-width-2*edge), f.Px(buttonCorner)+width+2*edge, width+2*edge, Card)
		f.Outline(zone.Rect.Inset(-width-edge), f.Px(buttonCorner)+width+edge, width, Bright)
	}
}

// present puts the picture in the framebuffer.
func (f *Frame) present() error {
	err := f.screen.Present()
	f.sprites.trim()
	f.pictures.forgetLarge()
	return err
}

// dryRun calls view without drawing, and leaves f's own description unchanged. It returns view's
// description, which is valid until the next dryRun.
func (f *Frame) dryRun(view func(*Frame)) *Frame {
	if f.spare == nil {
		f.spare = &Frame{}
	}
	spare := f.spare
	zones, sliders, surfaces, parts := spare.Zones, spare.sliders, spare.surfaces, spare.parts
	*spare = *f
	spare.Zones, spare.sliders, spare.surfaces, spare.parts = zones, sliders, surfaces, parts
	spare.clearDescription()
	f.queueing = true
	view(spare)
	f.queueing = false
	return spare
}

func (f *Frame) note(d launch.Drawn) {
	if f.notesDrawn && !f.queueing {
		f.drawn = append(f.drawn, d)
	}
}
