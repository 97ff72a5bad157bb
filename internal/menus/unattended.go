package menus

import (
	"time"

	"glowpop/internal/countdown"
	"glowpop/panel"
)

// stillThereTime is the longest time that a visitor has to answer.
const stillThereTime = 10 * time.Second

// stillThere asks before a visitor is forgotten. A touch anywhere answers it.
type stillThere struct {
	menus     *Menus
	close     func()
	countdown countdown.Countdown
}

// AskStillThere starts the end of a visit. If the display is asleep, the visit ends at once.
func (m *Menus) AskStillThere() {
	if m.host.Loop.Asleep() {
		m.endVisit()
		return
	}
	s := &stillThere{menus: m, countdown: countdown.Countdown{Left: min(stillThereTime, m.host.Unattended())}}
	s.close = m.host.Dialog(s)
}

func (m *Menus) endVisit() {
	m.resetVisitor()
	m.showAttract()
}

func (m *Menus) resetVisitor() {
	m.nameGiven, m.homePages.Page = false, 0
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

func (s *stillThere) View(f *panel.Frame) {
	f.KeepAwake = true
	f.Zone(panel.Named("next"), f.Bounds(), panel.Traits{})
	rows := f.Rows(viewDialogCard(f, f.Area), 0, panel.ButtonHeight, panel.Share, panel.ButtonHeight)
	f.Text(rows[0], f.Say("still-there"), panel.Style{Size: panel.Large})
	f.Text(rows[2], f.Say("still-there.how"), panel.Style{Colour: panel.Quiet})
	f.Text(rows[1], f.Number(s.countdown.Seconds()), panel.Style{Size: panel.Giant * 5 / 4, Colour: panel.Accent})
}

func (s *stillThere) Advance(now time.Time) time.Time {
	next, over := s.countdown.Advance(now)
	if over {
		s.menus.endVisit()
	}
	return next
}

func (s *stillThere) Tap(panel.ID)                   { s.close() }
func (s *stillThere) Trace(*panel.TraceState) string { return "still-there" }
