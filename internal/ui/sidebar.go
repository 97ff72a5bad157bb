package ui

import (
	"image"
	"slices"

	"glowpop/panel"
)

// Sidebar is the panel beside the board, or below it in portrait. The corner buttons, Left and
// Right, are far from the actions, so that a finger that misses Undo cannot hit New game.
type Sidebar struct {
	Left, Right panel.Button
	Caption     string // small, above the headline
	Headline    string // large enough to read from a distance
	Detail      string // small, below the headline; left out if there is no room
	Note        string
	Urgent      bool // the note is in the accent colour
	Optional    bool // the note is left out if there is no room
	Gauge       bool // the top of the note is left empty, for scores or stars; see SplitGauge
	// Actions go from the bottom upwards, or from left to right in portrait, where four take two rows. The main action comes
	// last and a costly one first, so a second tap on one screen's main action costs nothing on the next.
	Actions Actions
	// Switches, of which there may be two, go below the actions.
	Switches []panel.Switch
	// Choices, if there are any, replace the actions. There may be up to MaxChoices. The first is on top.
	Choices []panel.Button
	// Pair puts the last two actions side by side, where they would be in different rows.
	Pair bool
	// RightIsAction makes Right the first action in portrait. It is for a button that can be costly, because the
	// tiles that lead to a game cover the corners of its sidebar, but not the bottom row.
	RightIsAction bool
	// NoPlayer leaves out whose game it is, for a page of help, or a screen that shows that itself.
	NoPlayer bool
}

// DrawSidebar draws a sidebar, and leaves as much room as it can for a board of the given
// proportions. It returns the board's rectangle. It also returns the note's rectangle, where a
// screen may draw something of its own.
func DrawSidebar(f *panel.Frame, boardWidth, boardHeight int, bar *Sidebar) (board, note image.Rectangle) {
	places := split(f, boardWidth, boardHeight, If(f.Portrait && bar.needsTwoRows(), narrowestWithTwoRows))
	if f.HasBusyBackground() { // stars and emblems must stand out too
		drawCardBehind(f, places.Side)
		drawCardBehind(f, places.Above)
	}
	if f.Portrait {
		note = bar.drawInPortrait(f, places)
	} else {
		note = bar.drawBeside(f, places.Side)
	}
	text, style := note, panel.Style{Size: NoteSize(f), Colour: panel.Quiet, Optional: bar.Optional}
	if bar.Urgent {
		style.Colour = panel.Accent
	}
	if bar.Gauge {
		_, text = SplitGauge(f, note)
	}
	f.Paragraph(text, bar.Note, style)
	return places.Board, note
}

func drawCardBehind(f *panel.Frame, r image.Rectangle) {
	if !r.Empty() {
		f.Card(f.Inset(r, -panel.Tight))
	}
}

// NoteSize returns the size of the text of a note.
func NoteSize(f *panel.Frame) panel.Length {
	if IsTall(f) {
		return panel.Medium
	}
	return panel.Body
}

// SplitGauge divides a note's rectangle into a strip for a gauge, and the rest.
func SplitGauge(f *panel.Frame, note image.Rectangle) (gauge, rest image.Rectangle) {
	rows := f.Rows(note, 0, min(panel.Large+panel.Tight+If(IsTall(f), panel.Wide), f.Units(note.Dy())/2), panel.Share)
	return rows[0], rows[1]
}

// drawBeside and drawInPortrait draw everything but the note, and return the room that is left.
func (bar *Sidebar) drawBeside(f *panel.Frame, r image.Rectangle) (note image.Rectangle) {
	parts := f.Rows(r, panel.Gap, panel.ButtonHeight, panel.Share)
	DrawCorners(f, parts[0], bar.Left, bar.Right)
	r = bar.drawButtons(f, parts[1], bar.buttons())

	player, line := bar.player(f), f.LineHeight(panel.Small)
	rows := f.Rows(r, 0, If(player == Badge{}, panel.Gap), If(player != Badge{}, panel.Medium), line+f.LineHeight(panel.Huge),
		If(bar.Detail != "" || f.HasNotice(), line), panel.Tight, panel.Share)
	if player != (Badge{}) {
		DrawBadge(f, rows[1], player, panel.Style{Size: panel.Small})
	}
	bar.drawHeadline(f, rows[2])
	f.Title(rows[3], bar.Detail, detailStyle)
	return rows[5]
}

