// Some vendors' kernels mishandle the prctl with which Go names its mappings.
//go:debug decoratemappings=0

// Command tiles is a sliding-tile game. Swipe to push the tiles, and two equal ones join.
package main

import (
	"embed"
	"image"
	"math/bits"
	"time"

	"glowpop/panel"
)

//go:embed strings.tsv *.wav
var files embed.FS

var app = panel.App{Name: "tiles", Start: start, Files: files}

func main() { panel.Main(app) }

const slideTime, frameTime = 100 * time.Millisecond, 16 * time.Millisecond

var arrows = map[panel.Key]image.Point{panel.ArrowUp: {0, -1}, panel.ArrowDown: {0, 1}, panel.ArrowLeft: {-1, 0}, panel.ArrowRight: {1, 0}}

type game struct {
	host  *panel.Host
	board *panel.Kept[board]
	best  *panel.Kept[int]
	// replaced is the game before the last New game, until the next move. So one tap loses nothing.
	replaced *board

	moves   []move // are being shown
	movedAt time.Time
}

func start(host *panel.Host) panel.Screen {
	return &game{host: host, board: panel.Keep(host, "board", newBoard(host.Random())), best: panel.Keep(host, "best", 0)}
}

func (g *game) HandleSwipe(_ panel.ID, direction image.Point) {
	before := g.board.Get()
	after, moves := before.slide(direction)
	if after == before {
		g.host.Play(panel.RefusalSound)
		return
	}
	after = after.withNewTile(g.host.Random())
	g.board.Set(after)
	g.best.Set(max(g.best.Get(), after.Score))
	g.moves, g.movedAt, g.replaced = moves, g.host.Now(), nil
	switch {
	case after.isOver():
		g.host.Play(panel.WrongSound)
	case after.Score > before.Score:
		g.host.PlayFile("join")
	default:
		g.host.PlayFile("slide")
	}
}

func (g *game) HandleKey(key panel.Key) bool {
	direction, isArrow := arrows[key]
	if isArrow {
		g.HandleSwipe(panel.ID{}, direction)
	}
	return isArrow
}

func (g *game) Tap(zone panel.ID) {
	switch zone.Name {
	case "new":
		g.replaced, g.moves = new(g.board.Get()), nil
		g.board.Set(newBoard(g.host.Random()))
	case "undo":
		g.board.Set(*g.replaced)
		g.replaced = nil
	}
}

// Advance asks for frames only while tiles are sliding.
func (g *game) Advance(now time.Time) time.Time {
	if now.Sub(g.movedAt) >= slideTime {
		g.moves = nil
		return time.Time{}
	}
	return now.Add(frameTime)
}

func (g *game) View(f *panel.Frame) {
	b, area := g.board.Get(), f.Inset(f.Area, panel.Margin)
	parts := f.Along(area, panel.Margin, panel.Share, panel.ButtonWidth+panel.Wide)
	f.Zone(panel.Named("board"), parts[0], panel.Traits{Draggable: true})
	g.viewBoard(f, f.Square(parts[0], panel.Share), b)

	rows := f.Rows(parts[1], panel.Gap, 2*panel.Share, panel.Share, panel.ButtonHeight)
	scores := f.Grid(rows[0], panel.Gap, 1, 2)
	if f.Portrait {
		scores = f.Grid(rows[0], panel.Gap, 2, 1)
	}
	viewScore(f, scores[0], f.Format("Score"), b.Score, panel.Bright)
	viewScore(f, scores[1], f.Format("Best"), g.best.Get(), panel.Accent)
	message, button := f.Format("Swipe to join equal tiles"), panel.Button{ID: panel.Named("new"), Label: f.Format("New game"), Icon: "icon-new"}
	if b.isOver() {
		message, button.Kind = f.Format("No move is left"), panel.Primary
	} else if g.replaced != nil && g.replaced.Score > 0 {
		button = panel.Button{ID: panel.Named("undo"), Label: f.Format("Old game"), Icon: "icon-undo"}
	}
	f.Title(rows[1], message, panel.Style{Colour: panel.Quiet})
	f.Button(rows[2], button)
}

func viewScore(f *panel.Frame, r image.Rectangle, label string, score int, colour panel.Colour) {
	f.Card(r)
	lines := f.Rows(f.Inset(r, panel.Tight), 0, f.LineHeight(panel.Body), f.LineHeight(panel.Huge))
	f.Text(lines[0], label, panel.Style{Colour: panel.Quiet})
	f.Text(lines[1], f.Format("%d", score), panel.Style{Size: panel.Huge, Colour: colour})
}

func (g *game) viewBoard(f *panel.Frame, r image.Rectangle, b board) {
	f.Card(r)
	cells := f.Grid(f.Inset(r, panel.Gap), panel.Gap, side, side)
	for i, cell := range cells {
		f.Box(cell, f.Px(panel.Gap), panel.Raised)
		if number := b.Tiles[i/side][i%side]; number != 0 && g.moves == nil {
			viewTile(f, cell, number)
		}
	}
	f.Busy = g.moves != nil
	for _, m := range g.moves {
		from, to := cells[m.from.Y*side+m.from.X], cells[m.to.Y*side+m.to.X]
		percent := int(100 * g.host.Now().Sub(g.movedAt) / slideTime)
		viewTile(f, from.Add(to.Min.Sub(from.Min).Mul(percent).Div(100)), m.number)
	}
}

// colours are for 2, 4, 8 and so on.
var colours = [...]uint32{0xdfe6ff, 0xa9d8ff, 0x5cc8ff, 0x4fe0d2, 0x6fdc8c, 0xd4e157, 0xffc34a, 0xff9552, 0xff8aa5, 0xc9a0ff, 0xffffff}

func viewTile(f *panel.Frame, r image.Rectangle, number int) {
	doublings := bits.Len(uint(number / 4))
	f.Box(r, f.Px(panel.Gap), panel.RGB(colours[doublings%len(colours)]))
	f.Text(f.Inset(r, panel.Tight), f.Format("%d", number), panel.Style{Size: panel.Huge, Colour: panel.LampInk})
}

// Trace is only for scripts and tests.
func (g *game) Trace(state *panel.TraceState) string {
	state.Int("score", g.board.Get().Score)
	state.Int("best", g.best.Get())
	state.Bool("over", g.board.Get().isOver())
	return "tiles"
}
