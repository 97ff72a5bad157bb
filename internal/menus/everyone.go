package menus

import (
	"glowpop/internal/store"
	"glowpop/panel"
)

// withEveryone calls use with all the players, from the one who was chosen last. If there are too many to
// be in memory, it reads them first, behind a dialog.
func (m *Menus) withEveryone(use func([]store.Player)) {
	players := m.host.Store
	if !players.HasMorePlayers() {
		use(players.Recent())
		return
	}
	var everyone []store.Player
	closeDialog := m.host.Dialog(reading{})
	m.host.Background(func(job *panel.Job) { everyone = players.Everyone(job.GoOn) }, func() {
		closeDialog()
		use(everyone)
	})
}

// reading shows while the players are read.
type reading struct{}

func (reading) View(f *panel.Frame) {
	f.Busy = true
	f.Text(viewDialogCard(f, f.Area), f.Say("players.reading"), panel.Style{Size: panel.Large})
}

func (reading) Tap(panel.ID)                   {}
func (reading) Trace(*panel.TraceState) string { return "reading" }
