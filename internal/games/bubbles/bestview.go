package bubbles

import (
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
)

func (s *bestLine) View(f *panel.Frame) {
	f.Busy, f.KeepAwake = s.searching() || s.animation.Running(), s.playing()
	enabled := ui.EnabledIf(len(s.rest) > 0)
	bar := ui.Sidebar{
		Right:    panel.Button{ID: panel.Named("next"), Label: f.Say("done"), Icon: "icon-check", Kind: panel.Primary},
		Caption:  f.Say("best.watch"),
		Headline: f.Say("thinking"),
		Actions: ui.Actions{
			{ID: panel.Named("pause"), Label: f.Say("pause"), Icon: "icon-pause", Kind: enabled, Optional: true},
			{ID: panel.Named("step"), Label: f.Say("step"), Icon: "icon-next", Kind: enabled, Optional: true, Traits: panel.Repeatable},
		},
		Pair: true,
	}
	if s.paused {
		bar.Actions[0].Label, bar.Actions[0].Icon = f.Say("play"), "icon-play"
	}
	if !s.searching() {
		bar.Headline = f.Say("best.moves", s.moves, s.moves+len(s.rest))
	}
	g, note := bubblegrid.WithSidebar(f, &bar, sizeOf(s.game))
	if !s.searching() {
		s.viewScores(f, note)
	}
	g.ViewNumbers(bubbles.Cell{})
	s.viewBoard(g, note)
	if s.hasEnded() && !s.animation.Running() {
		g.ViewMessage(s.verdict(f))
	}
}

func (s *bestLine) verdict(f *panel.Frame) string {
	if more := s.score - s.over.deal.game.Score(); more > 0 {
		return f.Say("best.more", more)
	}
	return f.Say("best.equal")
}

// viewScores draws a race between the two games. Each has its points so far, and its points at the end.
func (s *bestLine) viewScores(f *panel.Frame, r image.Rectangle) {
	row := min(f.Units(r.Dy())/2, panel.Huge+ui.If(ui.IsTall(f), panel.Gap))
	rows := f.Rows(r, 0, row, row, panel.Share)
	view := func(r image.Rectangle, label string, soFar, atEnd int, colour panel.Colour) {
		parts := f.Rows(r, 0, panel.Share, panel.Tight, ui.If(row >= panel.Huge, panel.Tight))
		points := f.Say("best.points", soFar, atEnd)
		words := f.Columns(parts[0], panel.Tight, f.TextWidth(label, panel.Small), panel.Share)
		if !f.Fits(words[1], points) {
			points = f.Number(soFar)
		}
		words = f.Columns(parts[0], panel.Tight, panel.Share, min(f.TextWidth(points, panel.Body), f.Units(words[1].Dx())))
		f.Text(words[0], label, panel.Style{Colour: colour, Align: panel.Left})
		f.Text(words[1], points, panel.Style{Colour: colour, Align: panel.Right})
		viewBar(f, parts[1], atEnd, s.score, panel.Rail)
		viewBar(f, parts[1], soFar, s.score, colour)
	}
	view(rows[0], f.Say("best.watch"), s.game.Score(), s.score, panel.Accent)
	view(rows[1], f.Say("best.you"), s.yoursSoFar(), s.over.deal.game.Score(), panel.Bright)
	if rows[2].Dy() >= f.FontSize(panel.Small) {
		f.Paragraph(rows[2], f.Say("best.about"), panel.Style{Size: panel.Small, Colour: panel.Quiet, Optional: true})
	}
}
