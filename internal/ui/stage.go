package ui

import (
	"image"
)

// Panel is what stands beside the board, or below it in portrait. The corner buttons are as far
// from the actions as can be, so that no slip from Undo reaches New game.
type Panel struct {
	Left, Right Button
	Caption     string // small, over the figure
	Figure      string // the one thing to read from afar
	Detail      string // small, under the figure; the first to go when room is short
	Note        string
	Urgent      bool // the note is in the accent colour
	Actions     [3]Button
	// Pair puts the last two actions side by side, as all are in portrait.
	Pair bool
}

// Stage draws a panel. It leaves a board of the given proportions as much room as it can, and
// returns that room, and the note's, for a screen that has more to show there than words.
func (f *Frame) Stage(boardWidth, boardHeight int, p *Panel) (board, note image.Rectangle) {
	least, most := f.Px(184), f.Px(330)
	board = f.Area
	if f.Portrait {
		r := CutBottom(&board, min(max(board.Dy()-board.Dx()*boardHeight/boardWidth, least), most))
		note = f.panelBelow(r.Inset(f.Px(Margin)), p)
	} else {
		r := CutRight(&board, min(max(board.Dx()-board.Dy()*boardWidth/boardHeight, least), most))
		r = r.Inset(f.Px(Margin))
		r.Min.X -= f.Px(6)
		note = f.panelBeside(r, p)
	}
	colour := Quiet
	if p.Urgent {
		colour = Accent
	}
	f.Paragraph(note, p.Note, Style{Size: Body - 1, Colour: colour})
	return board, note
}

func (f *Frame) panelBeside(r image.Rectangle, p *Panel) (note image.Rectangle) {
	height, gap := f.Px(ButtonHeight), f.Px(Gap)
	head := CutTop(&r, height)
	f.Button(CutLeft(&head, f.Px(64)), p.Left)
	f.Button(CutRight(&head, min(head.Dx()-gap, f.Px(170))), p.Right)

	actions := p.actions()
	if p.Pair {
		row := CutBottom(&r, height)
		f.Button(Column(row, 0, 2, gap), actions[len(actions)-2])
		f.Button(Column(row, 1, 2, gap), actions[len(actions)-1])
		CutBottom(&r, gap)
		actions = actions[:len(actions)-2]
	}
	for i := len(actions) - 1; i >= 0; i-- {
		f.Button(CutBottom(&r, height), actions[i])
		CutBottom(&r, gap)
	}

	CutTop(&r, min(r.Dy()/12, f.Px(24)))
	f.figure(CutTop(&r, f.Px(86)), p)
	if p.Detail != "" {
		f.Text(CutTop(&r, f.Px(26)), p.Detail, Style{Size: Small, Colour: Quiet})
	}
	CutTop(&r, gap)
	return r
}

func (f *Frame) panelBelow(r image.Rectangle, p *Panel) (note image.Rectangle) {
	height, gap, roomy := f.Px(ButtonHeight), f.Px(Gap), r.Dy() >= f.Px(205)
	r.Min.Y -= gap
	row, actions := CutBottom(&r, height), p.actions()
	for i, b := range actions {
		f.Button(Column(row, i, len(actions), gap), b)
	}

	head := CutTop(&r, f.Px(60))
	if roomy {
		head.Max.Y = CutTop(&r, f.Px(26)).Max.Y
	}
	f.Button(Centred(CutLeft(&head, f.Px(64)), f.Px(64), height), p.Left)
	f.Button(Centred(CutRight(&head, f.Px(64)), f.Px(64), height), p.Right)
	f.figure(Centred(head, head.Dx()-2*gap, head.Dy()), p)
	if p.Detail != "" && (roomy || p.Note == "") {
		f.Text(CutTop(&r, f.Px(30)), p.Detail, Style{Size: Small, Colour: Quiet})
	}
	if roomy {
		CutTop(&r, gap)
	}
	return r
}

func (f *Frame) figure(r image.Rectangle, p *Panel) {
	f.Text(CutTop(&r, max(f.TypeSize(Small), r.Dy()*3/10)), p.Caption, Style{Size: Small + 1, Colour: Quiet})
	f.Text(Centred(r, r.Dx(), r.Dy()*5/6), p.Figure, Style{Size: Huge, Colour: Bright})
}

func (p *Panel) actions() []Button {
	n := len(p.Actions)
	for n > 0 && p.Actions[n-1].ID == (ID{}) {
		n--
	}
	return p.Actions[:n]
}

// Page draws a title beside a back button, and returns the room below them.
func (f *Frame) Page(title string) image.Rectangle {
	r := f.Area.Inset(f.Px(Margin))
	head := CutTop(&r, f.Px(ButtonHeight))
	f.Button(CutLeft(&head, f.Px(64)), Button{ID: Named("back"), Icon: "icon-back"})
	CutRight(&head, f.Px(64))
	f.Text(head, title, Style{Size: Large, Colour: Bright})
	CutTop(&r, f.Px(Gap))
	return r
}
