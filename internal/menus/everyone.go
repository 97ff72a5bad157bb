package menus

import (
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/ui"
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
	closeDialog := m.host.OpenDialog(reading{})
	m.host.Background(func(job *shell.Job) { everyone = players.Everyone(job.GoOn) }, func() {
		closeDialog()
		use(everyone)
	})
}

// reading shows while the players are read.
type reading struct{}

func (reading) View(f *ui.Frame) {
	f.Busy = true
	f.Text(viewDialogCard(f, f.Area), f.Say("players.reading"), ui.Style{Size: ui.Large, Colour: ui.Bright})
}

func (reading) Tap(ui.ID)                      {}
func (reading) Trace(*shell.TraceState) string { return "reading" }
