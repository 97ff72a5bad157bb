package duel

import (
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/duel"
	"glowpop/internal/shell"
	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
)

const (
	// showTime is how long the machine shows its group before it pops.
	showTime    = 900 * time.Millisecond
	refusalTime = 1500 * time.Millisecond
)

// play is the screen on which the players take turns.
type play struct {
	*session
	animation    bubblegrid.Animation
	gained       [2]int // each player's points for their last move
	typed        bubblegrid.Typing
	refusal      string // a message that shows until refusedUntil
	refusedUntil time.Time

	// In its turn, the machine first searches, and then shows its choice until popAt.
	cancelSearch func()
	choice       bubbles.Cell
	popAt        time.Time
}

func (s *play) machineToMove() bool { return s.isMachine(s.match.Turn) && !s.match.Board.Over() }

func (s *play) Advance(now time.Time) time.Time {
	if !now.Before(s.refusedUntil) {
		s.refusedUntil = time.Time{}
	}
	next := s.animation.Advance(now)
	switch {
	case s.animation.Running():
	case s.match.Board.Over():
		s.host.WhenSaved(s.showOver)
	case s.machineToMove():
		next = s.advanceMachine(now)
	}
	return panel.Sooner(next, s.refusedUntil)
}

func (s *play) advanceMachine(now time.Time) time.Time {
	switch {
	case s.cancelSearch != nil:
		return time.Time{}
	case s.choice == bubbles.Cell{}:
		s.search()
		return time.Time{}
	case now.Before(s.popAt):
		return s.popAt
	}
	s.pop(s.choice)
	s.choice = bubbles.Cell{}
	return s.Advance(now)
}

func (s *play) search() {
	match, strength := s.match, duel.Strength(s.opponent)
	var choice bubbles.Cell
	s.cancelSearch = s.host.Background(func(job *panel.Job) {
		choice = strength.Move(match, job.GoOn)
	}, func() {
		s.cancelSearch, s.choice, s.popAt = nil, choice, s.host.Now().Add(showTime)
	})
}

func (s *play) stopSearch() {
	if s.cancelSearch != nil {
		s.cancelSearch()
	}
}

func (s *play) pop(c bubbles.Cell) {
	before := s.match
	after, popped := before.Pop(c)
	if popped == 0 {
		s.refuse(s.host.Words().Say("no-pop"))
		return
	}
	s.match, s.gained[before.Turn], s.refusedUntil = after, bubbles.Points(popped), time.Time{}
	if s.host.Settings().Animation {
		s.animation = bubblegrid.Animate(before.Board, c, s.host.Now())
	}
	s.host.PassTurn()
	s.host.Play(shell.PopSound(popped))
	s.save()
}

// Interrupt implements panel.Interruptible.
func (s *play) Interrupt() {
	s.animation.Stop()
	s.typed = ""
}

// HandleKey implements panel.KeyHandler.
func (s *play) HandleKey(k panel.Key) bool {
	taken, isRefused := s.typed.HandleKey(k, duel.Size, s.host.Focus)
	if isRefused {
		s.refuse(s.host.Words().Say("typed.range", duel.Size))
	}
	return taken
}

func (s *play) refuse(message string) {
	s.refusal, s.refusedUntil = message, s.host.Now().Add(refusalTime)
	s.host.Play(panel.RefusalSound)
}

func (s *play) Tap(zone panel.ID) {
	switch {
	case s.match.Board.Over(): // the end of the round is about to show
	case zone.Name == "back":
		s.stopSearch()
		s.host.Home()
	case zone.Name == "new":
		s.host.Confirm(shell.Question{Title: "replace.title", Text: s.host.Words().Say("duel.replace"), No: "replace.keep", Yes: "new", OnYes: func() {
			s.stopSearch()
			showSetup(s.host)
		}})
	case s.machineToMove():
		s.host.Play(panel.RefusalSound)
	default:
		s.pop(bubblegrid.CellOf(zone))
	}
}

func (s *play) Trace(state *panel.TraceState) string {
	s.trace(state)
	state.Int("turn", s.match.Turn)
	if s.choice != (bubbles.Cell{}) {
		state.Ints("choice", s.choice.Row, s.choice.Column)
	}
	if !s.refusedUntil.IsZero() {
		state.Bool("no_pop", true)
	}
	if s.typed != "" {
		state.Text("text", string(s.typed))
	}
	return "duel/play"
}
