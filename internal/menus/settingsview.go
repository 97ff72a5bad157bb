package menus

import (
	"image"

	"glowpop/internal/ui"
	"glowpop/panel"
)

// View gives each group a row. All the rows have the same three columns.
//
// Rotation is in the very middle of the screen, so that it stays under the finger while the screen rotates.
// For that, the page's own heading takes a share too, like each of the four groups.
func (s *settings) View(f *panel.Frame) {
	body := ui.PageWith(f, f.Say("settings"), "", panel.Button{ID: panel.Named("clear"), Label: f.Say("clear.scores"), Icon: "icon-trophy"})
	title := f.LineHeight(panel.Small) + ui.If(!f.LargeText, panel.Tight)
	rows := f.Rows(f.Inset(f.Area, panel.Margin), 0, panel.Share, title, panel.Share, title, panel.Share, title, panel.Share, title, panel.Share)[1:]
	if s.menus.host.NoPanel() { // it has two groups, and no Rotation
		rows = f.Rows(body, panel.Tight, title, panel.Share, title, panel.Share)
	}
	for i, group := range s.groups(f.Words) {
		f.Text(f.Columns(rows[2*i], 0, panel.Gap, panel.Share)[1], f.Say(group.title), panel.Style{Size: panel.Small, Colour: panel.Accent, Align: panel.Left})
		for j, place := range s.placesIn(f, rows[2*i+1], len(group.settings)) {
			setting := group.settings[j]
			if setting.zone == "rotation" { // a finger on its edge is beside it after a quarter turn
				setting.traits.Reach = f.Px(2*panel.ButtonHeight - panel.Gap)
			}
			if setting.zone == "margin" { // each tap moves it inwards, away from a finger on its icon
				setting.traits.Reach = place.Dx()/2 + f.Bounds().Min.X
			}
			viewSetting(f, place, setting)
		}
	}
	f.Default = panel.Named("language")
}

// placesIn divides a row among some settings. The middle column is narrow, because the width of Rotation becomes its height.
func (s *settings) placesIn(f *panel.Frame, row image.Rectangle, count int) []image.Rectangle {
	middle := max(f.Units(f.Area.Dx())/5, 2*panel.ButtonHeight) + panel.Wide + ui.If(f.LargeText, panel.Gap)
	columns := f.Columns(row, panel.Gap, panel.Share, middle, panel.Share)
	switch {
	case s.menus.host.NoPanel() && f.Portrait:
		return f.Grid(row, panel.Gap, 1, count)
	case s.menus.host.NoPanel():
	case count == len(columns):
		return columns
	case !f.LargeText: // with large text, one column is too narrow for the longest words
		columns[1] = columns[0].Union(columns[1])
		return columns[1:]
	}
	return f.Grid(row, panel.Gap, count, 1)
}

// viewSetting draws an icon, a label and a value. The icon is left out if the words need its room.
func viewSetting(f *panel.Frame, r image.Rectangle, s setting) {
	f.Button(r, panel.Button{ID: panel.Named(s.zone), Traits: s.traits})
	words, label, line := f.Inset(r, panel.Tight/2), f.Say(s.label), panel.Medium
	fits := func(r image.Rectangle, text string) bool { return f.Fits(f.Fit(r, panel.Share, line), text) }
	parts, align := f.Columns(words, 0, min(panel.ButtonHeight, f.Units(words.Dx())/3), panel.Share, panel.Tight), panel.Left
	isStacked := f.Portrait && r.Dx() < f.Area.Dx()*3/4 // the icon goes above the words
	if isStacked {
		parts, align = f.Rows(f.Fit(words, panel.Share, 4*line), 0, panel.Share, 2*line), panel.Centre
	}
	if f.LargeText && isStacked || !isStacked && (!fits(parts[1], label) || !fits(parts[1], s.value)) {
		align = panel.Centre
	} else {
		f.Icon(s.icon, f.Square(parts[0], panel.Large), panel.Glowing)
		words = parts[1]
	}
	// There are two lines, or three if the label or the value needs two.
	labelFits := fits(words, label)
	lines := f.Rows(words, 0, line+ui.If(!labelFits, line), line+ui.If(labelFits && !fits(words, s.value), line))
	f.Text(lines[0], label, panel.Style{Size: panel.Small, Colour: panel.Quiet, Align: align})
	f.Text(lines[1], s.valueIn(f, lines[1]), panel.Style{Size: panel.Medium, Align: align})
}

// valueIn cuts the name of a sound card short if it must, because that may be of any length.
func (s setting) valueIn(f *panel.Frame, r image.Rectangle) string {
	if s.zone == "sound-card" {
		return f.Abbreviate(s.value, r.Dx())
	}
	return s.value
}
