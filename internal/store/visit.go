package store

import (
	"slices"

	"glowpop/internal/records"
	"glowpop/internal/store/schema"
)

// visit is the time that one visitor, or a group, spends with an unattended game.
type visit struct{ players []PlayerID }

func (s *Store) noteVisitor(id PlayerID) {
	if visitors := s.visitors(); s.visit != nil && !slices.Contains(visitors, id) {
		s.add(records.NeedsSync, s.newRecord(schema.Visitors, append(visitors, id)))
	}
}

// visitors returns the players of the visit. After a restart, they are those of the visit that it has cut short.
func (s *Store) visitors() []PlayerID {
	return records.Decode[[]PlayerID](s.Set[schema.Visitors].Value)
}

// StartVisit makes a new player the current one. No other player is offered or changed after that.
// It first ends the last visit: it calls leave as each of its players, and removes their saved games.
// A visitor who has no result then leaves the list of players.
func (s *Store) StartVisit(leave func()) {
	s.visit, s.isPinned = &visit{}, true
	for _, id := range s.visitors() {
		if !s.isOnlyAVisitor(id) {
			continue
		}
		s.current = Player{ID: id}
		s.ForgetOpenGames()
		s.followRecords()
		leave()
		for _, save := range s.saves {
			if save.Player == id {
				s.add(records.NeedsSave, save.Removal())
			}
		}
		if s.isListed(id) && !s.HasPlayed("") {
			s.add(records.NeedsSave, s.Set[schema.Player+string(id)].Removal())
		}
	}
	if len(s.visitors()) > 0 {
		s.add(records.NeedsSave, s.newRecord(schema.Visitors, []PlayerID{}))
	}
	s.visit, s.current = &visit{}, Player{}
	s.followRecords()
}

// isOnlyAVisitor is false once somebody has chosen, joined or removed that player, in a run that was not unattended.
func (s *Store) isOnlyAVisitor(id PlayerID) bool {
	_, wasChosen := s.Set[schema.Seen+string(id)]
	return !wasChosen && !s.isRemoved(id) && s.resolve(id) == id && len(s.idsOf(id)) == 1
}
