package store

import (
	"bytes"
	"strings"

	"glowpop/internal/records"
	"glowpop/internal/store/schema"
)

// A player who has no name may be several people: one on each copy of a card, and one on each board that
// was upgraded. So renaming, joining or removing that player must reach only the data that this folder has.

// separation is a move of one player's data to a new id, which waits for the next Save.
type separation struct {
	from, to PlayerID
	stamp    int64
}

// separate returns the player whom a rename, a join or a removal should change.
func (s *Store) separate(p Player) Player {
	if p.Name != "" || s.isNew(string(p.ID)) {
		return p
	}
	move := separation{p.ID, PlayerID(s.newID()), s.db.Stamp(s.Now())}
	s.markStale(stalePlayer)
	s.toSeparate = append(s.toSeparate, move)
	if s.resolve(s.idAt(schema.Current)) == p.ID {
		s.add(records.NeedsSave, s.newRecord(schema.Current, move.to))
	}
	for _, id := range s.idsOf(p.ID)[1:] {
		s.add(records.NeedsSave, s.newRecord(schema.Joined+string(id), move.to))
	}
	p.ID = move.to
	if s.current.ID == move.from {
		s.copyComfortTo(p.ID) // so that the look does not change until the Save has ended
		s.current = p
	}
	return p
}

// run adds the records that move the data. The last one takes the old id off this board's list.
func (move separation) run(db *records.DB, parts Parts, goOn func() bool) {
	var moved []records.Record
	// The Save that follows reports a folder that cannot be read.
	_ = db.Read(goOn, func(from *records.Reader) { moved = move.records(from, parts) })
	for _, record := range moved {
		db.Add(record)
	}
	db.Add(records.New(schema.Seen+string(move.from), move.stamp, false))
}

func (move separation) records(from *records.Reader, parts Parts) (moved []records.Record) {
	everybody, latest, ownPrefix := readRoster(from, parts), records.Set{}, schema.OwnKey(move.from, "")
	everybody.eachResultOf(move.from, from, parts, func(r Result) { moved = append(moved, records.New(schema.Owner+r.Key, move.stamp, move.to)) })
	collect(from, parts, latest, func(key string) bool { return hasPrefix(key, schema.SavedGame, ownPrefix) })
	for key, record := range latest {
		name, isOwn := strings.CutPrefix(key, ownPrefix)
		save := records.Decode[schema.SavedGameValue](record.Value)
		switch {
		case isOwn:
			record.Key = schema.OwnKey(move.to, name)
		case save.Player != move.from:
			continue
		case everybody.isRemoved(move.to):
			record = record.Removal()
		default:
			save.Player = move.to
			record = records.New(key, record.Stamp+1, save) // like a removal, it does not beat a later move elsewhere
		}
		moved = append(moved, record)
	}
	return moved
}

// isSeparated reports whether an id has had its data moved, and has not played on this board since.
func (r roster) isSeparated(id PlayerID) bool {
	return string(r.Set[schema.Seen+string(id)].Value) == "false"
}

// relist puts each separated id back in the list if it has a result that was not moved, as after a merge.
func (r roster) relist(from *records.Reader) {
	var separated []string
	for key := range r.Set {
		if id, ok := strings.CutPrefix(key, schema.Seen); ok && r.isSeparated(PlayerID(id)) {
			separated = append(separated, id)
		}
	}
	if len(separated) == 0 {
		return
	}
	from.Scan(func(record records.Record) error {
		key, isResult := strings.CutPrefix(record.Key, schema.Result)
		for _, id := range separated {
			if isResult && bytes.Contains(record.Value, []byte(id+`"`)) && r.ownerOf(key, "") == "" {
				delete(r.Set, schema.Seen+id)
			}
		}
		return nil
	})
}
