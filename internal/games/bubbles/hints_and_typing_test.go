package bubbles_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/input"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

// followHints plays to the end of a deal.
func followHints(g *apptest.Game) {
	g.T.Helper()
	for _, size := g.Biggest(); size > 0; _, size = g.Biggest() {
		g.Pop(g.AskHint())
	}
	g.Await("bubbles/over")
}

// dealAgain gives up the game for a new one with the same number.
func dealAgain(g *apptest.Game) {
	deal := g.State.Deal
	g.Go("new", "question")
	g.Go("yes", "name", "bubbles/setup")
	if g.Screen == "name" {
		g.Go("next", "bubbles/setup")
	}
	g.Go("deal", "bubbles/deal")
	g.Type(apptest.Digits(deal) + "Enter")
	g.Await("bubbles/setup")
	g.Go("start", "bubbles/play")
}

func TestAHintMarksANewGameOnTheSameDeal(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	g.AskHint()
	dealAgain(g)
	g.Finish()
	if list := g.Stored().Scores.Bubbles; !list[0].Assisted {
		t.Errorf("got %+v", list)
	}
}

func TestTheBestLineScoresNoLessThanAnyHintPromised(t *testing.T) {
	for _, newGame := range []bool{false, true} {
		g := apptest.Start(t, shell.Config{}, apptest.WithGames(apptest.BuiltInGames(100*time.Millisecond)...))
		g.Deal(14)
		g.AskHint()
		promise := g.State.Promise
		g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())}) // later searches are feeble
		g.Go("bubbles", "bubbles/play")
		if newGame {
			dealAgain(g)
		}
		for range 10 {
			g.PopBiggest()
		}
		g.AskHint() // which promises less
		g.Finish()
		g.Go("best", "bubbles/best")
		if g.State.Best < promise {
			t.Errorf("a hint promised %d, and the best line scores %d", promise, g.State.Best)
		}
	}
}

func TestFirstInASizesTableHasItsOwnMessage(t *testing.T) {
	result := func(size, score int) *image.RGBA {
		var state pilot.Stored
		state.Scores.Bubbles = slices.Repeat([]pilot.BubblesScore{{Name: "early", Score: score, Size: size}}, 10)
		g := apptest.Start(t, shell.Config{Store: pilot.Open(state.State())})
		g.Deal(10)
		g.Finish()
		g.Go("next", "scores")
		if g.State.Place != 1 {
			t.Fatalf("got %+v", g.State)
		}
		return g.Picture()
	}
	if sidebar := 560; apptest.Difference(result(10, 1), result(20, 9000)).Max.X < sidebar {
		t.Error("the words are those of an overall first place")
	}
}

func TestATieThatMissesTheTableDoesNotTakeItsTwinsRank(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	for try := 1; try <= 11; try++ {
		g.Finish()
		if want := try % 11; g.State.Rank != want {
			t.Fatalf("try %d ranks %d", try, g.State.Rank)
		}
		g.Go("retry", "bubbles/play")
	}
}

func TestNewGameAsksTheNameAfterAResume(t *testing.T) {
	g := apptest.Start(t, shell.Config{Store: pilot.Open(apptest.StartBubbles(t, 10).Files())})
	g.Go("bubbles", "bubbles/play")
	g.Go("new", "question")
	g.Go("yes", "name")
	g.Go("back", "bubbles/play")
	g.Go("new", "question")
	g.Go("yes", "name")
	g.Go("next", "bubbles/setup")
}

// pressed returns the picture with a finger on a cell, and takes the finger off without a tap.
func pressed(g *apptest.Game, c bubbles.Cell) *image.RGBA {
	g.Pause(100 * time.Millisecond)
	g.Put(0, g.Cell(c))
	picture := g.Picture()
	g.Put(0, image.Pt(799, 200))
	g.Lift(0)
	return picture
}

func cellRect(g *apptest.Game, c bubbles.Cell) image.Rectangle {
	side := g.Zones["cell/1/1"][2]
	return image.Rect(0, 0, side, side).Add(g.Cell(c)).Sub(image.Pt(side/2, side/2))
}

// sameWithin reports whether two pictures are alike in a rectangle.
func sameWithin(a, b *image.RGBA, r image.Rectangle) bool {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if from, to := a.PixOffset(r.Min.X, y), a.PixOffset(r.Max.X, y); !slices.Equal(a.Pix[from:to], b.Pix[from:to]) {
			return false
		}
	}
	return true
}

