package bubblegrid

import (
	"image"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/panel"
)

// popStyle is how a pop of at least some bubbles is drawn.
type popStyle struct {
	bubbles  int
	fontSize panel.Length // of its points
	flash    panel.Length // the width of one big burst around the tapped bubble
}

// popStyles has only a few steps, because each needs its own sprites. The first is a plain tag.
var popStyles = [...]popStyle{{0, panel.Body, 0}, {5, 28, 0}, {9, 38, 0}, {16, 50, 150}, {30, 66, 210}}

// The sizes of a popping bubble and of its burst in each frame, in percent of a cell. There are
// few sizes, because each one is a sprite that must be made and kept.
var (
	shrinking  = [popTime / frameTime]int{80, 80, 54, 54, 28}
	smallBurst = [len(shrinking)]int{90, 90, 112, 112, 112}
	bigBurst   = [len(shrinking)]int{112, 112, 140, 140, 140}
)

// sparkDirections are in hundredths. Their order spreads the first few evenly.
var sparkDirections = [...]image.Point{{0, -100}, {87, 50}, {-87, 50}, {0, 100}, {-87, -50}, {87, -50}, {50, -87}, {50, 87}, {-100, 0}, {-50, 87}, {-50, -87}, {100, 0}}

func (c *Animation) style() (style popStyle) {
	for _, l := range popStyles {
		if c.popped.Size() >= l.bubbles {
			style = l
		}
	}
	return style
}

// PreloadPops draws the sprites of any pop on this grid, for a [panel.Preloader].
func (g Grid) PreloadPops() {
	g.Box(g.Cell(bubbles.Cell{}), g.side/4, panel.Bright) // behind a pressed group
	for frame := range shrinking {
		g.byColour(shrinking[frame])
		g.Stencil("burst", g.bubbleSize(smallBurst[frame]), panel.Glowing)
		g.Stencil("burst", g.bubbleSize(bigBurst[frame]), panel.Glowing)
	}
	g.byColour(100)
	g.Sprite("spark", g.sparkSize())
	g.Tag("+0123456789", image.Point{}, g.Cells)
	for _, style := range popStyles[1:] {
		g.viewFlash(style, image.Point{})
		g.viewPointsTag(style, "+0123456789", image.Point{})
	}
}

func (g Grid) sparkSize() image.Point { return image.Pt(g.Px(36), g.Px(36)) }

// viewBursts draws one frame of the bursting bubbles.
func (c *Animation) viewBursts(g Grid, frame int) {
	bursting := smallBurst
	if c.popped.Size() >= popStyles[2].bubbles {
		bursting = bigBurst
	}
	bubble := g.Sprite(Sprites[c.colour], g.bubbleSize(shrinking[frame]))
	burst := g.Stencil("burst", g.bubbleSize(bursting[frame]), panel.Glowing)
	for cell := range c.before.All() {
		if c.popped.Has(cell) {
			g.Draw(bubble, g.Cell(cell))
			g.Draw(burst, g.Cell(cell))
		}
	}
}

// viewPoints draws the points rising from the tapped bubble. A bigger pop has more sparks, which fly further.
func (c *Animation) viewPoints(g Grid, elapsed time.Duration) {
	n, from := c.popped.Size(), panel.Middle(g.Cell(c.tapped))
	flown := progress(elapsed, AnimationTime)
	flown = flown * (2000 - flown) / 1000 // slows down
	style, rise := c.style(), g.Px(48)
	start := max(from.Y-g.Px(16), g.Cells.Min.Y+g.Px(style.fontSize)+rise) // near the top, it starts lower
	text, at := g.Say("gained", bubbles.Points(n)), image.Pt(from.X, start-rise*flown/1000)
	if style == popStyles[0] {
		g.Tag(text, at, g.Cells)
		return
	}
	if elapsed < popTime {
		g.viewFlash(style, from)
	}
	spark, reach := g.Sprite("spark", g.sparkSize()), g.Px(panel.Length(min(50+5*n, 220)))*flown/1000
	for _, direction := range sparkDirections[:min(n*2/3, len(sparkDirections))] {
		if p := from.Add(direction.Mul(reach).Div(100)); p.In(g.Cells) {
			g.Draw(spark, panel.Around(p, 0))
		}
	}
	g.viewPointsTag(style, text, at)
}

func (g Grid) viewFlash(style popStyle, at image.Point) {
	if style.flash > 0 {
		g.Icon("burst", panel.Around(at, g.Px(style.flash)), panel.Accent)
	}
}

func (g Grid) viewPointsTag(style popStyle, text string, at image.Point) {
	size := g.FontSize(style.fontSize)
	half := image.Pt(g.Width(text, size)/2+size/2, size*3/4)
	at.X = min(max(at.X, g.Cells.Min.X+half.X), g.Cells.Max.X-half.X)
	pill := image.Rectangle{at.Sub(half), at.Add(half)}
	g.Box(pill, half.Y, panel.Accent)
	g.TextAtSize(pill, text, size, panel.Style{Colour: panel.Ink})
}
