package menus

import (
	"image"
	"slices"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/panel"
)

// maxBars keeps a bar at least 4 pixels wide on the smallest screen.
const maxBars = 30

// chart is a bar chart of one game's results, in the order of play.
type chart struct {
	shell.Chart
	title   string
	class   int // 0 unless the game has a chart for each class
	results []store.Result

	bars        []bar
	gamesPerBar int
	best, last  int
	bestBar     int // the first bar that reaches the best score
}

// bar stands for one game or, in a long history, for several.
type bar struct{ mean, best int }

func (c *chart) game() string { return c.Results.StorePart().Name }

// scores returns the height of each game.
func (c *chart) scores() (scores []int) {
	bests, total := map[int]int{}, 0
	for _, r := range c.results {
		score, class := r.Entry.RankingScore(), r.Entry.Class()
		if c.Total {
			total += max(score-bests[class], 0)
			bests[class], score = max(bests[class], score), total
		}
		scores = append(scores, score)
	}
	return scores
}

// setBars needs at least one score.
func (c *chart) setBars(scores []int) {
	c.gamesPerBar, c.last = (len(scores)+maxBars-1)/maxBars, scores[len(scores)-1]
	for group := range slices.Chunk(scores, c.gamesPerBar) {
		sum, best := int64(0), 0
		for _, score := range group {
			sum, best = sum+int64(score), max(best, score)
		}
		if best > c.best {
			c.best, c.bestBar = best, len(c.bars)
		}
		c.bars = append(c.bars, bar{int(sum / int64(len(group))), best})
	}
}

// gridStep returns the distance between the lines of the scale: 1, 2 or 5, times a power of ten.
func (c *chart) gridStep() int {
	const maxLines = 4
	for power := 1; ; power *= 10 {
		for _, step := range [...]int{power, 2 * power, 5 * power} {
			if c.best/step < maxLines {
				return step
			}
		}
	}
}

func (c *chart) view(f *panel.Frame, r image.Rectangle) {
	f.Card(r)
	// The empty row is for the number and the star above the best bar.
	line := f.LineHeight(panel.Small)
	rows := f.Rows(f.Inset(r, panel.Gap), panel.Tight, line, line+panel.Medium, panel.Share, line)
	c.viewUnit(f, rows[0])
	numbers := f.TextWidth(f.Number(c.best), panel.Small)
	parts := f.Columns(rows[2], panel.Gap, numbers, panel.Share)
	c.viewScale(f, parts[0], parts[1])
	c.viewBars(f, parts[1])
	c.viewEnds(f, f.Columns(rows[3], panel.Gap, numbers, panel.Share)[1])
}

func (c *chart) viewUnit(f *panel.Frame, r image.Rectangle) {
	unit, style := f.Say(c.Unit), panel.Style{Size: panel.Small, Colour: panel.Quiet, Align: panel.Left}
	parts := f.Columns(r, panel.Gap, f.TextWidth(unit, panel.Small), panel.Share)
	f.Text(parts[0], unit, style)
	if c.gamesPerBar > 1 {
		style.Align, style.Optional = panel.Right, true
		f.Text(parts[1], f.Say("progress.per-bar", c.gamesPerBar), style)
	}
}

// y returns the height of a score in the plot. The best score is at the top.
func (c *chart) y(plot image.Rectangle, score int) int {
	return plot.Max.Y - int(int64(plot.Dy())*int64(score)/int64(max(c.best, 1)))
}

// viewScale draws the lines and their numbers.
func (c *chart) viewScale(f *panel.Frame, numbers, r image.Rectangle) {
	size, step := f.FontSize(panel.Small), c.gridStep()
	for line := range c.best/step + 1 {
		y := c.y(r, line*step)
		f.Fill(image.Rect(r.Min.X, y, r.Max.X, y+max(1, f.Px(1))), panel.Rail)
		numbers.Min.Y, numbers.Max.Y = y, y
		f.TextAtSize(numbers, f.Number(line*step), size, panel.Style{Colour: panel.Quiet, Align: panel.Right})
	}
}

func (c *chart) viewBars(f *panel.Frame, plot image.Rectangle) {
	pitch := min(plot.Dx()/len(c.bars), f.Px(96))
	width := pitch - max(1, pitch/5)
	places := f.Grid(panel.Centred(plot, pitch*len(c.bars), plot.Dy()), 0, len(c.bars), 1)
	size := f.FontSize(panel.Small)
	hasNumbers := f.Width(f.Number(c.best), size)+f.Px(6) <= pitch
	for i, b := range c.bars {
		r := panel.Centred(places[i], width, plot.Dy())
		solid, outer := panel.Faint, panel.Pressed
		if i == c.bestBar {
			solid, outer = panel.Accent, panel.Glowing
		}
		if b.best > b.mean {
			viewBar(f, r, c.y(plot, b.best), outer)
		}
		viewBar(f, r, c.y(plot, b.mean), solid)
		above := image.Pt(panel.Middle(r).X, c.y(plot, b.best)-size/2-f.Px(6))
		if i == c.bestBar && c.best > 0 {
			f.Picture("star-on", panel.Around(above.Sub(image.Pt(0, size/2+f.Px(19))), f.Px(34)))
		}
		if hasNumbers || i == c.bestBar {
			label := panel.Centred(panel.Around(above, 0), f.Width(f.Number(b.best), size)+f.Px(6), size)
			f.Fill(label, panel.Card) // a line of the scale must not cross the number
			f.TextAtSize(label, f.Number(b.best), size, panel.Style{})
		}
	}
}

// viewBar draws a bar with a round top. A score of 0 still shows as a thin strip.
func viewBar(f *panel.Frame, r image.Rectangle, top int, colour panel.Colour) {
	r.Min.Y = min(top, r.Max.Y-f.Px(4))
	f.Box(r, f.Px(6), colour)
	r.Min.Y = panel.Middle(r).Y
	f.Fill(r, colour)
}

// whenText gives the date of a game. If the board had no clock, it gives the game's number.
func whenText(f *panel.Frame, when time.Time, number int) string {
	if when.IsZero() {
		return f.Say("progress.game", number)
	}
	year, month, day := when.Date()
	return f.Say("daily.date", year, int(month), day)
}

// viewEnds gives the dates of the first game and the last, or else both their numbers.
func (c *chart) viewEnds(f *panel.Frame, r image.Rectangle) {
	began, ended := c.results[0].Time, c.results[len(c.results)-1].Time
	if began.IsZero() || ended.IsZero() {
		began, ended = time.Time{}, time.Time{}
	}
	first, last, style := whenText(f, began, 1), whenText(f, ended, len(c.results)), panel.Style{Size: panel.Small, Colour: panel.Quiet}
	if first == last {
		f.Text(r, first, style)
		return
	}
	halves := f.Grid(r, panel.Gap, 2, 1)
	style.Align = panel.Left
	f.Text(halves[0], first, style)
	style.Align = panel.Right
	f.Text(halves[1], last, style)
}
