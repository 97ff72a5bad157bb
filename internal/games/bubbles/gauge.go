package bubbles

import (
	"image"

	"glowpop/internal/rules/par"
	"glowpop/internal/ui"
)

// viewStarGauge draws a bar that the score fills, with each star at the score that earns it.
// While the par is 0, it is not known yet, and the bar is empty.
func viewStarGauge(f *ui.Frame, r image.Rectangle, score, target int) {
	side := min(r.Dy(), f.Px(30))
	bar := ui.Centred(r, min(r.Dx(), f.Px(280))-side, f.Px(10))
	f.Box(bar, bar.Dy()/2, ui.Raised)
	two, three, earned := 1, 2, 1
	if target > 0 {
		two, three = par.Thresholds(target)
		three = max(three, 1) // a saved par may have been edited
		earned = par.Stars(score, target)
		filled := bar
		f.Box(ui.CutLeft(&filled, max(bar.Dx()*min(score, three)/three, bar.Dy())), bar.Dy()/2, ui.Accent)
	}
	for i, at := range [maxStars]int{0, two, three} {
		f.Picture(starSprite(i < earned), ui.Around(image.Pt(bar.Min.X+bar.Dx()*at/three, ui.Middle(bar).Y), side))
	}
}

// viewStarRow draws small stars in the middle of r.
func viewStarRow(f *ui.Frame, r image.Rectangle, side, earned int) {
	r = ui.Centred(r, maxStars*side, side)
	for i := range maxStars {
		f.Picture(starSprite(i < earned), ui.Column(r, i, maxStars, 0))
	}
}

// nextGoal says how far a score is from the next star. After the third star, the goal is par.
func nextGoal(f *ui.Frame, score, target int) string {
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
