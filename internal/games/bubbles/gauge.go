package bubbles

import (
	"image"

	"glowpop/internal/rules/par"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// viewStarGauge draws a bar that the score fills, with each star at the score that earns it.
// While the par is 0, it is not known yet, and the bar is empty.
func viewStarGauge(f *panel.Frame, r image.Rectangle, score, target int) {
	side := starSide(f, r)
	bar := f.Fit(r, min(f.Units(r.Dx()), 5*panel.ButtonHeight+ui.If(ui.IsTall(f), 2*panel.ButtonHeight))-f.Units(side), panel.Gap)
	f.Box(bar, bar.Dy()/2, panel.Raised)
	two, three, earned := 1, 2, 1
	if target > 0 {
		two, three = par.Thresholds(target)
		three = max(three, 1) // a saved par may have been edited
		earned = par.Stars(score, target)
		viewBar(f, bar, score, three, panel.Accent)
	}
	for i, at := range [maxStars]int{0, two, three} {
		f.Picture(starSprite(i < earned), panel.Around(image.Pt(bar.Min.X+bar.Dx()*at/three, panel.Middle(bar).Y), side))
	}
}

// starSide returns the size of a star in a sidebar's gauge, in pixels.
func starSide(f *panel.Frame, gauge image.Rectangle) int {
	return f.Square(gauge, panel.Large+ui.If(ui.IsTall(f), panel.Margin)).Dy()
}

// viewBar fills r from the left, as far as a value has come towards a goal.
func viewBar(f *panel.Frame, r image.Rectangle, value, goal int, colour panel.Colour) {
	r.Max.X = r.Min.X + max(r.Dx()*min(value, goal)/goal, r.Dy())
	f.Box(r, r.Dy()/2, colour)
}

// viewStarRow draws small stars in the middle of r.
func viewStarRow(f *panel.Frame, r image.Rectangle, side, earned int) {
	for i, place := range f.Grid(panel.Centred(r, maxStars*side, side), 0, maxStars, 1) {
		f.Picture(starSprite(i < earned), place)
	}
}

// nextGoal says how far a score is from the next star. After the third star, the goal is par.
func nextGoal(f *panel.Frame, score, target int) string {
	two, three := par.Thresholds(target)
	switch {
	case score > target:
		return f.Say("par.beaten", score-target)
	case score == target:
		return f.Say("par.met")
	case score >= three:
		return f.Say("par.short", target-score)
	case score >= two:
		return f.Say("par.to-three", three-score)
	}
	return f.Say("par.to-two", two-score)
}