func TestAStrayDigitBreaksNothing(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	c, _ := g.Biggest()
	rest, want := g.Picture(), pressed(g, c)
	g.Type("Digit7")
	if !apptest.Difference(want, pressed(g, c)).Empty() || !apptest.Difference(rest, g.Picture()).Empty() {
		t.Error("a touch did not clear the typed digit")
	}

	g.Type("ArrowUp")
	g.CatchUp()
	g.Type(g.ArrowRoutes(g.App.Frame.Focus)[panel.Named("cell", c.Row, c.Column).String()])
	want = g.Picture()
	g.Type("Digit7")
	if !sameWithin(want, g.Picture(), cellRect(g, c)) {
		t.Error("a digit hid the preview of the focus")
	}
	g.CatchUp()
	from := g.Focus
	g.Type("ArrowRight")
	g.CatchUp()
	if g.Focus == from || g.State.Text != "" {
		t.Errorf("after an arrow, the focus is on %s and %q is typed", g.Focus, g.State.Text)
	}
}

func TestACellOutOfRangeGetsTheRange(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	for _, keys := range []string{"Digit9 Digit9 Space Digit9 Digit9", "Digit0 Space Digit1", "Digit1 Space Digit1 Digit1", "Digit3"} {
		g.Pause(5 * time.Second)
		g.Type(keys + " Enter")
		g.CatchUp()
		if g.State.Remark != "typed.range" || g.State.Score != 0 {
			t.Errorf("%s gave %+v", keys, g.State)
		}
	}
}

func TestThePreviewsTagCoversNeitherItsGroupNorTheFinger(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, open := range []func(g *apptest.Game){func(g *apptest.Game) { g.Deal(20) }, func(g *apptest.Game) { g.Deal(10) }, func(g *apptest.Game) { g.OpenPuzzle(1) }} {
		g := apptest.Start(t, shell.Config{Store: pilot.Open(apptest.NoLessons())})
		open(g)
		board, rest := g.Board(), g.Picture()
		for c := range board.All() {
			group := board.Group(c)
			if group.Size() < 2 || group.Size() < 5 && random.IntN(8) > 0 {
				continue
			}
			picture, tagged := pressed(g, c), false
			for other := range board.All() {
				inner := cellRect(g, other).Inset(cellRect(g, other).Dx() / 4)
				switch near := g.Cell(other).Sub(g.Cell(c)); {
				case group.Has(other):
					if !sameBubble(picture, inner, g.Cell(c)) {
						t.Fatalf("with a finger on %v, %v of its group is covered", c, other)
					}
				case sameWithin(rest, picture, inner):
				case max(near.X, -near.X, near.Y, -near.Y) < 30:
					t.Fatalf("with a finger on %v, the tag is over %v", c, other)
				default:
					tagged = true
				}
			}
			if !tagged && sameWithin(rest, picture, image.Rect(500, 200, 800, 300)) {
				t.Fatalf("with a finger on %v, there is no tag", c)
			}
		}
	}
}

// sameBubble reports whether the middle of one cell looks like that of the cell at another point.
func sameBubble(picture *image.RGBA, inner image.Rectangle, other image.Point) bool {
	shift := other.Sub(inner.Min.Add(inner.Max).Div(2))
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		for x := inner.Min.X; x < inner.Max.X; x++ {
			if picture.RGBAAt(x, y) != picture.RGBAAt(x+shift.X, y+shift.Y) {
				return false
			}
		}
	}
	return true
}

func TestThePreviewIsAsClearUnderAHint(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	c, _ := g.Biggest()
	want := pressed(g, c)
	hint, board := g.AskHint(), g.Board()
	if group := board.Group(c); group.Has(hint) {
		t.Fatal("the hint is the biggest group")
	}
	if !sameWithin(want, pressed(g, c), cellRect(g, c)) {
		t.Error("the pressed group looks different")
	}
}

func TestTheMousePreviewsTheGroupUnderIt(t *testing.T) {
	g := apptest.StartBubbles(t, 10)
	c, _ := g.Biggest()
	board := g.Board()
	group := board.Group(c)
	far := g.Find(func(other bubbles.Cell, _ *bubbles.Group) bool { return group.Has(other) && other.Row > c.Row })
	want := pressed(g, far)
	g.App.Send(input.Mouse{Move: g.Cell(far).Sub(image.Pt(400, 240))})
	if !sameWithin(want, g.Picture(), cellRect(g, c)) {
		t.Error("the group under the pointer is not picked out")
	}
}
