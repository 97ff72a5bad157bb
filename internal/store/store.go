// Package store has the arcade's data: the players, their results and saved games, the top tens and the
// settings. It keeps them as records in the data folder, and docs/data.md describes those.
//
// Nothing here merges anything. Package records does that with its one rule, and the rest is computed
// from the records.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"
	"time"

	"glowpop/internal/records"
	"glowpop/internal/store/schema"
)

// Store is an open data folder. One goroutine owns it. Slow work is returned as a [Save] or a function,
// to be run in the background.
type Store struct {
	// Now gives the time of each change.
	Now func() time.Time
	// UsesBoard says which game boards' results and saved games the store gives out. At first, that is all of them.
	UsesBoard func(id string) bool

	db     *records.DB
	folder records.Folder
	parts  Parts
	*summary
	settings Settings

	current Player
	ids     []PlayerID // of the current player, and of all who were joined to them
	// isPinned is true once somebody has played or been chosen. A merge cannot change the player after that.
	isPinned bool
	visit    *visit // nil unless the game is unattended

	season   string // the id of this run
	finished int64  // how many results this season has
	madeIDs  int
	openGame map[string]string // the key of the saved game that each part stays with; see [Store.ForgetOpenGames]

	pending records.Pending
	// These wait for the next Save.
	stale      staleness
	toClear    bool
	toSeparate []separation

	saving bool
	since  []records.Record // what has been added since the running Save began
}

// staleness says how much of the summary must be read again.
type staleness int

const (
	upToDate    staleness = iota
	stalePlayer           // the top tens still have the right results
	staleAll
)

// Open locks a data folder, making it if necessary, and takes a quick look at the settings. The rest can
// wait until the first picture is drawn, so the first [Save] reads it.
//
// The only error is records.ErrBusy. Play should go on after any other problem, which a Save reports.
func Open(folder records.Folder, parts Parts, warn func(error)) (*Store, error) {
	db, err := records.Open(folder, parts.format(), warn)
	if err != nil {
		return nil, fmt.Errorf("%w; quit that one or let it finish, or name another folder with -data", err)
	}
	s := newStore(db, folder, parts)
	db.ScanRecent(func(r records.Record) error {
		if r.Key == schema.Current || hasPrefix(r.Key, schema.Joined) || strings.Contains(r.Key, "/"+schema.OwnSetting) {
			return addChecked(s.Set, parts, r)
		}
		return nil
	})
	s.followRecords()
	return s, nil
}

// OpenReadOnly reads a data folder as the game would. It changes nothing and takes no lock, so it is safe while
// the game runs. A missing folder is one in which nothing has been played yet. Damage is only a warning,
// unless nothing else could be read.
func OpenReadOnly(folder records.Folder, parts Parts, warn func(error)) (*Store, error) {
	var damage []error
	s := newStore(records.OpenShared(folder, parts.format(), func(err error) { damage = append(damage, err) }), folder, parts)
	err := s.SaveNow()
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		err = nil
	}
	if len(s.records()) == 0 {
		return s, errors.Join(append(damage, s.Status().LeftAlone, err)...)
	}
	for _, d := range damage {
		warn(d)
	}
	return s, cmp.Or(s.Status().LeftAlone, err)
}

// OpenForCommand is like Open, for a command that changes the folder. If a game is running, the store
// only adds files, and the game tidies the folder when it next saves.
func OpenForCommand(folder records.Folder, parts Parts, warn func(error)) (s *Store, isBusy bool) {
	db, err := records.Open(folder, parts.format(), warn)
	if err != nil {
		db = records.OpenShared(folder, parts.format(), warn)
	}
	return newStore(db, folder, parts), err != nil
}

func newStore(db *records.DB, folder records.Folder, parts Parts) *Store {
	s := &Store{Now: time.Now, db: db, folder: folder, parts: parts, summary: newSummary(parts), season: records.NewID(), openGame: map[string]string{}, pending: records.Pending{Need: records.NeedsSave}}
	s.UsesBoard = func(string) bool { return true }
	s.followRecords()
	return s
}

// Folder returns the data folder.
func (s *Store) Folder() records.Folder { return s.folder }

// Status says what the last Save has found. It must not be called while one is running.
func (s *Store) Status() records.Status { return s.db.Status() }

// Close lets another program have the folder.
func (s *Store) Close() { s.db.Close() }

// newRecord returns a record that beats every earlier one of its key.
func (s *Store) newRecord(key string, value any) records.Record {
	return records.New(key, s.db.Stamp(s.Now()), value)
}

// add makes a change. A crash keeps all of its records or none.
func (s *Store) add(need records.Need, together ...records.Record) {
	s.db.Add(together...)
	for _, r := range together {
		s.summary.add(r)
	}
	if s.saving {
		s.since = append(s.since, together...)
	}
	s.pending.NoteRecords(need)
}

// markStale must be called before a change that the summary cannot follow. The next Save then reads the folder.
func (s *Store) markStale(stale staleness) {
	s.db.DropCache()
	s.stale, s.pending.Need = max(s.stale, stale), records.NeedsSave
}

// RequestSave asks for a Save, which also merges any files that have been copied in.
func (s *Store) RequestSave() { s.pending.Need = records.NeedsSave }

// Flush appends the changes to the log, where they survive a crash. It returns what they need next.
func (s *Store) Flush() records.Need { return s.pending.Flush(s.db) }

// Sync returns once the log is on the disk. It may run in the background, but not together with a Save.
func (s *Store) Sync() error { return s.db.Sync() }
