package ui

import (
	"image"
	"slices"

	"glowpop/panel"
)

// Actions are the main buttons of a sidebar.
type Actions [4]panel.Button

// Blank is an action that only keeps its place empty.
var Blank = panel.Button{Kind: panel.Disabled}

// MaxChoices is how many choices fit in a sidebar.
const MaxChoices = 4

// ButtonsHeight returns the height of some rows of buttons.
func ButtonsHeight(rows int) panel.Length {
	return max(panel.Length(rows)*(panel.ButtonHeight+panel.Gap)-panel.Gap, 0)
}

// DrawCorners draws a button at each end of r, and returns the room between them.
func DrawCorners(f *panel.Frame, r image.Rectangle, left, right panel.Button) (between image.Rectangle) {
	width := panel.ButtonWidth
	if f.Portrait {
		width = panel.IconButtonWidth + If(right.Label != "", panel.Wide+panel.Margin)
	}
	ends := f.Columns(f.Fit(r, panel.Share, panel.ButtonHeight), panel.Gap, panel.IconButtonWidth, panel.Share)
	f.Button(ends[0], left)
	f.Button(f.Columns(ends[1], 0, panel.Share, width)[1], right)
	return f.Columns(r, panel.Gap, width, panel.Share, width)[1]
}

// buttons returns the choices, or else the actions.
func (bar *Sidebar) buttons() []panel.Button {
	if len(bar.Choices) > 0 {
		return bar.Choices
	}
	n := len(bar.Actions)
	for n > 0 && bar.Actions[n-1] == (panel.Button{}) {
		n--
	}
	return bar.Actions[:n]
}

// needsTwoRows reports whether one row is not enough in portrait.
func (bar *Sidebar) needsTwoRows() bool { return len(bar.Switches) > 0 || len(bar.buttons()) > 3 }

// rowLengths says how many switches and buttons each row has. The list ends at the first 0.
type rowLengths [8]int

func (bar *Sidebar) rowLengths(f *panel.Frame, buttons int) (rows rowLengths) {
	all := len(bar.Switches) + buttons
	switch {
	case !f.Portrait:
		for i := range all {
			rows[i] = 1
		}
		if bar.Pair && buttons >= 2 {
			rows[all-2], rows[all-1] = 2, 0
		}
	case len(bar.Switches) > 0:
		rows[0], rows[1] = len(bar.Switches), buttons
	case IsTall(f) && all > 2 || bar.needsTwoRows():
		rows[0], rows[1] = all-2, 2
	case IsTall(f) && all == 2 && !bar.Pair:
		rows[0], rows[1] = 1, 1
	default:
		rows[0] = all
	}
	return rows
}

// drawButtons draws the switches and some buttons at the bottom of r, and returns the room above them.
func (bar *Sidebar) drawButtons(f *panel.Frame, r image.Rectangle, buttons []panel.Button) (above image.Rectangle) {
	lengths := bar.rowLengths(f, len(buttons))
	count := slices.Index(lengths[:], 0)
	parts := f.Rows(r, If(!f.Portrait, panel.Gap), panel.Share, ButtonsHeight(count))
	rows := f.Grid(parts[1], panel.Gap, 1, count)
	if len(bar.Choices) == 0 {
		slices.Reverse(rows)
	}
	i := 0
	for j, row := range rows {
		for _, place := range f.Grid(row, panel.Gap, lengths[j], 1) {
			if i < len(bar.Switches) {
				f.Switch(place, bar.Switches[i])
			} else {
				f.Button(place, buttons[i-len(bar.Switches)])
			}
			i++
		}
	}
	return parts[0]
}
