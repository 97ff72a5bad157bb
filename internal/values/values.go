// Package values is the simplest store: a few named values, each of which is one record.
package values

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"

	"glowpop/internal/records"
)

const prefix = "value/"

var null = json.RawMessage("null")

// Store holds all its values in memory. It implements launch.Store, which describes its methods.
type Store struct {
	db      *records.DB
	set     records.Set
	pending records.Pending
}

// Open locks a data folder, making it if necessary, and reads it. The only error is records.ErrBusy.
// A program should go on after any other problem, which its first save reports.
func Open(folder records.Folder, warn func(error)) (*Store, error) {
	db, err := records.Open(folder, records.Format{Name: "values", Check: func(records.Record) error { return nil }}, warn)
	if err != nil {
		return nil, fmt.Errorf("%w; quit that one, or name another folder with -data", err)
	}
	s := &Store{db: db, set: records.Set{}, pending: records.Pending{Need: records.NeedsSave}}
	_ = db.Read(func() bool { return true }, func(r *records.Reader) { s.set = readAll(r) })
	return s, nil
}

func readAll(from *records.Reader) records.Set {
	set := records.Set{}
	from.Scan(func(r records.Record) error {
		if r.Value != nil && !json.Valid(r.Value) {
			return records.DecodeStrictly(r.Value, new(json.RawMessage))
		}
		set.Add(r)
		return nil
	})
	return set
}

// Close lets another program have the folder.
func (s *Store) Close() { s.db.Close() }

func (s *Store) BoardValue(name string) json.RawMessage {
	r, exists := s.set[prefix+name]
	if exists && r.Value == nil { // a record gives null as no value, but a nil list has been set like any other
		return null
	}
	return r.Value
}

func (s *Store) SetBoardValue(name string, value any) {
	r := records.New(prefix+name, s.db.Stamp(time.Now()), value)
	if bytes.Equal(r.Value, s.BoardValue(name)) {
		return
	}
	s.db.Add(r)
	s.set.Add(r)
	s.pending.NoteRecords(records.NeedsSync)
}

func (s *Store) Flush() records.Need { return s.pending.Flush(s.db) }

func (s *Store) RequestSave()              { s.pending.Need = records.NeedsSave }
func (s *Store) Sync() error               { return s.db.Sync() }
func (s *Store) Status() records.Status    { return s.db.Status() }
func (s *Store) StartSave() records.Saving { return &saving{store: s} }

type saving struct {
	store *Store
	read  records.Set // nil if nothing was read
}

func (s *saving) Run(yield func()) error {
	return s.store.db.Save(func(_, all *records.Reader) records.Summary {
		s.read = readAll(all)
		return records.Summary{Keep: s.read}
	}, yield)
}

func (s *saving) Finish() (hasRead bool) {
	for _, r := range s.read {
		s.store.set.Add(r)
	}
	return s.read != nil
}