var detailStyle = panel.Style{Size: panel.Small, Colour: panel.Quiet, Optional: true}

func (bar *Sidebar) drawInPortrait(f *panel.Frame, places Places) (note image.Rectangle) {
	right, buttons := bar.Right, bar.buttons()
	if bar.RightIsAction {
		right, buttons = panel.Button{}, slices.Concat([]panel.Button{right}, buttons)
	}
	if len(buttons) == 0 { // the heading keeps its size from one screen of a game to the next
		buttons = []panel.Button{Blank}
	}
	room, line := bar.drawButtons(f, places.Side, buttons), f.LineHeight(panel.Small)

	var rows []image.Rectangle // the heading, the detail and the note
	if IsTall(f) {
		rows = f.Rows(f.Fit(places.Above, panel.Share, 2*panel.Giant), 0, panel.Share, line, 0)
		rows[2] = f.Rows(room, 0, panel.Share, panel.Tight)[0]
	} else {
		isRoomy := f.Units(room.Dy()) >= 3*panel.ButtonHeight+f.Units(2*f.LargeSize())
		hasDetail := isRoomy && f.HasNotice() || bar.Detail != "" && (isRoomy || bar.Note == "" && !bar.Gauge)
		rows = f.Rows(room, 0, line+panel.Large+If(isRoomy, panel.Medium)+If(f.LargeText, panel.Gap), If(hasDetail, line), panel.Share)
		rows[2] = f.Rows(rows[2], 0, If(isRoomy, panel.Gap), panel.Share)[1]
	}
	heading := DrawCorners(f, rows[0], bar.Left, right)
	if !rows[1].Empty() {
		f.Title(rows[1], bar.Detail, detailStyle)
	}
	bar.drawHeadline(f, heading)
	return rows[2]
}

func (bar *Sidebar) drawHeadline(f *panel.Frame, r image.Rectangle) {
	rows := f.Rows(r, 0, max(f.Units(f.FontSize(panel.Small)), f.Units(r.Dy())*3/10), panel.Share)
	caption, headline := rows[0], rows[1]
	switch player := bar.player(f); {
	case f.Portrait && (player != Badge{}) && !f.HasNotice():
		drawCaptionWithPlayer(f, caption, bar.Caption, player)
	case f.Portrait && f.HasNotice(): // it has found no line of its own
		f.Title(caption, "", detailStyle)
	case bar.Caption != "":
		f.Text(caption, bar.Caption, panel.Style{Size: panel.Small, Colour: panel.Quiet})
	default:
		headline = f.Fit(r, panel.Share, f.Units(headline.Dy()))
	}
	f.Text(headline, bar.Headline, panel.Style{Size: min(panel.Huge+If(IsTall(f), panel.Body), f.Units(headline.Dy())*5/6)})
}

// drawCaptionWithPlayer is for a sidebar that has no line for the player. If there is no room for the name, it draws only the emblem.
func drawCaptionWithPlayer(f *panel.Frame, r image.Rectangle, caption string, player Badge) {
	emblem, room := f.Units(r.Dy()), f.Units(r.Dx())
	badge, text := emblem+panel.Gap+f.TextWidth(player.Name, panel.Small), f.TextWidth(caption, panel.Small)
	var parts []image.Rectangle
	if caption == "" || badge+panel.Margin+text <= room { // the lengths have been rounded up
		parts = f.Columns(r, panel.Gap, badge, text)
		DrawBadge(f, parts[0], player, panel.Style{Size: panel.Small})
	} else {
		parts = f.Columns(r, panel.Tight, emblem, min(text, room-emblem-panel.Tight))
		DrawEmblem(f, player.Emblem, f.Square(parts[0], panel.Share))
	}
	f.Text(parts[1], caption, panel.Style{Size: panel.Small, Colour: panel.Quiet})
}

func (bar *Sidebar) player(f *panel.Frame) Badge {
	if bar.NoPlayer {
		return Badge{}
	}
	return SharedBy(f).Player()
}
