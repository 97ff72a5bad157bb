package bubbles

import (
	"cmp"
	"errors"
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
)

const lastSize shell.Progress[gridSize] = "bubbles-size"

type gridSize int

func (n gridSize) Check() error {
	if n < bubbles.MinSize || n > bubbles.MaxSize {
		return errors.New("it needs a size from 10 to 20")
	}
	return nil
}

// setup lets the player choose the size and the deal of a classic game.
type setup struct {
	session
	deal   bubbles.Deal // number 0 is a random one
	scores shell.Entries[score]
}

func (s session) chooseSize() { s.host.Show(s.newSetup()) }

func (s session) newSetup() *setup {
	size := cmp.Or(int(lastSize.Get(s.host)), bubbles.MinSize)
	return &setup{s, cmp.Or(s.options.Contest, bubbles.Deal{Size: size}), scores.Get(s.host)}
}

func (s session) inContest() bool { return s.options.Contest != bubbles.Deal{} }

// setSize keeps a typed number. In a contest, it switches between the contest's deal and a random one.
func (s *setup) setSize(size int) {
	switch contest := s.options.Contest; {
	case size == contest.Size:
		s.deal = contest
	case s.deal == contest:
		s.deal = bubbles.Deal{Size: size}
	default:
		s.deal.Size = size
	}
}

func (s *setup) title(f *ui.Frame) string {
	if contest := s.options.Contest; s.inContest() {
		return f.Say("contest", contest.Size, contest.Size, contest.Number)
	}
	return f.Say("size.choose")
}

func (s *setup) View(f *ui.Frame) {
	bubblegrid.Preload(f, s.deal.Size)
	deal, best := f.Say("deal.random"), ""
	if s.deal.Number != 0 {
		deal = f.Say("deal.number", s.deal.Number)
	}
	if table := s.scores.Class(s.deal.Size); len(table) > 0 {
		best = f.Say("size.best", table[0].Entry.Score)
	}
	r, _ := f.DrawSidebar(1, 1, &ui.Sidebar{
		Left:     ui.HomeButton(),
		Caption:  f.Say("bubbles"),
		Headline: f.Say("size", s.deal.Size, s.deal.Size),
		Note:     best,
		NoPlayer: true,
		Actions: ui.Actions{
			{ID: ui.Named("name"), Badge: s.host.Badge(s.host.Player())},
			{ID: ui.Named("deal"), Label: deal, Icon: "icon-deal"},
			{ID: ui.Named("start"), Label: f.Say("start"), Icon: "icon-play", Kind: ui.Primary},
		},
	})
	r = r.Inset(f.Px(ui.Margin))
	f.Text(ui.CutTop(&r, f.Px(ui.ButtonHeight)), s.title(f), ui.Style{Size: ui.Large, Colour: ui.Bright})
	ui.CutTop(&r, f.Px(ui.Gap))
	f.Paragraph(ui.CutBottom(&r, max(f.Px(60), f.LargeSize()*9/2)), f.Say("size.rule"), ui.Style{Size: ui.Small + 1, Colour: ui.Quiet})
	ui.CutBottom(&r, f.Px(ui.Margin))

	const columns, rows = 4, 3
	for size := bubbles.MinSize; size <= bubbles.MaxSize; size++ {
		i := size - bubbles.MinSize
		tile := ui.Column(ui.Row(r, i/columns, rows, f.Px(ui.Gap)), i%columns, columns, f.Px(ui.Gap))
		if i/columns == rows-1 {
			tile = tile.Add(image.Pt((tile.Dx()+f.Px(ui.Gap))/2, 0)) // the last row has one tile fewer
		}
		f.Button(tile, ui.Button{ID: ui.Named("size", size), Kind: ui.ChosenIf(size == s.deal.Size)})
		// Each tile shows a bubble about as big as it will be in play.
		tile = tile.Inset(f.Px(8))
		f.Text(ui.CutBottom(&tile, f.Px(30)), f.Number(size), ui.Style{Size: 26, Colour: ui.Bright})
		side := min(f.Px(440)/size, tile.Dy())
		f.Picture(bubblegrid.Sprites[1+(i+i/columns)%4], ui.Centred(tile, side, side))
	}
}

func (s *setup) Tap(zone ui.ID) {
	switch zone.Name {
	case "size":
		s.setSize(zone.A)
	case "name":
		s.askName(s.host.AskName, func() {})
	case "deal":
		s.host.AskNumber(shell.NumberQuestion{Screen: "bubbles/deal", Title: "deal.title", Rule: "deal.rule",
			Number: s.deal.Number, Max: bubbles.MaxDeal, Done: func(number int) { s.deal.Number = number }})
	case "start":
		if s.deal.Number == 0 {
			s.deal.Number = 1 + s.host.Random().IntN(bubbles.MaxDeal)
		}
		lastSize.Set(s.host, gridSize(s.deal.Size))
		s.startClassic(s.deal)
	case "back":
		s.host.Home()
	}
}

func (s *setup) Trace(state *shell.TraceState) string {
	state.Int("size", s.deal.Size)
	state.Int("deal", s.deal.Number)
	state.Text("name", s.host.NameOf(s.host.Player()))
	return "bubbles/setup"
}
