package boardfile

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"image"
	"math"
	"slices"

	"glowpop/assets"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// Picture describes the file under a board. The zero value is no picture.
type Picture struct {
	Size     image.Point // upright, in pixels
	Checksum uint32
}

// pictureUnits is the long side of a board that has a picture. One unit is then less than a pixel on any screen.
const pictureUnits = 6000

// centres is where the lamps of a board without a picture may lie, with room for their glow.
var centres = image.Rect(42, 32, 562, 428)

// Board returns the board to play on, or says why there is none.
func (t Table) Board(picture Picture) (*ui.Board, error) {
	if len(t.Stops) < ui.MinStops {
		return nil, fmt.Errorf("there are only %d stops, and a board needs at least %d; add some", len(t.Stops), ui.MinStops)
	}
	board := &ui.Board{ID: t.id(picture), Size: ui.PlainBoardSize, HasPicture: picture != Picture{}, HidesRails: t.HidesRails}
	var err error
	if board.HasPicture {
		err = t.checkOnPicture(picture.Size)
		scale := pictureUnits / float64(max(picture.Size.X, picture.Size.Y))
		board.Size = image.Pt(max(round(float64(picture.Size.X)*scale), 1), max(round(float64(picture.Size.Y)*scale), 1))
		t = t.Scaled(scale, scale)
	} else {
		err = t.checkWithoutPicture()
		t = t.Fitted()
	}
	board.Cities = func(language string) (cities []assets.City) {
		for i, stop := range t.Stops {
			cities = append(cities, assets.City{Name: t.NameOf(i, language), X: round(stop.X), Y: round(stop.Y), Neighbours: stop.Neighbours})
		}
		return cities
	}
	return board, err
}

func round(n float64) int { return int(math.Round(n)) }

// id leaves out the names and the places, so that a board keeps its results when those are corrected.
func (t Table) id(picture Picture) string {
	return fmt.Sprintf("%d-%s", len(t.Stops), t.NameWith(picture))
}

// NameWith returns the table's Name. If it has none, that is made from its rails and its picture.
func (t Table) NameWith(picture Picture) string {
	if t.Name == "" && picture == (Picture{}) && t.hasTextbookRails() {
		return ui.TextbookName
	}
	// The letter stops a spreadsheet from taking it for a number.
	return cmp.Or(t.Name, fmt.Sprintf("b%08x", crc32.ChecksumIEEE(fmt.Append(nil, t.neighbours(), picture.Checksum))))
}

// IsLeftOver reports whether the table is the one that glowpop theme has written, beside a picture that it was not made for.
// Its stops would fill only a corner of that picture, or lie outside it.
func (t Table) IsLeftOver(picture Picture) bool {
	isAt := func(s Stop, c assets.City) bool { return s.X == float64(c.X) && s.Y == float64(c.Y) }
	if picture == (Picture{}) || !t.hasTextbookRails() || !slices.EqualFunc(t.Stops, ui.Textbook.Cities(""), isAt) {
		return false
	}
	return t.checkOnPicture(picture.Size) != nil || !picture.Size.In(image.Rectangle{Max: ui.PlainBoardSize.Mul(3).Div(2)})
}

func (t Table) hasTextbookRails() bool {
	// The count comes first, because the textbook's table is slow to parse.
	return len(t.Stops) == ui.Textbook.Stops() && slices.EqualFunc(t.neighbours(), ui.Textbook.Neighbours(), slices.Equal)
}

func (t Table) neighbours() (lists [][]int) {
	for _, stop := range t.Stops {
		lists = append(lists, stop.Neighbours)
	}
	return lists
}

// Scaled returns a copy with its places multiplied.
func (t Table) Scaled(across, down float64) Table {
	t = t.Clone()
	for i := range t.Stops {
		t.Stops[i].X *= across
		t.Stops[i].Y *= down
	}
	return t
}

// Fitted returns a copy whose places fill the area of a board without a picture. They keep their shape.
func (t Table) Fitted() Table {
	scale, middleX, middleY := fit(t.Stops)
	t = t.Clone()
	for i, stop := range t.Stops {
		t.Stops[i].X = float64(panel.Middle(centres).X) + math.Round((stop.X-middleX)*scale)
		t.Stops[i].Y = float64(panel.Middle(centres).Y) + math.Round((stop.Y-middleY)*scale)
	}
	return t
}

func fit(stops []Stop) (scale, middleX, middleY float64) {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, stop := range stops {
		left, top, right, bottom = min(left, stop.X), min(top, stop.Y), max(right, stop.X), max(bottom, stop.Y)
	}
	const least = 1e-9 // so that a board with no width or height still has a scale
	scale = min(float64(centres.Dx())/max(right-left, least), float64(centres.Dy())/max(bottom-top, least))
	return scale, (left + right) / 2, (top + bottom) / 2
}

// checkOnPicture allows lamps of half the usual size, because a large screen may have room for them.
func (t Table) checkOnPicture(size image.Point) error {
	for _, stop := range t.Stops {
		if min(stop.X, stop.Y) < 0 || stop.X > float64(size.X) || stop.Y > float64(size.Y) {
			return stop.row.Fault("the place %g, %g is outside the picture, which has %dx%d pixels; correct it, or move it with glowpop edit", stop.X, stop.Y, size.X, size.Y)
		}
	}
	scale := min(assets.BoardWidth/float64(max(size.X, size.Y)), assets.BoardHeight/float64(min(size.X, size.Y)))
	least := citymap.LampWidth / 2 / scale
	if a, b, found := nearPair(t.Stops, least); found {
		return a.row.Fault("the stop is too near that of line %d; keep them at least %.0f pixels apart, or move one with glowpop edit", b.row.Line, math.Ceil(least))
	}
	return nil
}

// checkWithoutPicture blames a stop that lies far from the others. Such a stop makes the whole map smaller, so that other lamps overlap.
func (t Table) checkWithoutPicture() error {
	a, b, found := nearPair(t.Fitted().Stops, citymap.LampWidth)
	if !found {
		return nil
	}
	scale, _, _ := fit(t.Stops)
	for i, stop := range t.Stops {
		others := Table{Stops: slices.Concat(t.Stops[:i], t.Stops[i+1:])}
		scaleWithout, _, _ := fit(others.Stops)
		_, _, stillOverlaps := nearPair(others.Fitted().Stops, citymap.LampWidth)
		if !stillOverlaps && scaleWithout > 1.5*scale {
			return stop.row.Fault("the place %g, %g is so far from the others that their lamps overlap; check it for a typing mistake", stop.X, stop.Y)
		}
	}
	return a.row.Fault("the lamp overlaps that of line %d; keep them at least %.4g apart", b.row.Line, citymap.LampWidth/scale)
}

// nearPair finds two stops that are nearer than some distance.
func nearPair(stops []Stop, least float64) (later, earlier Stop, found bool) {
	for i, a := range stops {
		for _, b := range stops[:i] {
			if math.Hypot(a.X-b.X, a.Y-b.Y) < least {
				return a, b, true
			}
		}
	}
	return Stop{}, Stop{}, false
}
