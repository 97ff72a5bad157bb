package menus

import (
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/ui"
)

// stillThereTime is the longest time that a visitor has to answer.
const stillThereTime = 10 * time.Second

// stillThere asks before a visitor is forgotten. A touch anywhere answers it.
type stillThere struct {
	menus     *Menus
	close     func()
	countdown shell.Countdown
}

// AskStillThere starts the end of a visit. If the display is asleep, the visit ends at once.
func (m *Menus) AskStillThere() {
	if m.host.Asleep() {
		m.endVisit()
		return
	}
	s := &stillThere{menus: m, countdown: shell.Countdown{Left: min(stillThereTime, m.host.Unattended())}}
	s.close = m.host.OpenDialog(s)
}

func (m *Menus) endVisit() {
	m.resetVisitor()
	m.showAttract()
}

func (m *Menus) resetVisitor() {
	m.nameGiven, m.homePage = false, 0
	m.host.Store.StartVisit(m.resetGames)
	m.resetGames() // for the choices that all players share, even if nobody has played
	m.host.ResetVisitor()
}

func (m *Menus) resetGames() {
	for _, game := range m.games {
		if game.ResetVisitor != nil {
			game.ResetVisitor(game.host)
		}
	}
}

func (s *stillThere) View(f *ui.Frame) {
	f.KeepAwake = true
	f.Zone(ui.Named("next"), f.Bounds(), ui.Traits{})
	r := viewDialogCard(f, f.Area)
	f.Text(ui.CutTop(&r, f.Px(56)), f.Say("still-there"), ui.Style{Size: 38, Colour: ui.Bright})
	f.Text(ui.CutBottom(&r, f.Px(44)), f.Say("still-there.how"), ui.Style{Size: ui.Body, Colour: ui.Quiet})
	f.Text(r, f.Number(s.countdown.Seconds()), ui.Style{Size: 84, Colour: ui.Accent})
}

func (s *stillThere) Advance(now time.Time) time.Time {
	next, over := s.countdown.Advance(now)
	if over {
		s.menus.endVisit()
	}
	return next
}

func (s *stillThere) Tap(ui.ID)                      { s.close() }
func (s *stillThere) Trace(*shell.TraceState) string { return "still-there" }
