package app

import (
	"image"
	"strconv"
	"strings"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/input"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

const remarkTime = 1500 * time.Millisecond

type bubblesPlay struct {
	*App
	cascade
	player string
	game   *bubbles.Game
	hinter hinter
	remark notice // what the last tap did
	gained int
	typed  string
	over   *bubblesOver // shown once the last move is both saved and animated
}

func (a *App) playBubbles(player string, game *bubbles.Game, hints []bubbles.Cell) *bubblesPlay {
	s := &bubblesPlay{App: a, player: player, game: game, hinter: hinter{line: hints}}
	a.show(s)
	s.endIfOver() // a hand-edited file may hold a finished game
	return s
}

// keep saves the game as it stands.
func (s *bubblesPlay) keep() {
	s.State.Games.Bubbles = store.RecordOf(s.player, s.game, s.hinter.line)
	s.save()
}

func (s *bubblesPlay) endIfOver() bool {
	if board := s.game.Board(); !board.Over() {
		return false
	}
	deal := s.game.Deal()
	s.over = &bubblesOver{App: s.App, player: s.player, game: s.game}
	s.State.Games.Bubbles = nil
	s.State.Scores.Bubbles, s.over.place = s.State.Scores.Bubbles.Add(store.BubblesScore{
		Name: s.player, Score: s.game.Score(), Size: deal.Size, Deal: deal.Number, Assisted: len(s.hinter.line) > 0 || s.State.HasWatched(deal),
	})
	s.save()
	return true
}

func (s *bubblesPlay) advance() (time.Time, bool) {
	next := s.cascade.advance(s.now)
	if s.over != nil && next.IsZero() {
		s.whenSaved(func(error) { s.show(s.over) })
	}
	return sooner(next, s.remark.advance(s.now)), s.running() || s.hinter.cancel != nil
}

func (s *bubblesPlay) tap(id ui.ID) {
	if s.over != nil {
		return
	}
	switch id.Name {
	case "cell":
		s.popAt(bubbles.Cell{Row: id.A, Column: id.B})
	case "undo":
		s.travel(s.game.CanUndo(), s.game.Undo)
	case "redo":
		s.travel(s.game.CanRedo(), s.game.Redo)
	case "hint":
		s.askHint()
	case "new":
		s.hinter.forget()
		s.askToReplace(s.frame.Say("replace.bubbles", s.game.Score()), s.chooseSize)
	case "back":
		s.goHome()
	}
}

func (s *bubblesPlay) popAt(c bubbles.Cell) {
	if s.gained, s.cascade = s.pop(s.game, c); s.gained == 0 {
		s.remark = notice{"no-pop", s.now.Add(remarkTime)}
		return
	}
	s.moved()
	s.remark = notice{"gained", s.now.Add(remarkTime)}
}

func (s *bubblesPlay) travel(possible bool, move func()) {
	if possible {
		move()
		s.skip()
		s.moved()
	}
}

func (s *bubblesPlay) moved() {
	s.hinter.forget()
	if s.remark = (notice{}); !s.endIfOver() {
		s.keep()
	}
}

// key takes "row column" and Enter.
func (s *bubblesPlay) key(k input.Key) bool {
	switch {
	case k >= '0' && k <= '9':
		if len(s.typed)-strings.IndexByte(s.typed, ' ') <= 2 {
			s.typed += string(rune(k))
		}
	case s.typed == "":
		return false
	case k == ' ' || k == ',' || k == '.':
		if !strings.Contains(s.typed, " ") {
			s.typed += " "
		}
	case k == input.Backspace:
		s.typed = s.typed[:len(s.typed)-1]
	case k == input.Enter:
		c := s.typedCell()
		s.typed = ""
		s.tap(ui.Named("cell", c.Row, c.Column))
	default:
		s.typed = ""
		return k == input.Escape
	}
	return true
}

// typedCell has 0 for a number that is yet to be typed.
func (s *bubblesPlay) typedCell() (c bubbles.Cell) {
	row, column, _ := strings.Cut(s.typed, " ")
	c.Row, _ = strconv.Atoi(row)
	c.Column, _ = strconv.Atoi(column)
	return c
}

// aim returns the cell that is typed, or under the newest finger, or has the focus.
func (s *bubblesPlay) aim() bubbles.Cell {
	if s.typed != "" {
		return s.typedCell()
	}
	aim := s.frame.Focus
	for _, id := range s.frame.Held {
		if id.Name == "cell" {
			aim = id
		}
	}
	return bubbles.Cell{Row: aim.A, Column: aim.B}
}

func enabledIf(enabled bool) ui.Kind {
	if enabled {
		return ui.Plain
	}
	return ui.Disabled
}

func (s *bubblesPlay) note(f *ui.Frame) string {
	switch {
	case s.typed != "":
		return f.Say("typed") + " " + s.typed
	case s.remark.key == "no-pop":
		return f.Say("no-pop")
	case s.hinter.cancel != nil:
		return f.Say("thinking")
	case s.hinter.shown != (bubbles.Cell{}):
		return f.Say("hint.promise", s.hinter.promise)
	case s.remark.key == "gained":
		return f.Say("gained", s.gained)
	}
	return ""
}

func (s *bubblesPlay) view(f *ui.Frame) {
	size := s.game.Deal().Size
	g := stageGrid(f, &ui.Panel{
		Left:    homeButton,
		Right:   newGameButton(f),
		Caption: s.player,
		Figure:  f.Number(s.game.Score()),
		Detail:  f.Say("deal.number", s.game.Deal().Number),
		Note:    s.note(f),
		Urgent:  true,
		Actions: [3]ui.Button{
			{ID: ui.Named("hint"), Label: f.Say("hint"), Icon: "icon-hint"},
			{ID: ui.Named("undo"), Label: f.Say("undo"), Icon: "icon-undo", Kind: enabledIf(s.game.CanUndo()), Optional: true},
			{ID: ui.Named("redo"), Label: f.Say("redo"), Icon: "icon-redo", Kind: enabledIf(s.game.CanRedo()), Optional: true},
		},
		Pair: true,
	}, size)
	for i := range size * size {
		c := bubbles.Cell{Row: 1 + i/size, Column: 1 + i%size}
		f.Zone(ui.Named("cell", c.Row, c.Column), g.cell(c), 0)
	}
	f.Default = ui.Named("cell", size, size/2)

	aim, board := s.aim(), s.game.Board()
	g.viewNumbers(aim)
	if s.running() {
		s.cascade.view(g, s.now)
		return
	}
	aimed, hinted := board.Group(aim), board.Group(s.hinter.shown)
	if hinted.Size() > 0 {
		g.viewGroup(&board, &aimed, ui.Faint)
		g.viewGroup(&board, &hinted, ui.Bright)
	} else {
		g.viewGroup(&board, &aimed, ui.Bright)
	}
	g.viewBubbles(&board, &aimed, &hinted)
	if n := aimed.Size(); n > 0 {
		f.Tag(f.Say("preview", n, bubbles.Points(n)), g.clearOfFinger(aim), g.cells)
	} else if id := ui.Named("cell", aim.Row, aim.Column); f.IsHeld(id) {
		f.Outline(g.cell(aim), g.side/4, max(1, f.Px(2)), ui.Bright)
	}
}

// clearOfFinger returns a place that a finger on c leaves in view: above it or, near the top, beside it.
func (g grid) clearOfFinger(c bubbles.Cell) image.Point {
	r := g.cell(c)
	at := r.Min.Add(r.Max).Div(2)
	if above := at.Y - g.Px(84); above-g.Px(ui.TagHeight/2) >= g.cells.Min.Y {
		return image.Pt(at.X, above)
	}
	if c.Column > g.size/2 {
		return image.Pt(at.X-g.Px(150), g.cells.Min.Y)
	}
	return image.Pt(at.X+g.Px(150), g.cells.Min.Y)
}

func (s *bubblesPlay) describe() (string, facts) {
	board := s.game.Board()
	state := facts{"score": s.game.Score(), "rows": board.Rows(), "deal": s.game.Deal().Number}
	if c := s.hinter.shown; c != (bubbles.Cell{}) {
		state["hint"], state["promise"] = [2]int{c.Row, c.Column}, s.hinter.promise
	}
	if s.remark.key == "no-pop" {
		state["no_pop"] = true
	}
	return "bubbles/play", state
}
