package ui

import (
	"image"
	"slices"
)

// Sidebar is the panel beside the board, or below it in portrait. The corner buttons, Left and
// Right, are far from the actions, so that a finger that misses Undo cannot hit New game.
type Sidebar struct {
	Left, Right Button
	Caption     string // small, above the headline
	Headline    string // large enough to read from a distance
	Detail      string // small, below the headline; left out if there is no room
	Note        string
	Urgent      bool // the note is in the accent colour
	Optional    bool // the note is left out if there is no room
	Gauge       bool // the top of the note is left empty, for scores or stars; see CutGauge
	// Actions go from the bottom upwards, or from left to right in portrait, where four take two rows. The main action comes
	// last and a costly one first, so a second tap on one screen's main action costs nothing on the next.
	Actions Actions
	// Choices, if there are any, replace the actions. There may be up to MaxChoices. The first is on top.
	Choices []Button
	// Pair puts the last two actions side by side. In portrait, all the actions are side by side.
	Pair bool
	// EndsGame puts the note in the usual place of the actions, where a finger may still be playing, and
	// the actions above it.
	EndsGame bool
	// NoPlayer leaves out whose game it is, for a page of help, or a screen that shows that itself.
	NoPlayer bool
}

// Actions are the main buttons of a sidebar.
type Actions [4]Button

// Blank is an action that only keeps its place empty.
var Blank = Button{Kind: Disabled}

// MaxChoices is how many choices fit in a sidebar.
const MaxChoices = 4

// In portrait, more than maxInRow actions take two rows. The sidebar then needs twoRowSidebar units.
const (
	maxInRow      = 3
	twoRowSidebar = 200
)

// DrawSidebar draws a sidebar, and leaves as much room as it can for a board of the given
// proportions. It returns the board's rectangle. It also returns the note's rectangle, where a
// screen may draw something of its own.
func (f *Frame) DrawSidebar(boardWidth, boardHeight int, bar *Sidebar) (board, note image.Rectangle) {
	board, r := f.SplitSidebar(boardWidth, boardHeight)
	if missing := f.Px(twoRowSidebar) - r.Dy(); f.Portrait && len(bar.actions()) > maxInRow && missing > 0 {
		board.Max.Y, r.Min.Y = board.Max.Y-missing, r.Min.Y-missing
	}
	usualActions := f.Px(2 * (ButtonHeight + Gap))
	if f.Portrait {
		usualActions = f.Px(ButtonHeight)
	}
	if bar.EndsGame {
		note = CutBottom(&r, usualActions)
		CutTop(&note, (usualActions-f.Px(ButtonHeight))/4)
		f.viewSidebar(r, bar)
	} else {
		note = f.viewSidebar(r, bar)
	}
	colour := Quiet
	if bar.Urgent {
		colour = Accent
	}
	text := note
	if bar.Gauge {
		f.CutGauge(&text)
	}
	f.Paragraph(text, bar.Note, Style{Size: Body - 1, Colour: colour, Optional: bar.Optional})
	return board, note
}

// SplitSidebar returns the places of a board and of its sidebar, and draws nothing.
func (f *Frame) SplitSidebar(boardWidth, boardHeight int) (board, side image.Rectangle) {
	narrowest, widest := f.Px(184), f.Px(330)
	if f.LargeText {
		narrowest, widest = f.Px(250), f.Px(390)
	}
	board = f.Area
	if f.Portrait {
		side = CutBottom(&board, min(max(board.Dy()-board.Dx()*boardHeight/boardWidth, narrowest), widest)).Inset(f.Px(Margin))
		side.Min.Y -= f.Px(Gap)
	} else {
		side = CutRight(&board, min(max(board.Dx()-board.Dy()*boardWidth/boardHeight, narrowest), widest)).Inset(f.Px(Margin))
		side.Min.X -= f.Px(6)
	}
	return board, side
}

// CutGauge removes the strip for a gauge from the top of a note's rectangle, and returns it.
func (f *Frame) CutGauge(note *image.Rectangle) image.Rectangle {
	return CutTop(note, min(f.Px(38), note.Dy()/2))
}

// viewSidebar draws everything but the note, and returns the room that is left.
func (f *Frame) viewSidebar(r image.Rectangle, bar *Sidebar) image.Rectangle {
	if f.Portrait {
		return f.sidebarBelow(r, bar)
	}
	return f.sidebarBeside(r, bar)
}

func (f *Frame) sidebarBeside(r image.Rectangle, bar *Sidebar) (note image.Rectangle) {
	height, gap := f.Px(ButtonHeight), f.Px(Gap)
	if !bar.EndsGame || bar.Left != (Button{}) {
		head := CutTop(&r, height)
		f.Button(CutLeft(&head, f.Px(64)), bar.Left)
		f.Button(CutRight(&head, min(head.Dx()-gap, f.Px(170))), bar.Right)
	}

	actions := bar.actions()
	rows := len(actions)
	if bar.Pair && rows >= 2 {
		rows--
	}
	stack := CutBottom(&r, rows*(height+gap))
	stack.Min.Y += gap
	for i, action := range actions {
		row := min(i, rows-1)
		if len(bar.Choices) == 0 {
			row = rows - 1 - row
		}
		place := Row(stack, row, rows, gap)
		if rows < len(actions) && i >= rows-1 {
			place = Column(place, i-(rows-1), 2, gap)
		}
		f.Button(place, action)
	}

	if player := f.playerOf(bar); player != (Badge{}) {
		CutTop(&r, min(r.Dy()/24, f.Px(12)))
		f.Badge(CutTop(&r, f.Px(27)), player, Style{Size: Small + 1, Colour: Bright})
	} else {
		CutTop(&r, min(r.Dy()/12, f.Px(24)))
	}
	f.headline(CutTop(&r, f.Px(86)), bar)
	if f.notice.Short != "" {
		f.shortNotice(CutTop(&r, f.Px(26)))
	} else if bar.Detail != "" {
		f.Text(CutTop(&r, f.Px(26)), bar.Detail, Style{Size: Small, Colour: Quiet, Optional: true})
	}
	CutTop(&r, gap)
	return r
}

