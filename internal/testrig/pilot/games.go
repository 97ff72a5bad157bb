package pilot

import (
	"image"
	"image/color"
	"slices"
	"time"

	"glowpop/engine/bubbles"
)

// Pixels returns what the screen shows at a pixel.
type Pixels func(at image.Point) color.Color

func rgb(c color.Color) (r, g, b int) {
	r16, g16, b16, _ := c.RGBA()
	return int(r16 >> 8), int(g16 >> 8), int(b16 >> 8)
}

// look checks a pixel. A browser's canvas lags a little behind the trace, so it gets a few looks.
func (p *Pilot) look(see Pixels, at image.Point, want string, is func(r, g, b int) bool) {
	p.T.Helper()
	for tries := 0; !is(rgb(see(at))); tries++ {
		p.Pause(100 * time.Millisecond)
		if tries == 100 {
			p.T.Fatalf("on %s, %v is %v, and not %s", p.Screen, at, see(at), want)
		}
	}
}

// SeeLamp checks the pixels of a vertex against the trace.
func (p *Pilot) SeeLamp(see Pixels, v int) {
	p.T.Helper()
	if at := p.Centre("vertex/%d", v); slices.Contains(p.State.Lit, v) {
		p.look(see, at, "lit", func(r, g, _ int) bool { return r > 220 && g > 200 })
	} else {
		p.look(see, at, "unlit", func(r, _, b int) bool { return r < 110 && b > r })
	}
}

func bubbleOf(r, g, b int) bubbles.Colour {
	switch {
	case r > 130 && g > 110 && b < g-40:
		return bubbles.Yellow
	case r > 110 && r > g+50:
		return bubbles.Red
	case g > 90 && g > b:
		return bubbles.Green
	case b > 125:
		return bubbles.Blue
	}
	return bubbles.Empty
}

// SeeBubbles checks the colour of each cell against the trace.
func (p *Pilot) SeeBubbles(see Pixels) {
	p.T.Helper()
	p.Await("bubbles/play")
	board := p.Board()
	for i := range len(p.State.Rows) * len(p.State.Rows) {
		c := bubbles.Cell{Row: 1 + i/len(p.State.Rows), Column: 1 + i%len(p.State.Rows)}
		// Off the centre, the pixel is clear of the bubble's symbol.
		side := p.Zones["cell/1/1"][2]
		at := p.Centre("cell/%d/%d", c.Row, c.Column).Add(image.Pt(side*36/100, 0))
		p.look(see, at, "bubble "+p.State.Rows[c.Row-1][c.Column-1:c.Column], func(r, g, b int) bool { return bubbleOf(r, g, b) == board.At(c) })
	}
}

// PlayMemory starts at home and ends there. It lights a vertex and puts it out, passes a level,
// fails the next, and sees its record ranked.
func (p *Pilot) PlayMemory(see Pixels) {
	p.T.Helper()
	p.Go("memory", "memory/menu")
	for range 2 {
		p.Toggle(11)
		p.SeeLamp(see, 11)
	}
	p.Toggle(0, 1, 3, 5, 7, 9, 19, 20, 23, 24)
	p.Tap("start")
	p.Answer(p.Watch()...)
	if !p.State.Passed || p.State.Level != 1 {
		p.T.Fatalf("the right answer gave %+v", p.State)
	}
	asked := p.Watch()
	wrong := Unasked(asked)
	wrongAt := p.Centre("vertex/%d", wrong).Add(image.Pt(p.Zones["vertex/0"][2]*3/10, 0))
	p.Answer(append(asked[1:], wrong)...)
	if p.State.Passed || p.State.Level != 2 || !slices.Equal(p.State.Wrong, []int{wrong}) || !slices.Equal(p.State.Missed, asked[:1]) {
		p.T.Fatalf("with %d wrong and %d missed, the result is %+v", wrong, asked[0], p.State)
	}
	p.look(see, wrongAt, "red", func(r, g, _ int) bool { return r > 180 && g < 110 })
	p.Go("next", "name", "scores")
	if p.Screen == "name" {
		p.Go("next", "scores")
	}
	if p.State.Place == 0 {
		p.T.Fatalf("the record was not ranked: %+v", p.State)
	}
	p.Go("back", "home")
}

// PlayBubbles starts at home and ends there. It plays a game into the ranking, and returns its score.
func (p *Pilot) PlayBubbles(see Pixels) int {
	p.T.Helper()
	p.Deal(10)
	for range 2 {
		p.PopBiggest() // before the first move, the lesson's hand covers some bubbles
		p.SeeBubbles(see)
	}
	p.Finish()
	score, rank := p.State.Score, p.State.Rank
	p.Go("next", "scores")
	if rank == 0 || p.State.Place != rank {
		p.T.Fatalf("the game ranked %d, and the table says %+v", rank, p.State)
	}
	p.Go("back", "home")
	return score
}
