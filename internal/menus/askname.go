package menus

import (
	"slices"

	"glowpop/internal/locale"
	"glowpop/internal/shell"
)

// AskName implements shell.Menus.
func (m *Menus) AskName(done func()) { m.askForPlayer("name.title", done) }

// askForPlayer makes the answer the current player, and then calls done if that is not nil.
func (m *Menus) askForPlayer(title locale.Key, done func()) *nameEntry {
	return m.openNameEntry(title, m.host.Player(), func(name shell.Name) {
		m.choosePlayer(name)
		if done != nil {
			done()
		}
	})
}

// AskNameOnce implements shell.Menus.
func (m *Menus) AskNameOnce(done func()) {
	switch {
	case !m.nameGiven:
		m.AskName(done)
	case done != nil:
		done()
	}
}

// AskOtherName implements shell.Menus.
func (m *Menus) AskOtherName(title locale.Key, suggested shell.Name, done func(shell.Name)) {
	entry := m.openNameEntry(title, suggested, func(name shell.Name) {
		m.host.Players.Remember(name)
		done(name)
	})
	entry.taken = m.host.Player()
	entry.offer(slices.DeleteFunc(m.host.Players.Recent(), entry.taken.Is))
}

// askWhoseRecord is like AskName, but going back keeps the current name and calls done too.
func (m *Menus) askWhoseRecord(done func()) {
	entry := m.askForPlayer("name.record", done)
	entry.keep = done
}

func (m *Menus) openNameEntry(title locale.Key, suggested shell.Name, accept func(shell.Name)) *nameEntry {
	entry := m.newNameEntry(title, suggested)
	entry.accept, entry.close = accept, m.host.OpenDialog(entry)
	return entry
}

func (m *Menus) choosePlayer(name shell.Name) {
	m.nameGiven = true
	m.host.Players.Choose(name)
}
