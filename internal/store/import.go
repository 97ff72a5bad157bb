package store

import (
	"errors"
	"io/fs"
	"maps"

	"glowpop/internal/records"
	"glowpop/internal/store/schema"
)

// Import adds what the folder lacks, apart from the source's settings and who is playing there. It saves
// that, and returns the keys of the results that were new. It uses up the source.
//
// The folder's own records are read one at a time, so it may be larger than the memory.
func (s *Store) Import(source *Contents) (isNew map[string]bool, err error) {
	everybody := roster{records.Set{}}
	for key, r := range source.Set {
		if isAboutPlayers(key) {
			everybody.Add(r)
		}
	}
	hadResult := map[string]bool{}
	err = s.db.Read(always, func(from *records.Reader) {
		from.Scan(func(r records.Record) error {
			if offered, ok := source.Set[r.Key]; ok && s.parts.check(r) == nil {
				hadResult[r.Key] = hasPrefix(r.Key, schema.Result)
				if !offered.Beats(r) {
					delete(source.Set, r.Key)
				}
			}
			if hasPrefix(r.Key, schema.Removed, schema.Joined, schema.Owner) {
				return addChecked(everybody.Set, s.parts, r)
			}
			return nil
		})
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) { // saving says why the folder could not be made
		return nil, err
	}
	hasRemovals := everybody.hasRemovals()
	maps.DeleteFunc(source.Set, func(key string, r records.Record) bool {
		return hasPrefix(key, schema.Board) || hadResult[key] || hasRemovals && everybody.belongsToRemoved(r)
	})
	if source.IsEmpty() && err == nil {
		return nil, nil
	}
	s.markStale(staleAll)
	for _, r := range source.Sorted() {
		s.db.Add(r)
	}
	isNew = map[string]bool{}
	for _, key := range source.ResultKeys() {
		isNew[key] = true
	}
	return isNew, s.SaveNow()
}
