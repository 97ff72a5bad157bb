package menus

import (
	"image"

	"glowpop/internal/ui"
)

// rotationRow is the index of the group that has Rotation.
const rotationRow = 1

// View puts Rotation in the very middle of the screen, so that it stays under the finger while the
// screen rotates. The other rows are above and below it.
func (s *settings) View(f *ui.Frame) {
	r := f.PageWith(f.Say("settings"), "", ui.Button{ID: ui.Named("clear"), Label: f.Say("clear.scores"), Icon: "icon-trophy"})
	groups, heading := s.groups(f.Words), f.Px(30)
	// The rows below the middle one, and half of that one, must fit in the lower half of the screen.
	halfRows := 2*(len(groups)-1-rotationRow) + 1
	pitch := min((2*(r.Max.Y-ui.Middle(f.Bounds()).Y)+heading)/halfRows, f.Px(150))
	pitch = min(pitch, (2*(ui.Middle(f.Bounds()).Y-r.Min.Y)-heading)/(2*rotationRow+1)) // the same, above
	middle := ui.Centred(f.Area, r.Dx(), pitch-heading)
	for i, group := range groups {
		row := middle.Add(image.Pt(0, (i-rotationRow)*pitch))
		title := image.Rect(row.Min.X+f.Px(ui.Gap), row.Min.Y-heading+f.Px(3), row.Max.X, row.Min.Y)
		f.Text(title, f.Say(group.title), ui.Style{Size: ui.Small, Colour: ui.Accent, Align: ui.Left})
		for j, setting := range group.settings {
			place := ui.Column(row, j, len(group.settings), f.Px(ui.Gap))
			if i == rotationRow && !s.menus.options.NoPanel {
				place = aroundRotation(f, row)[j]
			}
			if setting.zone == "rotation" { // a finger on its edge is beside it after a quarter turn
				setting.traits.Reach = f.Px(76)
			}
			viewSetting(f, place, setting)
		}
	}
	f.Default = ui.Named("language")
}

// aroundRotation divides a row in three. The middle place is narrow, because its width becomes its height.
func aroundRotation(f *ui.Frame, row image.Rectangle) [3]image.Rectangle {
	width := f.Px(138)
	if f.Portrait {
		width = f.Px(116)
	}
	left, middle, right := row, ui.Centred(row, width, row.Dy()), row
	left.Max.X, right.Min.X = middle.Min.X-f.Px(ui.Gap), middle.Max.X+f.Px(ui.Gap)
	return [...]image.Rectangle{left, middle, right}
}

// viewSetting draws an icon, a label and a value. The icon is left out if the words need its room.
func viewSetting(f *ui.Frame, r image.Rectangle, s setting) {
	f.Button(r, ui.Button{ID: ui.Named(s.zone), Traits: s.traits})
	r = ui.Centred(r, r.Dx()-f.Px(10), r.Dy()-f.Px(6))
	var icon image.Rectangle
	align := ui.Centre
	beside := image.Rect(0, 0, r.Dx()-f.Px(56), f.Px(27))
	switch {
	case f.LargeText && (f.Portrait || !f.Fits(beside, f.Say(s.label)) || !f.Fits(beside, s.value)):
	case f.Portrait:
		r = ui.Centred(r, r.Dx(), min(r.Dy(), f.Px(100)))
		icon = ui.CutTop(&r, r.Dy()-f.Px(56))
	default:
		icon, align = ui.CutLeft(&r, min(f.Px(56), r.Dx()/3)), ui.Left
	}
	if !icon.Empty() && !f.Starting {
		f.Icon(s.icon, ui.Centred(icon, f.Px(32), f.Px(32)), ui.Glowing)
	}
	// There are two lines, or three if the label or the value needs two.
	line, label := f.Px(27), f.Say(s.label)
	labelLines, valueLines := 1, 1
	if oneLine := ui.Centred(r, r.Dx(), line); !f.Fits(oneLine, label) {
		labelLines = 2
	} else if !f.Fits(oneLine, s.value) {
		valueLines = 2
	}
	r = ui.Centred(r, r.Dx(), min(r.Dy(), (labelLines+valueLines)*line))
	f.Text(ui.CutTop(&r, r.Dy()*labelLines/(labelLines+valueLines)), label, ui.Style{Size: ui.Small, Colour: ui.Quiet, Align: align})
	f.Text(r, s.valueIn(f, r), ui.Style{Size: 24, Colour: ui.Bright, Align: align})
}

// valueIn cuts the name of a sound card short if it must, because that may be of any length.
func (s setting) valueIn(f *ui.Frame, r image.Rectangle) string {
	if s.zone == "sound-card" {
		return f.Abbreviate(s.value, r.Dx())
	}
	return s.value
}
