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
	m.whileReading(func(job *panel.Job) { everyone = players.Everyone(job.GoOn) }, func() { use(everyone) })
}

// whileReading covers the screen while some work is done in the background.
func (m *Menus) whileReading(work func(*panel.Job), done func()) {
	closeDialog := m.host.Dialog(reading{})
	m.host.Background(work, func() {
		closeDialog()
		done()
	})
}

// reading shows while the data folder is read.
type reading struct{}

func (reading) View(f *panel.Frame) {
	f.Busy = true
	f.Text(viewDialogCard(f, f.Area), f.Say("players.reading"), panel.Style{Size: panel.Large})
}

func (reading) Tap(panel.ID)                   {}
func (reading) Trace(*panel.TraceState) string { return "reading" }
