package bubbles

import (
	"cmp"
	"errors"
	"image"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/bubblegrid"
	"glowpop/panel"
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

func (s *setup) title(f *panel.Frame) string {
	if contest := s.options.Contest; s.inContest() {
		return f.Say("contest", contest.Size, contest.Size, contest.Number)
	}
	return f.Say("size.choose")
}

func (s *setup) View(f *panel.Frame) {
	deal, best := f.Say("deal.random"), ""
	if s.deal.Number != 0 {
		deal = f.Say("deal.number", s.deal.Number)
	}
	if table := s.scores.Class(s.deal.Size); len(table) > 0 {
		best = f.Say("size.best", table[0].Entry.Score)
	}
	r, _ := ui.DrawSidebar(f, 1, 1, &ui.Sidebar{
		Left:     ui.HomeButton(),
		Caption:  f.Say("bubbles"),
		Headline: f.Say("size", s.deal.Size, s.deal.Size),
		Note:     best,
		NoPlayer: true,
		Actions: ui.Actions{
			{ID: panel.Named("name")},
			{ID: panel.Named("deal"), Label: deal, Icon: "icon-deal"},
			{ID: panel.Named("start"), Label: f.Say("start"), Icon: "icon-play", Kind: panel.Primary},
		},
	})
	ui.DrawBadgeOn(f, panel.Named("name"), s.host.Badge(s.host.Player()), panel.Bright)
	s.viewSizes(f, ui.Choice(f, r, s.title(f), f.Say("size.rule")))
}

// Preload implements panel.Preloader.
func (s *setup) Preload(f *panel.Frame) { preloadGrid(s.deal.Size)(f) }

func (s *setup) viewSizes(f *panel.Frame, r image.Rectangle) {
	const columns, rows = 4, 3
	tiles := f.Grid(r, panel.Gap, columns, rows)
	halfATile := tiles[1].Min.Sub(tiles[0].Min).Div(2)
	for size := bubbles.MinSize; size <= bubbles.MaxSize; size++ {
		i := size - bubbles.MinSize
		tile := tiles[i]
		if i/columns == rows-1 {
			tile = tile.Add(halfATile) // the last row has one tile fewer
		}
		f.Button(tile, panel.Button{ID: panel.Named("size", size), Kind: ui.ChosenIf(size == s.deal.Size)})
		parts := f.Rows(f.Inset(tile, panel.Tight), 0, panel.Share, panel.Large)
		viewBubbleOfSize(f, parts[0], size)
		f.Text(parts[1], f.Number(size), panel.Style{Size: panel.Medium})
	}
}

// viewBubbleOfSize draws a bubble about as big as it will be in play. Its neighbours have other colours.
func viewBubbleOfSize(f *panel.Frame, r image.Rectangle, size int) {
	i := size - bubbles.MinSize
	f.Picture(bubblegrid.Sprites[1+(i+i/4)%4], f.Square(r, bubblegrid.Side/panel.Length(size)))
}

// preloadSetup is the Preload of a tile that opens the choice of a size.
func preloadSetup(f *panel.Frame) {
	for size := bubbles.MinSize; size <= bubbles.MaxSize; size++ {
		viewBubbleOfSize(f, f.Area, size)
	}
}

func (s *setup) Tap(zone panel.ID) {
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

func (s *setup) Trace(state *panel.TraceState) string {
	state.Int("size", s.deal.Size)
	state.Int("deal", s.deal.Number)
	state.Text("name", s.host.NameOf(s.host.Player()))
	return "bubbles/setup"
}
