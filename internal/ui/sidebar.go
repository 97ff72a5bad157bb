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
	Actions     [3]Button
	// Choices, if there are any, replace the actions. There may be up to MaxChoices.
	Choices []Button
	// Pair puts the last two actions side by side. In portrait, all the actions are side by side.
	Pair bool
}

// MaxChoices is how many choices fit in a sidebar.
const MaxChoices = 4

// DrawSidebar draws a sidebar, and leaves as much room as it can for a board of the given
// proportions. It returns the board's rectangle. It also returns the note's rectangle, where a
// screen may draw something of its own.
func (f *Frame) DrawSidebar(boardWidth, boardHeight int, bar *Sidebar) (board, note image.Rectangle) {
	narrowest, widest := f.Px(184), f.Px(330)
	board = f.Area
	if f.Portrait {
		r := CutBottom(&board, min(max(board.Dy()-board.Dx()*boardHeight/boardWidth, narrowest), widest))
		note = f.sidebarBelow(r.Inset(f.Px(Margin)), bar)
	} else {
		r := CutRight(&board, min(max(board.Dx()-board.Dy()*boardWidth/boardHeight, narrowest), widest))
		r = r.Inset(f.Px(Margin))
		r.Min.X -= f.Px(6)
		note = f.sidebarBeside(r, bar)
	}
	colour := Quiet
	if bar.Urgent {
		colour = Accent
	}
	f.Paragraph(note, bar.Note, Style{Size: Body - 1, Colour: colour})
	return board, note
}

func (f *Frame) sidebarBeside(r image.Rectangle, bar *Sidebar) (note image.Rectangle) {
	height, gap := f.Px(ButtonHeight), f.Px(Gap)
	head := CutTop(&r, height)
	f.Button(CutLeft(&head, f.Px(64)), bar.Left)
	f.Button(CutRight(&head, min(head.Dx()-gap, f.Px(170))), bar.Right)

	actions := bar.actions()
	if bar.Pair && len(actions) >= 2 {
		row := CutBottom(&r, height)
		f.Button(Column(row, 0, 2, gap), actions[len(actions)-2])
		f.Button(Column(row, 1, 2, gap), actions[len(actions)-1])
		CutBottom(&r, gap)
		actions = actions[:len(actions)-2]
	}
	for _, action := range slices.Backward(actions) {
		f.Button(CutBottom(&r, height), action)
		CutBottom(&r, gap)
	}

	CutTop(&r, min(r.Dy()/12, f.Px(24)))
	f.headline(CutTop(&r, f.Px(86)), bar)
	if f.notice.Short != "" {
		f.shortNotice(CutTop(&r, f.Px(26)))
	} else if bar.Detail != "" {
		f.Text(CutTop(&r, f.Px(26)), bar.Detail, Style{Size: Small, Colour: Quiet})
	}
	CutTop(&r, gap)
	return r
}

func (f *Frame) sidebarBelow(r image.Rectangle, bar *Sidebar) (note image.Rectangle) {
	height, gap, roomy := f.Px(ButtonHeight), f.Px(Gap), r.Dy() >= f.Px(205)
	r.Min.Y -= gap
	actions := bar.actions()
	row := CutBottom(&r, height)
	for i, action := range actions {
		f.Button(Column(row, i, len(actions), gap), action)
	}

	head := CutTop(&r, f.Px(60))
	if roomy {
		head.Max.Y = CutTop(&r, f.Px(26)).Max.Y
	}
	f.Button(Centred(CutLeft(&head, f.Px(64)), f.Px(64), height), bar.Left)
	f.Button(Centred(CutRight(&head, f.Px(64)), f.Px(64), height), bar.Right)
	head = Centred(head, head.Dx()-2*gap, head.Dy())
	switch {
	case f.notice.Short != "" && !roomy:
		f.shortNotice(CutTop(&head, f.Px(22)))
		f.Text(head, bar.Headline, Style{Size: Huge, Colour: Bright})
	case f.notice.Short != "":
		f.headline(head, bar)
		f.shortNotice(CutTop(&r, f.Px(26)))
	case bar.Detail == "" || !roomy && bar.Note != "":
		f.headline(head, bar)
	default:
		f.headline(head, bar)
		f.Text(CutTop(&r, f.Px(30)), bar.Detail, Style{Size: Small, Colour: Quiet})
	}
	if roomy {
		CutTop(&r, gap)
	}
	return r
}

func (f *Frame) headline(r image.Rectangle, bar *Sidebar) {
	f.Text(CutTop(&r, max(f.FontSize(Small), r.Dy()*3/10)), bar.Caption, Style{Size: Small + 1, Colour: Quiet})
	f.Text(Centred(r, r.Dx(), r.Dy()*5/6), bar.Headline, Style{Size: Huge, Colour: Bright})
}

func (bar *Sidebar) actions() []Button {
	if len(bar.Choices) > 0 {
		return bar.Choices
	}
	n := len(bar.Actions)
	for n > 0 && bar.Actions[n-1].ID == (ID{}) {
		n--
	}
	return bar.Actions[:n]
}
