package records

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
)

// Summariser reads what a program keeps in memory. The reader all has every file. The reader quick, if it
// is not nil, has only the last summary and the records that have been added since.
type Summariser func(quick, all *Reader) Summary

// Summary is what a [Summariser] has found.
type Summary struct {
	// Keep has the records that the next start needs.
	Keep Set
	// ShouldErase, if not nil, chooses lines to take out of the old and damaged files that have been set aside.
	ShouldErase func(line []byte) bool
}

// Save returns once every record so far is on the disk, in a file that will never change. It also keeps
// the folder tidy. It calls summarise the first time, after [DB.DropCache], if the folder has changed, and
// now and then to make a new cache. It calls yield often while it reads.
func (db *DB) Save(summarise Summariser, yield func()) error {
	goOn := func() bool {
		yield()
		return true
	}
	db.status.Damaged = false
	for try := 1; ; try++ {
		err := db.saveOnce(summarise, goOn, try < maxTries)
		if err != errTryAgain {
			return err
		}
		db.DropCache()
	}
}

var errTryAgain = errors.New("another program has replaced a file")

// saveOnce reads the folder even if it cannot write to it.
func (db *DB) saveOnce(summarise Summariser, goOn func() bool, mayTryAgain bool) error {
	isFirst := db.known == nil
	changed, lookErr := db.look()
	generation, renew := db.decideToRenew(changed)
	err := cmp.Or(db.closeLog(!renew), lookErr)
	if changed {
		db.findOldFiles()
	}
	if err == nil && !db.shared {
		err = db.doRewrites(goOn)
	}
	if !renew && !isFirst {
		return err
	}

	unsaved, _ := db.log.unsaved()
	readers := []*Reader{db.newReader(slices.Sorted(maps.Keys(db.known)), unsaved, goOn)}
	var quick *Reader
	if db.cacheAndLater != nil {
		quick = db.newReader(db.cacheAndLater, unsaved, goOn)
		readers = append(readers, quick)
	}
	summary := summarise(quick, readers[0])
	if renew {
		db.cacheAndLater = nil
	}
	if mayTryAgain && slices.ContainsFunc(readers, (*Reader).missedAFile) {
		db.cacheAndLater = nil
		return errTryAgain
	}
	db.status.LeftAlone = nil
	for _, r := range readers {
		db.report(r)
		db.planRewrites(r, summary.ShouldErase)
	}
	if err != nil || db.shared {
		return err
	}
	if err := db.doRewrites(goOn); err != nil || !renew {
		return err
	}
	db.combineFiles(goOn)
	_ = db.removeCaches() // one that stays does not match the files
	// Without a cache, the next start tries again to read a file that was left alone.
	if db.status.LeftAlone == nil {
		db.writeCache(generation, summary.Keep)
	}
	return nil
}

// look locks the folder, and reports whether its files are not the known ones.
func (db *DB) look() (changed bool, err error) {
	if !db.shared {
		err = db.lock()
	}
	files, listErr := db.list()
	db.arriving = map[string]bool{}
	switch {
	case db.known == nil:
		db.known = files
		hasCache := db.findCache()
		return !hasCache, cmp.Or(err, listErr)
	case listErr != nil || maps.Equal(files, db.known):
		return false, cmp.Or(err, listErr)
	}
	for name := range db.known {
		if _, exists := files[name]; !exists {
			db.log.saveAgain()
		}
	}
	for name, stats := range files {
		db.arriving[name] = stats != db.known[name]
	}
	db.known, db.cacheAndLater = files, nil
	return true, err
}

// hiddenFile is a file of the folder that was there before a card was mounted.
type hiddenFile struct {
	folder fs.FS
	name   string
}

// lock also copies in the files that a mount has hidden.
func (db *DB) lock() error {
	hidden, err := db.folder.Lock()
	if hidden != nil {
		for name := range db.known {
			db.hidden = append(db.hidden, hiddenFile{hidden, name})
		}
	}
	if err != nil {
		return err
	}
	for len(db.hidden) > 0 {
		if err := db.copyIn(db.hidden[0]); err != nil {
			return err
		}
		db.hidden = db.hidden[1:]
	}
	db.hidden = nil // which frees the hidden folder
	return nil
}

// copyIn skips a file that has gone, and one that the card has too.
func (db *DB) copyIn(file hiddenFile) error {
	text, readErr := fs.ReadFile(file.folder, file.name)
	if _, err := db.folder.Stat(file.name); err == nil || readErr != nil {
		return nil
	}
	return WriteFile(db.folder, file.name, text)
}

func (db *DB) closeLog(isLater bool) error {
	name, err := db.log.close(isLater)
	if name != "" {
		db.noteWritten(name)
		db.laterFiles++
	}
	return err
}

func (db *DB) noteWritten(name string) {
	db.known[name], _ = db.folder.Stat(name) // if this fails, the next look sees a change
	if db.cacheAndLater != nil {
		db.cacheAndLater = append(db.cacheAndLater, name)
	}
}

// report warns once about each problem that a reader has met.
func (db *DB) report(r *Reader) {
	advice := "the rest is used, and the original is kept with .damaged or .old in its name"
	if db.shared {
		advice = "the rest is used, and you can mend those lines"
	}
	for _, err := range r.Damaged() {
		db.warnOnce(fmt.Errorf("%w; %s", err, advice))
	}
	for _, err := range r.LeftAlone() {
		db.status.LeftAlone = errors.Join(db.status.LeftAlone, err)
		if !db.shared { // a command reports it as its error
			db.warnOnce(err)
		}
	}
}

func (db *DB) warnOnce(err error) {
	if !db.warned[err.Error()] {
		db.warned[err.Error()] = true
		db.status.Damaged = db.status.Damaged || !errors.Is(err, ErrNewer)
		db.warn(err)
	}
}
