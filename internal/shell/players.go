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

// Players keeps the name of the current player, and the names that were used before it.
type Players struct {
	saver *saver
	// parts is what the games save. It says what belongs to a player.
	parts store.Parts
	// sharedBests is true in an unattended game, where the stars of the unnamed player are those of
	// many visitors. A visitor who gives a name does not get them.
	sharedBests bool

	// current is "" until somebody gives a name. It changes only through the methods below.
	current Name
	// gameIDs has the id of the saved game that was last read or saved, for each part. That is the game
	// on the screen, even if a merge has brought in another since then.
	gameIDs map[string]string
}

func newPlayers(c Config, saver *saver) *Players {
	return &Players{saver: saver, parts: store.Parts{}, sharedBests: c.Unattended != 0, current: saver.state.Player(), gameIDs: map[string]string{}}
}

// IsNamed reports whether anybody has given a name.
func (p *Players) IsNamed() bool { return p.current != "" }

// UnnamedHasPlayed reports whether nobody has given a name yet, but there are stars or saved games.
func (p *Players) UnnamedHasPlayed() bool { return !p.IsNamed() && p.parts.HasUnowned(p.saver.state) }

// bestsOwner returns the name under which the current player's stars and daily bests are kept.
func (p *Players) bestsOwner() Name { return cmp.Or(p.current, store.Unnamed) }

// Recent returns the names that have been used, newest first.
func (p *Players) Recent() Names {
	names, _ := store.Get[Names](&p.saver.state, store.PlayersKey)
	return slices.DeleteFunc(names.Merge(Names{p.current}), func(name Name) bool { return !name.IsValid() })
}

// Choose makes a name the current player's. If it is the first name, that player also gets the saved
// games and the stars from before it was given.
func (p *Players) Choose(name Name) {
	state, wasNamed := &p.saver.state, p.IsNamed()
	if wasNamed && !name.Is(p.current) {
		clear(p.gameIDs)
	}
	state.Set(store.PlayersKey, p.Recent().Merge(Names{name}))
	state.Set(store.NameKey, name)
	p.current = name
	*state = p.parts.WithOwner(*state)
	if !wasNamed && !p.sharedBests {
		*state = p.parts.RenameUnnamed(*state)
	}
	p.saver.changed(Record)
}

// Remember adds a name to the recent ones, after the current player's.
func (p *Players) Remember(name Name) {
	names := p.Recent().Merge(Names{name})
	if p.IsNamed() {
		names = names.Merge(Names{p.current})
	}
	p.saver.state.Set(store.PlayersKey, names)
	p.saver.changed(Record)
}

// noteMerge is called after a merge, which may have brought in another name. The player must not
// change unseen, so that name is used only if there is none yet.
func (p *Players) noteMerge() {
	if merged := p.saver.state.Player(); merged != p.current {
		p.Choose(cmp.Or(p.current, merged))
	}
}

func (p *Players) removeVisitor() {
	p.saver.state.RemoveVisitor()
	p.current = ""
	clear(p.gameIDs)
	p.saver.changed(Move)
}
