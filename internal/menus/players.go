package menus

import "glowpop/internal/shell"

// AskName implements shell.Menus.
func (m *Menus) AskName(done func()) {
	entry := m.newNameEntry()
	entry.done = done
	entry.close = m.host.OpenDialog(entry)
}

// AskNameOnce implements shell.Menus.
func (m *Menus) AskNameOnce(done func()) {
	if m.nameGiven {
		done()
	} else {
		m.AskName(done)
	}
}

// askRecordName asks whose record it is. Going back keeps the current name, and calls done too.
func (m *Menus) askRecordName(done func()) {
	entry := m.newNameEntry()
	entry.done, entry.keptAs = done, m.host.Player()
	entry.close = m.host.OpenDialog(entry)
}

func (m *Menus) choosePlayer(name shell.Name) {
	m.nameGiven = true
	m.host.Players.Choose(name)
}
