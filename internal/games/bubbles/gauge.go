package bubbles

import (
	"image"

	"glowpop/internal/rules/par"
	"glowpop/panel"
)

// viewStarGauge draws a bar that the score fills, with each star at the score that earns it.
// While the par is 0, it is not known yet, and the bar is empty.
func viewStarGauge(f *panel.Frame, r image.Rectangle, score, target int) {
	side := f.Square(r, panel.Large).Dy()
	bar := f.Fit(r, min(f.Units(r.Dx()), 5*panel.ButtonHeight)-f.Units(side), panel.Gap)
	f.Box(bar, bar.Dy()/2, panel.Raised)
	two, three, earned := 1, 2, 1
	if target > 0 {
		two, three = par.Thresholds(target)
		three = max(three, 1) // a saved par may have been edited
		earned = par.Stars(score, target)
		filled := bar
		filled.Max.X = bar.Min.X + max(bar.Dx()*min(score, three)/three, bar.Dy())
		f.Box(filled, bar.Dy()/2, panel.Accent)
	}
	for i, at := range [maxStars]int{0, two, three} {
		f.Picture(starSprite(i < earned), panel.Around(image.Pt(bar.Min.X+bar.Dx()*at/three, panel.Middle(bar).Y), side))
	}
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
