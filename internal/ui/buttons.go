package ui

import "glowpop/panel"

// ChosenIf returns the kind of a button that is one of a set.
func ChosenIf(chosen bool) panel.Kind {
	if chosen {
		return panel.Chosen
	}
	return panel.Plain
}

// EnabledIf returns the kind of a button that is sometimes disabled.
func EnabledIf(enabled bool) panel.Kind {
	if enabled {
		return panel.Plain
	}
	return panel.Disabled
}

// HomeButton returns the button that leaves a game. Its zone is "back", which Escape taps too.
func HomeButton() panel.Button { return panel.Button{ID: panel.Named("back"), Icon: "icon-home"} }

// BackButton returns the button that leads to the screen before.
func BackButton() panel.Button { return panel.Button{ID: panel.Named("back"), Icon: "icon-back"} }

// NewGameButton returns the button that offers to replace a game.
func NewGameButton(f *panel.Frame) panel.Button {
	return panel.Button{ID: panel.Named("new"), Label: f.Say("new"), Icon: "icon-new"}
}

// ScoresButton returns the button that leads from the end of a game to its top ten.
func ScoresButton(f *panel.Frame) panel.Button {
	return panel.Button{ID: panel.Named("next"), Label: f.Say("scores"), Icon: "icon-trophy", Kind: panel.Primary}
}

// Toggle returns a button that stays on, for a place where a switch does not fit.
func Toggle(zone, label string, isOn bool) panel.Button {
	b := panel.Button{ID: panel.Named(zone), Label: label}
	if isOn {
		b.Kind, b.Icon = panel.Chosen, "icon-check"
	}
	return b
}
