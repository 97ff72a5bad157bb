package duel

import (
	"image"

	"glowpop/internal/rules/duel"
	"glowpop/internal/ui"
	"glowpop/panel"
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
		s.host.Play(panel.WinSound)
		if s.host.Settings().Animation {
			screen.Celebration = ui.Celebrate(s.host.Now())
		}
	} else {
		s.host.Play(panel.RightSound)
	}
	s.host.Show(screen)
}

func (s *over) View(f *panel.Frame) {
	bar := ui.Sidebar{
		Left:     ui.HomeButton(),
		Caption:  f.Say("round", s.match.Round, duel.Rounds),
		Headline: f.Say("duel.totals", s.match.Total(0), s.match.Total(1)),
		Note:     f.SayWith("duel.swap", s.nameOf(1)),
		Urgent:   true,
		EndsGame: true,
		NoPlayer: true,
		Actions:  ui.Actions{{ID: panel.Named("next"), Label: f.Say("duel.next-round"), Icon: "icon-play", Kind: panel.Primary}},
	}
	if s.match.Over() {
		bar.Caption, bar.Note = f.Say("duel.final"), ""
		bar.Actions[0].Label, bar.Actions[0].Icon = f.Say("duel.again"), "icon-again"
	}
	r, _ := ui.DrawSidebar(f, 1, 1, &bar)
	r = f.Inset(r, panel.Margin)
	f.Card(r)
	s.viewTable(f, f.Fit(f.Inset(r, panel.Margin), panel.Share, 7*panel.ButtonHeight))
	s.Celebration.View(f, r)
}

func (s *over) verdict(f *panel.Frame) string {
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
func (s *over) viewTable(f *panel.Frame, r image.Rectangle) {
	rows := f.Rows(r, panel.Gap, panel.Giant, panel.Share)
	f.Text(rows[0], s.verdict(f), panel.Style{Size: panel.Large})
	leader, hasLeader := s.match.Leader()
	for side, column := range f.Grid(rows[1], panel.Gap, len(sides), 1) {
		face, ink, isLeader := panel.Raised, sides[side].face, hasLeader && side == leader
		if isLeader {
			face, ink = sides[side].face, sides[side].ink
		}
		f.Box(column, f.Px(panel.Margin), face)
		lines := f.Rows(f.Inset(column, panel.Tight), panel.Tight, panel.Giant, f.LineHeight(panel.Medium), panel.Giant, f.LineHeight(panel.Body))
		s.viewPicture(f, lines[0], side, isLeader && s.match.Over(), ink)
		f.Text(lines[1], f.Abbreviate(s.nameOf(side), lines[1].Dx()), panel.Style{Size: panel.Medium, Colour: ink})
		f.Text(lines[2], f.Number(s.match.Total(side)), panel.Style{Size: panel.Giant, Colour: ink})
		if s.match.Over() {
			f.Text(lines[3], f.Say("duel.sum", s.match.Points[0][side], s.match.Points[1][side]), panel.Style{Colour: ink})
		}
	}
}

// viewPicture draws who a side is, and a trophy beside the winner.
func (s *over) viewPicture(f *panel.Frame, r image.Rectangle, side int, hasWon bool, ink panel.Colour) {
	places := f.Columns(r, panel.Gap, panel.Giant, ui.If(hasWon, panel.Giant))
	if hasWon {
		f.Icon("icon-trophy", f.Square(places[1], panel.Share), ink)
	}
	if s.isMachine(side) {
		f.Icon("icon-robot", f.Square(places[0], panel.Share), ink)
	} else {
		ui.DrawEmblem(f, s.personOf(side).Emblem, f.Square(places[0], panel.Share))
	}
}

func (s *over) Tap(zone panel.ID) {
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

func (s *over) Trace(state *panel.TraceState) string {
	s.trace(state)
	return "duel/over"
}
