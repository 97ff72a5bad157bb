package duel

import (
	"image"

	"glowpop/internal/rules/duel"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// over is the end of a round. After the second, it names the winner.
type over struct {
	*session
	ui.Celebration
}

func (s *session) showOver() {
	screen := &over{session: s}
	leader, hasLeader := s.match.Leader()
	if s.match.Over() && hasLeader && !s.isMachine(leader) {
		s.host.Play(shell.WinSound)
		if s.host.Settings().Animation {
			screen.Celebration = ui.Celebrate(s.host.Now())
		}
	} else {
		s.host.Play(shell.RightSound)
	}
	s.host.Show(screen)
}

func (s *over) View(f *ui.Frame) {
	bar := ui.Sidebar{
		Left:     ui.HomeButton(),
		Caption:  f.Say("round", s.match.Round, duel.Rounds),
		Headline: f.Say("duel.totals", s.match.Total(0), s.match.Total(1)),
		Note:     f.SayWith("duel.swap", s.nameOf(1)),
		Urgent:   true,
		EndsGame: true,
		NoPlayer: true,
		Actions:  ui.Actions{{ID: ui.Named("next"), Label: f.Say("duel.next-round"), Icon: "icon-play", Kind: ui.Primary}},
	}
	if s.match.Over() {
		bar.Caption, bar.Note = f.Say("duel.final"), ""
		bar.Actions[0].Label, bar.Actions[0].Icon = f.Say("duel.again"), "icon-again"
	}
	r, _ := f.DrawSidebar(1, 1, &bar)
	r = r.Inset(f.Px(ui.Margin))
	f.Card(r)
	s.viewTable(f, ui.Centred(r, r.Dx()-f.Px(2*ui.Margin), min(r.Dy()-f.Px(2*ui.Gap), f.Px(380))))
	s.Celebration.View(f, r)
}

func (s *over) verdict(f *ui.Frame) string {
	leader, hasLeader := s.match.Leader()
	switch {
	case !hasLeader:
		return f.Say("duel.level")
	case s.match.Over():
		return f.SayWith("duel.wins", s.nameOf(leader))
	}
	return f.SayWith("duel.leads", s.nameOf(leader))
}

// viewTable draws the verdict, and a column for each player.
func (s *over) viewTable(f *ui.Frame, r image.Rectangle) {
	f.Text(ui.CutTop(&r, f.Px(70)), s.verdict(f), ui.Style{Size: 34, Colour: ui.Bright})
	ui.CutTop(&r, f.Px(ui.Gap))
	leader, hasLeader := s.match.Leader()
	for side := range sides {
		column, ink := ui.Column(r, side, len(sides), f.Px(ui.Gap)), sides[side].face
		isLeader := hasLeader && side == leader
		if isLeader {
			f.Box(column, f.Px(14), sides[side].face)
			ink = sides[side].ink
		} else {
			f.Box(column, f.Px(14), ui.Raised)
		}
		column = ui.Centred(column, column.Dx()-f.Px(12), min(column.Dy()-f.Px(12), f.Px(240)))
		s.viewPicture(f, ui.CutTop(&column, f.Px(76)), side, isLeader && s.match.Over(), ink)
		f.Text(ui.CutTop(&column, f.Px(40)), f.Abbreviate(s.nameOf(side), column.Dx()), ui.Style{Size: 28, Colour: ink})
		sum := ui.CutBottom(&column, f.Px(34))
		f.Text(column, f.Number(s.match.Total(side)), ui.Style{Size: 56, Colour: ink})
		if s.match.Over() {
			f.Text(sum, f.Say("duel.sum", s.match.Points[0][side], s.match.Points[1][side]), ui.Style{Size: ui.Body, Colour: ink})
		}
	}
}

// viewPicture draws who a side is, and a trophy beside the winner.
func (s *over) viewPicture(f *ui.Frame, r image.Rectangle, side int, hasWon bool, ink ui.Colour) {
	size := f.Px(64)
	if hasWon {
		r = ui.Centred(r, 2*size+f.Px(ui.Gap), size)
		f.Icon("icon-trophy", ui.CutRight(&r, size), ink)
		ui.CutRight(&r, f.Px(ui.Gap))
	}
	if s.isMachine(side) {
		f.Icon("icon-robot", ui.Centred(r, size, size), ink)
	} else {
		f.Emblem(s.personOf(side).Emblem, ui.Centred(r, size, size))
	}
}

func (s *over) Tap(zone ui.ID) {
	switch {
	case zone.Name == "back":
		s.host.Home()
	case s.match.Over():
		again := newSetup(s.host)
		if s.opponent == person {
			again.second = s.second
		}
		s.host.Show(again)
	default:
		s.match = s.match.NextRound()
		s.save()
		s.show()
	}
}

func (s *over) Trace(state *shell.TraceState) string {
	s.trace(state)
	return "duel/over"
}
