package pilot

import (
	"image"
	"image/color"
	"slices"

	"glowpop/engine/bubbles"
)

// Eyes returns what the screen shows at a pixel.
type Eyes func(at image.Point) color.Color

func rgb(c color.Color) (r, g, b int) {
	r16, g16, b16, _ := c.RGBA()
	return int(r16 >> 8), int(g16 >> 8), int(b16 >> 8)
}

// SeeLamp checks the pixels of a vertex against the trace.
func (p *Pilot) SeeLamp(see Eyes, v int) {
	p.T.Helper()
	r, g, b := rgb(see(p.Centre("vertex/%d", v)))
	if lit := slices.Contains(p.State.Lit, v); lit && (r < 220 || g < 200) || !lit && (r > 110 || b <= r) {
		p.T.Fatalf("vertex %d, lit %v, shows as %d %d %d", v, lit, r, g, b)
	}
}

// SeeBubbles checks the colour of each cell against the trace.
func (p *Pilot) SeeBubbles(see Eyes) {
	p.T.Helper()
	p.Await("bubbles/play")
	board := p.Board()
	for i := range len(p.State.Rows) * len(p.State.Rows) {
		c := bubbles.Cell{Row: 1 + i/len(p.State.Rows), Column: 1 + i%len(p.State.Rows)}
		// Off the centre, the pixel is clear of the bubble's symbol.
		side := p.Zones["cell/1/1"][2]
		r, g, b := rgb(see(p.Centre("cell/%d/%d", c.Row, c.Column).Add(image.Pt(side*36/100, 0))))
		seen := bubbles.Empty
		switch {
		case r > 130 && g > 110 && b < g-40:
			seen = bubbles.Yellow
		case r > 110 && r > g+50:
			seen = bubbles.Red
		case g > 90 && g > b:
			seen = bubbles.Green
		case b > 125:
			seen = bubbles.Blue
		}
		if seen != board.At(c) {
			p.T.Fatalf("%v holds colour %d, and shows as %d %d %d", c, board.At(c), r, g, b)
		}
	}
}

// PlayMemory starts at home and ends there. It lights a vertex and puts it out, passes a level,
// fails the next, and sees its record ranked.
func (p *Pilot) PlayMemory(see Eyes) {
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
	if r, g, b := rgb(see(wrongAt)); r < 180 || g > 110 {
		p.T.Fatalf("the wrong vertex shows as %d %d %d", r, g, b)
	}
	if p.Go("next", "name", "scores"); p.Screen == "name" {
		p.Go("next", "scores")
	}
	if p.State.Place == 0 {
		p.T.Fatalf("the record was not ranked: %+v", p.State)
	}
	p.Go("back", "home")
}

// PlayBubbles starts at home and ends there. It plays a game into the ranking, and returns its score.
func (p *Pilot) PlayBubbles(see Eyes) int {
	p.T.Helper()
	p.Deal(10)
	p.SeeBubbles(see)
	p.PopBiggest()
	p.SeeBubbles(see)
	p.Finish()
	score, rank := p.State.Score, p.State.Rank
	if p.Go("next", "scores"); rank == 0 || p.State.Place != rank {
		p.T.Fatalf("the game ranked %d, and the table says %+v", rank, p.State)
	}
	p.Go("back", "home")
	return score
}
