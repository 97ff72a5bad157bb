package menus

import "glowpop/internal/shell"

// AskName implements shell.Menus.
func (m *Menus) AskName(done func()) { m.openNameEntry("", done) }

// AskNameOnce implements shell.Menus.
func (m *Menus) AskNameOnce(done func()) {
	switch {
	case !m.nameGiven:
		m.AskName(done)
	case done != nil:
		done()
	}
}

// openNameEntry asks for a name. With a nameIfCancelled, it asks whose record it is. Going back then
// keeps that name, and calls done too.
func (m *Menus) openNameEntry(nameIfCancelled shell.Name, done func()) {
	entry := m.newNameEntry()
	entry.done, entry.nameIfCancelled = done, nameIfCancelled
	entry.close = m.host.OpenDialog(entry)
}

func (m *Menus) choosePlayer(name shell.Name) {
	m.nameGiven = true
	m.host.Players.Choose(name)
}
