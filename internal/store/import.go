package store

import (
	"errors"
	"io/fs"
	"maps"
	"strings"

	"glowpop/internal/records"
	"glowpop/internal/store/schema"
)

// Imported says what an import has done.
type Imported struct {
	IsNew   map[string]bool // has the keys of the results that were added
	LeftOut int             // counts the source's results whose players have been removed
	Removed int             // counts the folder's players whom the source has removed
}

// Import adds what the folder lacks, apart from the source's settings and who is playing there, and saves
// that. It uses up the source.
//
// The folder's own records are read one at a time, so it may be larger than the memory.
func (s *Store) Import(source *Contents) (done Imported, err error) {
	everybody := roster{records.Set{}}
	for key, r := range source.Set {
		if isAboutPlayers(key) {
			everybody.Add(r)
		}
	}
	hadResult, toRemove := map[string]bool{}, map[string]bool{}
	err = s.db.Read(always, func(from *records.Reader) {
		from.Scan(func(r records.Record) error {
			if offered, ok := source.Set[r.Key]; ok && s.parts.check(r) == nil {
				hadResult[r.Key] = hasPrefix(r.Key, schema.Result)
				if !offered.Beats(r) {
					delete(source.Set, r.Key)
				}
			}
			if id, isPlayer := strings.CutPrefix(r.Key, schema.Player); isPlayer && source.isRemoved(PlayerID(id)) {
				toRemove[id] = true
			}
			if hasPrefix(r.Key, schema.Removed, schema.Joined, schema.Owner) {
				return addChecked(everybody.Set, s.parts, r)
			}
			return nil
		})
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) { // saving says why the folder could not be made
		return done, err
	}
	done = Imported{IsNew: map[string]bool{}, Removed: len(toRemove)}
	hasRemovals := everybody.hasRemovals()
	maps.DeleteFunc(source.Set, func(key string, _ records.Record) bool { return hasPrefix(key, schema.Board) || hadResult[key] })
	offered := len(source.ResultKeys())
	maps.DeleteFunc(source.Set, func(_ string, r records.Record) bool { return hasRemovals && everybody.belongsToRemoved(r) })
	for _, key := range source.ResultKeys() {
		done.IsNew[key] = true
	}
	done.LeftOut = offered - len(done.IsNew)
	if source.IsEmpty() && err == nil {
		return done, nil
	}
	s.markStale(staleAll)
	for _, r := range source.Sorted() {
		s.db.Add(r)
	}
	return done, s.SaveNow()
}
