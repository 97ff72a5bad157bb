package duel

import (
	"image"
	"slices"
	"strings"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/store/schema"
	"glowpop/internal/ui"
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

func (s *setup) View(f *ui.Frame) {
	bar := ui.Sidebar{
		Left:     ui.HomeButton(),
		Caption:  f.Say("duel"),
		Headline: f.Say(opponents[s.opponent].name),
		Note:     f.Say(opponents[s.opponent].about),
		// Start is at the bottom. Higher up, it would be under the finger that tapped the tile.
		Actions: ui.Actions{{ID: ui.Named("start"), Label: f.Say("start"), Icon: "icon-play", Kind: ui.Primary}, ui.Blank},
	}
	if s.opponent == person {
		bar.Actions[1] = ui.Button{ID: ui.Named("name"), Label: f.SayWith("duel.against", s.host.NameOf(s.second)), Icon: "icon-user"}
	}
	r, _ := f.DrawSidebar(1, 1, &bar)
	r = r.Inset(f.Px(ui.Margin))
	f.Text(ui.CutTop(&r, f.Px(ui.ButtonHeight)), f.Say("duel.choose"), ui.Style{Size: ui.Large, Colour: ui.Bright})
	f.Paragraph(ui.CutBottom(&r, max(f.Px(76), f.LargeSize()*9/2)), f.Say("duel.rule"), ui.Style{Size: ui.Small + 1, Colour: ui.Quiet})
	ui.CutBottom(&r, f.Px(ui.Gap))
	for i := range opponents {
		s.viewOpponent(f, ui.Column(ui.Row(r, i/2, 2, f.Px(ui.Gap)), i%2, 2, f.Px(ui.Gap)), opponent(i))
	}
}

// viewOpponent shows the machine's strength in stars too, for a player who cannot read yet.
func (s *setup) viewOpponent(f *ui.Frame, r image.Rectangle, o opponent) {
	f.Tile(r, ui.Named("opponent", int(o)), o == s.opponent)
	r = ui.Centred(r, r.Dx()-f.Px(12), min(r.Dy()-f.Px(12), f.Px(104)))
	f.Text(ui.CutBottom(&r, f.Px(34)), f.Say(opponents[o].name), ui.Style{Size: 26, Colour: ui.Bright})
	side, star := f.Px(52), f.Px(28)
	if o == person {
		r = ui.Centred(r, 2*side, side)
		f.Icon("icon-user", ui.CutLeft(&r, side), sides[0].face)
		f.Icon("icon-user", r, sides[1].face)
		return
	}
	r = ui.Centred(r, side+int(o)*star, side)
	f.Icon("icon-robot", ui.CutLeft(&r, side), sides[1].face)
	for range o {
		f.Picture("star-on", ui.Centred(ui.CutLeft(&r, star), star, star))
	}
}

func (s *setup) Tap(zone ui.ID) {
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
	game := savedGame{Opponent: s.opponent, Deal: 1 + s.host.Random().IntN(bubbles.MaxDeal), Round: 1}
	if s.opponent == person && s.second.ID == "" {
		s.second = s.host.AddPlayer(s.second.Name)
	}
	if s.opponent == person {
		game.Second = s.second.ID
	}
	lastOpponent.Set(s.host, s.opponent)
	saved.Clear(s.host)
	started := resume(s.host, game)
	started.save()
	started.show()
}

func (s *setup) Trace(state *shell.TraceState) string {
	state.Int("opponent", int(s.opponent))
	state.Text("name", s.host.NameOf(s.second))
	return "duel/setup"
}