func (f *Frame) sidebarBelow(r image.Rectangle, bar *Sidebar) (note image.Rectangle) {
	height, gap := f.Px(ButtonHeight), f.Px(Gap)
	right, actions := bar.Right, bar.actions()
	if right.Costly { // the tiles that lead to a game cover its corners, but not the bottom row
		right, actions = Button{}, slices.Concat([]Button{right}, actions)
	}
	columns, rows := len(actions), 1
	if len(bar.actions()) > maxInRow {
		columns, rows = 2, 2
	}
	stack := CutBottom(&r, rows*(height+gap)-gap)
	for i, action := range actions {
		row := i / columns
		if len(bar.Choices) == 0 {
			row = rows - 1 - row
		}
		f.Button(Column(Row(stack, row, rows, gap), i%columns, columns, gap), action)
	}

	roomy := r.Dy() >= f.Px(161)+2*f.LargeSize()
	head := CutTop(&r, f.Px(60)+f.LargeSize()*2/3)
	if roomy {
		head.Max.Y = CutTop(&r, f.Px(26)).Max.Y
	}
	head = f.cornerButtons(head, bar.Left, right)
	switch {
	case f.notice.Short != "" && !roomy:
		f.shortNotice(CutTop(&head, f.Px(22)))
		f.Text(head, bar.Headline, Style{Size: Huge, Colour: Bright})
	case f.notice.Short != "":
		f.headline(head, bar)
		f.shortNotice(CutTop(&r, f.Px(26)))
	case bar.Detail == "" || !roomy && (bar.Note != "" || bar.Gauge || bar.EndsGame):
		f.headline(head, bar)
	default:
		f.headline(head, bar)
		f.Text(CutTop(&r, f.Px(30)), bar.Detail, Style{Size: Small, Colour: Quiet, Optional: true})
	}
	if roomy {
		CutTop(&r, gap)
	}
	return r
}

// cornerButtons draws a button at each end of r, and returns the room between them. That stays in the middle.
func (f *Frame) cornerButtons(r image.Rectangle, left, right Button) image.Rectangle {
	height, width := f.Px(ButtonHeight), f.Px(64)
	f.Button(Centred(image.Rect(r.Min.X, r.Min.Y, r.Min.X+width, r.Max.Y), width, height), left)
	if right.Label != "" {
		width = f.Px(104)
	}
	f.Button(Centred(image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y), width, height), right)
	return Centred(r, r.Dx()-2*(width+f.Px(Gap)), r.Dy())
}

func (f *Frame) headline(r image.Rectangle, bar *Sidebar) {
	caption := CutTop(&r, max(f.FontSize(Small), r.Dy()*3/10))
	if player := f.playerOf(bar); f.Portrait && player != (Badge{}) {
		f.captionWithPlayer(caption, bar.Caption, player)
	} else if bar.Caption != "" {
		f.Text(caption, bar.Caption, Style{Size: Small + 1, Colour: Quiet})
	} else {
		r = Centred(r.Union(caption), r.Dx(), r.Dy())
	}
	f.Text(r, bar.Headline, Style{Size: min(Huge, r.Dy()*5/6*1000/f.scale), Colour: Bright})
}

// captionWithPlayer is for a sidebar that has no line for the player. If there is no room for the name, it draws only the emblem.
func (f *Frame) captionWithPlayer(r image.Rectangle, caption string, player Badge) {
	style, gap := Style{Size: Small + 1, Colour: Quiet}, f.Px(Gap)
	size, side := f.FontSize(style.Size), r.Dy()
	badge, text := side+gap+f.Width(player.Name, size), gap+f.Width(caption, size)
	if caption == "" || badge+text <= r.Dx() {
		r = Centred(r, min(badge+text, r.Dx()), r.Dy())
		f.Badge(CutLeft(&r, badge), player, Style{Size: style.Size, Colour: Bright})
		style.Align = Right
	} else {
		r = Centred(r, min(side+text, r.Dx()), r.Dy())
		f.Emblem(player.Emblem, CutLeft(&r, side))
	}
	f.Text(r, caption, style)
}

func (f *Frame) playerOf(bar *Sidebar) Badge {
	if bar.NoPlayer {
		return Badge{}
	}
	return f.Player
}

func (bar *Sidebar) actions() []Button {
	if len(bar.Choices) > 0 {
		return bar.Choices
	}
	n := len(bar.Actions)
	for n > 0 && bar.Actions[n-1] == (Button{}) {
		n--
	}
	return bar.Actions[:n]
}
