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
	// Choices, if there are any, replace the actions. There may be up to MaxChoices. The first is on top.
	Choices []panel.Button
	// Pair puts the last two actions side by side. In portrait, all the actions are side by side.
	Pair bool
	// EndsGame puts the note in the usual place of the actions, where a finger may still be playing, and
	// the actions above it.
	EndsGame bool
	// NoPlayer leaves out whose game it is, for a page of help, or a screen that shows that itself.
	NoPlayer bool
}

// Actions are the main buttons of a sidebar.
type Actions [4]panel.Button

// Blank is an action that only keeps its place empty.
var Blank = panel.Button{Kind: panel.Disabled}

// MaxChoices is how many choices fit in a sidebar.
const MaxChoices = 4

// In portrait, more than maxInRow actions take two rows.
const maxInRow = 3

// The limits of a sidebar's width or, in portrait, its height.
const (
	narrowest, widest           panel.Length = 184, 330
	narrowestLarge, widestLarge panel.Length = 250, 390 // with large text
	narrowestWithTwoRows        panel.Length = 218
)

// DrawSidebar draws a sidebar, and leaves as much room as it can for a board of the given
// proportions. It returns the board's rectangle. It also returns the note's rectangle, where a
// screen may draw something of its own.
func DrawSidebar(f *panel.Frame, boardWidth, boardHeight int, bar *Sidebar) (board, note image.Rectangle) {
	board, r := split(f, boardWidth, boardHeight, If(f.Portrait && len(bar.actions()) > maxInRow, narrowestWithTwoRows))
	usualActions, draw := 2*panel.ButtonHeight, bar.drawBeside
	if f.Portrait {
		usualActions, draw = panel.ButtonHeight, bar.drawBelow
	}
	rows := f.Rows(r, If(!f.Portrait, panel.Wide), panel.Share, If(bar.EndsGame, usualActions))
	note = draw(f, rows[0])
	if bar.EndsGame {
		note = rows[1]
	}
	text, style := note, panel.Style{Colour: panel.Quiet, Optional: bar.Optional}
	if bar.Urgent {
		style.Colour = panel.Accent
	}
	if bar.Gauge {
		_, text = SplitGauge(f, note)
	}
	f.Paragraph(text, bar.Note, style)
	return board, note
}

// SplitSidebar returns the places of a board and of its sidebar, and draws nothing.
func SplitSidebar(f *panel.Frame, boardWidth, boardHeight int) (board, side image.Rectangle) {
	return split(f, boardWidth, boardHeight, 0)
}

func split(f *panel.Frame, boardWidth, boardHeight int, least panel.Length) (board, side image.Rectangle) {
	spare := f.Units(f.Area.Dx() - f.Area.Dy()*boardWidth/boardHeight)
	if f.Portrait {
		spare = f.Units(f.Area.Dy() - f.Area.Dx()*boardHeight/boardWidth)
	}
	length := min(max(spare, least, narrowest), widest)
	if f.LargeText {
		length = min(max(spare, least, narrowestLarge), widestLarge)
	}
	board = f.Along(f.Area, 0, panel.Share, length)[0]
	// The board has a margin of its own, so the sidebar reaches a little nearer to it.
	return board, f.Along(f.Inset(f.Area, panel.Margin), 0, panel.Share, length-panel.Margin-panel.Tight)[1]
}

// SplitGauge divides a note's rectangle into a strip for a gauge, and the rest.
func SplitGauge(f *panel.Frame, note image.Rectangle) (gauge, rest image.Rectangle) {
	rows := f.Rows(note, 0, min(panel.Large+panel.Tight, f.Units(note.Dy())/2), panel.Share)
	return rows[0], rows[1]
}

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

// drawBeside and drawBelow draw everything but the note, and return the room that is left.
func (bar *Sidebar) drawBeside(f *panel.Frame, r image.Rectangle) (note image.Rectangle) {
	actions := bar.actions()
	isPaired, count := bar.Pair && len(actions) >= 2, len(actions)
	if isPaired {
		count--
	}
	hasCorners := !bar.EndsGame || bar.Left != panel.Button{}
	parts := f.Rows(r, panel.Gap, If(hasCorners, panel.ButtonHeight), panel.Share, ButtonsHeight(count))
	if hasCorners {
		DrawCorners(f, parts[0], bar.Left, bar.Right)
	}
	places := bar.placesOfActions(f, parts[2], 1, count)
	for i, action := range actions {
		place := places[min(i, count-1)]
		if isPaired && i >= count-1 {
			place = f.Grid(place, panel.Gap, 2, 1)[i-(count-1)]
		}
		f.Button(place, action)
	}

	player, line := bar.player(f), f.LineHeight(panel.Small)
	rows := f.Rows(parts[1], 0, If(player == Badge{}, panel.Gap), If(player != Badge{}, panel.Medium), line+f.LineHeight(panel.Huge),
		If(bar.Detail != "" || f.HasNotice(), line), panel.Tight, panel.Share)
	if player != (Badge{}) {
		DrawBadge(f, rows[1], player, panel.Style{Size: panel.Small})
	}
	bar.drawHeadline(f, rows[2])
	f.Title(rows[3], bar.Detail, detailStyle)
	return rows[5]
}

var detailStyle = panel.Style{Size: panel.Small, Colour: panel.Quiet, Optional: true}

func (bar *Sidebar) drawBelow(f *panel.Frame, r image.Rectangle) (note image.Rectangle) {
	right, actions := bar.Right, bar.actions()
	if right.Costly { // the tiles that lead to a game cover its corners, but not the bottom row
		right, actions = panel.Button{}, slices.Concat([]panel.Button{right}, actions)
	}
	columns, count := len(actions), 1
	if len(bar.actions()) > maxInRow {
		columns, count = 2, 2
	}
	parts := f.Rows(r, 0, panel.Share, ButtonsHeight(count))
	for i, place := range bar.placesOfActions(f, parts[1], columns, count) {
		f.Button(place, actions[i])
	}

	line := f.LineHeight(panel.Small)
	isRoomy := f.Units(parts[0].Dy()) >= 3*panel.ButtonHeight+f.Units(2*f.LargeSize())
	needsNote := bar.Note != "" || bar.Gauge || bar.EndsGame
	hasDetail := isRoomy && f.HasNotice() || bar.Detail != "" && (isRoomy || !needsNote)
	rows := f.Rows(parts[0], 0, line+panel.Large+If(isRoomy, panel.Medium)+If(f.LargeText, panel.Gap), If(hasDetail, line), If(isRoomy, panel.Gap), panel.Share)
	head := DrawCorners(f, rows[0], bar.Left, right)
	if hasDetail {
		f.Title(rows[1], bar.Detail, detailStyle)
	}
	bar.drawHeadline(f, head)
	return rows[3]
}

// placesOfActions returns the places from the bottom row upwards, or downwards for choices.
func (bar *Sidebar) placesOfActions(f *panel.Frame, r image.Rectangle, columns, rows int) []image.Rectangle {
	places := f.Grid(r, panel.Gap, columns, rows)
	if len(bar.Choices) == 0 {
		slices.SortStableFunc(places, func(a, b image.Rectangle) int { return b.Min.Y - a.Min.Y })
	}
	return places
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
	f.Text(headline, bar.Headline, panel.Style{Size: min(panel.Huge, f.Units(headline.Dy())*5/6)})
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

func (bar *Sidebar) actions() []panel.Button {
	if len(bar.Choices) > 0 {
		return bar.Choices
	}
	n := len(bar.Actions)
	for n > 0 && bar.Actions[n-1] == (panel.Button{}) {
		n--
	}
	return bar.Actions[:n]
}
