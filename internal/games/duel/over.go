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
		NoPlayer: true,
		Actions:  ui.Actions{{ID: panel.Named("next"), Label: f.Say("duel.next-round"), Icon: "icon-play", Kind: panel.Primary}},
	}
	if s.match.Over() {
		bar.Caption, bar.Note = f.Say("duel.final"), ""
		bar.Actions = ui.Actions{
			// It is costly because nothing leads back to this screen. A second Enter must not hide who has won.
			{ID: panel.Named("rematch"), Label: f.Say("duel.again"), Icon: "icon-again", Kind: panel.Primary, Traits: panel.Costly},
			{ID: panel.Named("next"), Label: f.Say("duel.other"), Icon: "icon-user"},
		}
	}
	r, _ := ui.DrawSidebar(f, 1, 1, &bar)
	r = f.Inset(r, panel.Margin)
	f.Card(r)
	s.viewTable(f, f.Fit(f.Inset(r, panel.Margin), panel.Share, 8*panel.ButtonHeight))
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
	rows := f.Rows(r, panel.Tight, panel.ButtonHeight, panel.Share)
	f.Text(rows[0], s.verdict(f), panel.Style{Size: panel.Large})
	for side, column := range f.Grid(rows[1], panel.Gap, len(sides), 1) {
		s.viewColumn(f, column, side)
	}
}

// viewColumn draws a player, the total, and the points of each round. The leader's column is filled.
func (s *over) viewColumn(f *panel.Frame, r image.Rectangle, side int) {
	leader, hasLeader := s.match.Leader()
	face, ink, isLeader := panel.Raised, sides[side].face, hasLeader && side == leader
	if isLeader {
		face, ink = sides[side].face, sides[side].ink
	}
	f.Box(r, f.Px(panel.Margin), face)
	lines := f.Rows(f.Inset(r, panel.Tight), panel.Tight, panel.Giant, f.LineHeight(panel.Medium), panel.Giant, panel.Tight, duel.Rounds*panel.Huge)
	s.viewPicture(f, lines[0], side, isLeader && s.match.Over(), ink)
	f.Text(lines[1], f.Abbreviate(s.nameOf(side), lines[1].Dx()), panel.Style{Size: panel.Medium, Colour: ink})
	f.Text(lines[2], f.Number(s.match.Total(side)), panel.Style{Size: panel.Giant, Colour: ink})
	for i, line := range f.Grid(lines[4], 0, 1, duel.Rounds) {
		points := "–"
		if i < s.match.Round {
			points = f.Number(s.match.Points[i][side])
		}
		cells := f.Columns(line, 0, panel.Tight/2, panel.Share, f.TextWidth(points, panel.Medium), panel.Tight/2)
		f.Fill(f.Rows(line, 0, panel.Tight/3, panel.Share)[0], ink)
		label := f.Say("duel.round", i+1)
		if !f.Fits(cells[1], label) {
			label = f.Number(i+1) + "."
		}
		f.Text(cells[1], label, panel.Style{Colour: ink, Align: panel.Left})
		f.Text(cells[2], points, panel.Style{Size: panel.Medium, Colour: ink})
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
	case zone.Name == "rematch":
		start(s.host, s.opponent, s.second.ID)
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
