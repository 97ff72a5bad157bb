package app

import (
	"image"

	"glowpop/engine/bubbles"
	"glowpop/engine/ranking"
	"glowpop/internal/ui"
)

type bubblesOver struct {
	*App
	player string
	game   *bubbles.Game
	place  ranking.Place
}

func (s *bubblesOver) view(f *ui.Frame) {
	board, ending, rank := s.game.Board(), "cleared", f.Say("rank.none")
	for range board.All() {
		ending = "over"
	}
	if s.place.Overall > 0 {
		rank = f.Say("rank", s.place.Overall)
	} else if s.place.InClass > 0 {
		rank = f.Say("rank.size", s.place.InClass)
	}
	g := stageGrid(f, &ui.Panel{
		Caption: s.player,
		Figure:  f.Number(s.game.Score()),
		Detail:  f.Say("deal.number", s.game.Deal().Number),
		Note:    rank,
		Urgent:  true,
		Actions: [3]ui.Button{
			{ID: ui.Named("best"), Label: f.Say("best.watch"), Icon: "icon-hint"},
			{ID: ui.Named("next"), Label: f.Say("next"), Kind: ui.Primary},
		},
	}, s.game.Deal().Size)
	g.viewNumbers(bubbles.Cell{})
	g.viewBubbles(&board)
	// What is left lies low and to the right, so the words go high.
	f.Tag(f.Say(ending), g.cells.Min.Add(image.Pt(g.cells.Dx()/2, f.Px(44))), g.cells)
}

func (s *bubblesOver) tap(id ui.ID) {
	if id.Name == "best" {
		s.watchBestLine(s)
		return
	}
	next := &scores{App: s.App, played: true, place: s.place.Overall}
	if next.place == 0 && s.place.InClass > 0 {
		next.class, next.place = s.game.Deal().Size, s.place.InClass
	}
	s.show(next)
}

func (s *bubblesOver) describe() (string, facts) {
	board := s.game.Board()
	return "bubbles/over", facts{"score": s.game.Score(), "rows": board.Rows(), "rank": s.place.Overall,
		"size_rank": s.place.InClass, "name": s.player, "deal": s.game.Deal().Number}
}
