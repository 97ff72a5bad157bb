package duel

import (
	"image"
	"slices"
	"strings"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/store/schema"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// setup lets the player choose an opponent.
type setup struct {
	host     *shell.Host
	opponent opponent
	second   store.Player // has no ID while it is only a suggested guest
}

func showSetup(host *shell.Host) { host.Show(newSetup(host)) }

// newSetup suggests the last other named player as the second person. Without one, it suggests a guest.
func newSetup(host *shell.Host) *setup {
	others := append(host.RecentPlayers(), store.Player{Name: guestName(host)})
	others = slices.DeleteFunc(others, func(p store.Player) bool { return p.ID == host.Player().ID || p.Name == "" })
	return &setup{host, lastOpponent.Get(host), others[0]}
}

// guestName returns a valid name, even if a theme's word for a guest is not one. The name "2" is for a player
// who is called Guest already.
func guestName(host *shell.Host) string {
	name := host.Words().Say("duel.guest")
	if !schema.IsValidName(name) {
		name = "Guest"
	}
	if strings.EqualFold(name, host.Player().Name) {
		return "2"
	}
	return name
}

func (s *setup) View(f *panel.Frame) {
	bar := ui.Sidebar{
		Left:     ui.HomeButton(),
		Caption:  f.Say("duel"),
		Headline: f.Say(opponents[s.opponent].name),
		Note:     f.Say(opponents[s.opponent].about),
		// Start is at the bottom. Higher up, it would be under the finger that tapped the tile.
		Actions: ui.Actions{{ID: panel.Named("start"), Label: f.Say("start"), Icon: "icon-play", Kind: panel.Primary}, ui.Blank},
	}
	if s.opponent == person {
		bar.Actions[1] = panel.Button{ID: panel.Named("name"), Label: f.SayWith("duel.against", s.host.NameOf(s.second)), Icon: "icon-user"}
	}
	r, _ := ui.DrawSidebar(f, 1, 1, &bar)
	for i, tile := range f.Grid(ui.Choice(f, r, f.Say("duel.choose"), f.Say("duel.rule")), panel.Gap, 2, len(opponents)/2) {
		viewOpponent(f, tile, opponent(i), opponent(i) == s.opponent)
	}
}

// Preload implements panel.Preloader.
func (s *setup) Preload(f *panel.Frame) { preloadGrid(f) }

// viewOpponent shows the machine's strength in stars too, for a player who cannot read yet.
func viewOpponent(f *panel.Frame, r image.Rectangle, o opponent, chosen bool) {
	f.Tile(r, panel.Named("opponent", int(o)), chosen)
	rows := f.Rows(f.Inset(r, panel.Tight), panel.Tight, panel.ButtonHeight, f.LineHeight(panel.Medium))
	f.Text(rows[1], f.Say(opponents[o].name), panel.Style{Size: panel.Medium})
	if o == person {
		for side, place := range f.Columns(rows[0], 0, panel.ButtonHeight, panel.ButtonHeight) {
			f.Icon("icon-user", f.Square(place, panel.Share), sides[side].face)
		}
		return
	}
	parts := f.Columns(rows[0], 0, panel.ButtonHeight, panel.Length(o)*panel.Medium)
	f.Icon("icon-robot", f.Square(parts[0], panel.Share), sides[1].face)
	for _, place := range f.Grid(parts[1], 0, int(o), 1) {
		f.Picture("star-on", f.Square(place, panel.Share))
	}
}

// preloadOpponents is the Preload of a tile that opens the choice of an opponent.
func preloadOpponents(f *panel.Frame) {
	for o := range opponents {
		viewOpponent(f, f.Area, opponent(o), true)
	}
}

func (s *setup) Tap(zone panel.ID) {
	switch zone.Name {
	case "opponent":
		s.opponent = opponent(zone.A)
	case "name":
		s.host.AskOtherPlayer("duel.second", s.second, func(second store.Player) { s.second = second })
	case "start":
		s.start()
	case "back":
		s.host.Home()
	}
}

func (s *setup) start() {
	var second store.PlayerID
	if s.opponent == person {
		if s.second.ID == "" {
			s.second = s.host.AddPlayer(s.second.Name)
		}
		second = s.second.ID
	}
	lastOpponent.Set(s.host, s.opponent)
	start(s.host, s.opponent, second)
}

func (s *setup) Trace(state *panel.TraceState) string {
	state.Int("opponent", int(s.opponent))
	state.Text("name", s.host.NameOf(s.second))
	return "duel/setup"
}
