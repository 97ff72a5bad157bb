package shell

import (
	"cmp"
	"slices"

	"glowpop/internal/store"
)

type (
	// Name is a player's name.
	Name = store.Name
	// Names is a list of players, newest first.
	Names = store.Names
)

// MaxName is the length of the longest name, in characters.
const MaxName = store.MaxName

// IsNameCharacter reports whether a name may contain c.
func IsNameCharacter(c rune) bool { return store.IsNameCharacter(c) }

// Players knows who is playing. Until somebody gives a name, that is the unnamed player, who has saved
// games and results like any other. [Players.Settle] says what a merge can change.
type Players struct {
	saver *saver
	parts store.Parts // of all the games
	// defaultName returns what the unnamed player is called in the current language.
	defaultName func() Name

	name            Name // "" for the unnamed player
	playedInThisRun bool // a move has been saved, or a game has been finished
	// visitBegan is the order of the last result before this visit to an unattended game. The unnamed
	// player's results up to that one belong to earlier visitors.
	visitBegan int64
	// gameIDs has the id of the saved game that was last read or saved, for each part. That is the game
	// on the screen, even if a merge has brought in another since then.
	gameIDs map[string]string
}

func newPlayers(saver *saver, defaultName func() Name) *Players {
	return &Players{saver: saver, parts: store.Parts{}, defaultName: defaultName, name: saver.state.SavedName(), visitBegan: -1, gameIDs: map[string]string{}}
}

// IsNamed reports whether the current player has given a name.
func (p *Players) IsNamed() bool { return p.name != "" }

// owner returns the name under which the current player's saved games and stars are stored.
func (p *Players) owner() Name { return cmp.Or(p.name, store.Unnamed) }

// shownName returns the name for the screen, and for a top ten.
func (p *Players) shownName() Name {
	if p.IsNamed() {
		return p.name
	}
	return p.defaultName()
}

// own returns those of some results that are the current player's.
func (p *Players) own(results []store.Result) []store.Result {
	own := store.ResultsOf(results, p.owner(), p.shownName())
	if p.owner().Is(store.Unnamed) {
		own = slices.DeleteFunc(own, func(r store.Result) bool { return r.Order <= p.visitBegan })
	}
	return own
}

// UnnamedHasPlayed reports whether the current player has no name, but has results or saved games.
func (p *Players) UnnamedHasPlayed() bool {
	state := &p.saver.state
	return !p.IsNamed() && (state.HasGames(store.Unnamed) || len(p.own(state.Results)) > 0)
}

// Recent returns the names that have been used, newest first.
func (p *Players) Recent() Names { return p.saver.state.RecentPlayers() }

// All is like Recent, but it includes the unnamed player if that player has something to come back to.
func (p *Players) All() Names {
	state, names := &p.saver.state, p.Recent()
	hasStars := slices.ContainsFunc(store.ResultsOf(state.Results, store.Unnamed), func(r store.Result) bool {
		return p.parts.Of(r).BestOnly && r.Order > p.visitBegan
	})
	switch {
	case p.UnnamedHasPlayed():
		return names.Merge(Names{p.shownName()})
	case (hasStars || state.HasGames(store.Unnamed)) && !names.Has(store.Unnamed): // from another folder
		return append(names, store.Unnamed)
	}
	return names
}

// Choose makes a name the current player's. If it is the first name, it also gets what the unnamed player
// has. But an entry in a top ten keeps the name that it has shown.
func (p *Players) Choose(name Name) {
	p.choose(name, func(r store.Result) bool { return p.parts.Of(r).BestOnly })
}

// NameUnnamed is like Choose, for a player who asks for it. The entries in the top tens get the name too.
func (p *Players) NameUnnamed(name Name) { p.choose(name, func(store.Result) bool { return true }) }

func (p *Players) choose(name Name, shouldRename func(store.Result) bool) {
	state := &p.saver.state
	switch {
	case !p.IsNamed():
		state.MoveValues(store.Unnamed, name)
		for _, r := range p.own(state.Results) {
			if shouldRename(r) {
				state.Rename(r.ID, name)
			}
		}
	case !name.Is(p.name):
		clear(p.gameIDs)
	}
	state.ChoosePlayer(name)
	p.name = name
	p.saver.changed(Record)
}

// Remember adds a name to the recent ones. The current player stays the first of them.
func (p *Players) Remember(name Name) {
	state := &p.saver.state
	state.Set(store.PlayersKey, p.Recent().Merge(Names{name}))
	p.saver.changed(Record)
}

// Settle is called after each merge, and at home. A late card or a backup may have brought in another
// name. That becomes the current one only at home, where it can be seen, and only if nobody has given a
// name or has played without one.
func (p *Players) Settle(atHome bool) {
	state := &p.saver.state
	switch {
	case state.SavedName() == p.name:
	case p.IsNamed() || p.playedInThisRun:
		p.Choose(p.shownName())
	case atHome:
		p.name = state.SavedName()
		clear(p.gameIDs)
	}
}

func (p *Players) removeVisitor() {
	state := &p.saver.state
	state.RemoveVisitor()
	if n := len(state.Results); n > 0 {
		p.visitBegan = state.Results[n-1].Order
	}
	p.name, p.playedInThisRun = "", false
	clear(p.gameIDs)
	p.saver.changed(Move)
}
