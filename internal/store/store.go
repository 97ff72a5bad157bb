// Package store keeps results, saved games, settings and the calibration in the data folder.
// docs/data.md describes the files.
//
// There is one rule: every line has an identity, and no file is ever written over. Each new file
// gets a name that was never used before, and the folder holds the union of its files. So a power
// cut can tear only the newest lines, and copying a backup in loses no result. A file is removed
// only after everything in it is safe in another.
package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"
)

// CalibrationFile is the name of the calibration in the data folder.
const CalibrationFile = "pointercal"

var (
	// ErrBusy means that another program has the data folder.
	ErrBusy = errors.New("another Glowpop is using it")
	// ErrUnmerged means that Save has found new files, and has not finished. Call Merge, and then Save again.
	ErrUnmerged = errors.New("the data folder has changed")
)

// appendTimeout is how long Note waits for a card that has stalled.
const appendTimeout = 500 * time.Millisecond

// Store is an open data folder. Note, Archived, SaveCalibration and Close may be called while Save is running.
// The other methods must be called one at a time.
type Store struct {
	folder Folder
	parts  Parts
	warn   func(error)

	log       stateLog
	appending chan error // not nil after an append has timed out

	known        *contents // what is in the folder, apart from the log's files; nil before the first Save
	needsNewFile bool      // so that other files can be removed

	// These wait for Merge.
	found    *State
	finished map[string]bool // ids of saved games that have a result
	archived []Result
	bests    []Result // of bestsReadFor, from the bests files

	bestsReadFor Name // "" if the bests files must be read again

	warned  map[string]bool
	damaged bool
}

// Open locks a data folder, making it if necessary, and reads the settings and the saved games. The
// results can wait until the first picture is drawn, so the first Save finds them.
//
// The only error is ErrBusy. Play should go on after any other problem, which Save reports.
func Open(folder Folder, parts Parts, warn func(error)) (*Store, State, error) {
	lockErr := folder.Lock()
	if errors.Is(lockErr, ErrBusy) {
		return nil, State{}, fmt.Errorf("%w; quit that one, or name another folder with -data", lockErr)
	}
	names, listErr := folder.List()
	c, readErr := readFiles(folder, parts, ofKinds(names, stateFile, oldFile), 0)
	state := c.state(nil)
	s := &Store{folder: folder, parts: parts, warn: warn, warned: map[string]bool{}}
	s.log.start(folder, state)
	s.log.pause(lockErr != nil || listErr != nil || readErr != nil)
	return s, state, nil
}

// NeedsSave reports whether there are files that only Save will read.
func (s *Store) NeedsSave() bool { return s.known == nil }

// FoundDamage reports whether a damaged file has been found since the last call.
func (s *Store) FoundDamage() bool {
	damaged := s.damaged
	s.damaged = false
	return damaged
}

// Need says when Save must be called, for a change to be safe from a power cut.
type Need int

const (
	NeedsNothing   Need = iota
	NeedsSaveLater      // it is in the state file, where it survives a crash
	NeedsSaveNow        // it could not be written
)

// Note appends what has changed to the state file. It does not wait for a sync.
func (s *Store) Note(state State) Need {
	old := s.log.latest.Swap(&state)
	if len(linesSince(*old, state)) == 0 {
		return NeedsNothing
	}
	if s.appending != nil && len(s.appending) == 0 {
		return NeedsSaveNow // a stalled card holds up only one move
	}
	done := make(chan error, 1)
	go func() { done <- s.log.appendChanges() }()
	select {
	case err := <-done:
		s.appending = nil
		if err == nil {
			return NeedsSaveLater
		}
	case <-time.After(appendTimeout):
		s.appending = done
	}
	return NeedsSaveNow
}

// Save returns once everything that has been noted is on the disk.
func (s *Store) Save() error {
	err := s.checkFolder()
	s.log.pause(err != nil)
	if err != nil {
		return err
	}
	if s.found != nil {
		return ErrUnmerged
	}
	defer s.readBests() // even if the disk is full
	if err := s.saveResults(s.log.latest.Load().Results); err != nil {
		return err
	}
	return s.saveValues()
}

// Merge adds what Save has found to the game's state, and removes the results that it has archived.
// Call it after each Save.
func (s *Store) Merge(state State) State {
	state.Results = notIn(state.Results, s.archived)
	if s.found != nil {
		state = s.parts.merge(state, *s.found, s.finished)
	}
	state.forgetOthersRemovals()
	state.EarlierBests = s.bests
	s.found, s.archived = nil, nil
	s.log.latest.Store(&state)
	return state
}

// checkFolder locks the folder, and reads it if it is not as the store left it.
func (s *Store) checkFolder() error {
	if err := s.folder.Lock(); err != nil {
		return err
	}
	s.log.check()
	names, err := s.folder.List()
	if err != nil {
		return err
	}
	names = slices.DeleteFunc(names, s.log.owns)
	if s.known != nil && maps.Equal(s.known.files, statsOf(s.folder, ofKinds(names, liveKinds...))) {
		return nil
	}
	c, err := readFiles(s.folder, s.parts, ofKinds(names, liveKinds...), maxInMemory)
	if err != nil {
		return err
	}
	s.report(c)
	s.needsNewFile = s.needsNewFile || s.known != nil || !c.isCompact()
	// A finished game can look unfinished only in a state file that came from elsewhere. Only then
	// is it worth searching the archive.
	searched := ofKinds(names, resultsFile)
	if s.needsNewFile {
		searched = ofKinds(names, resultsFile, bestsFile, archiveFile)
	}
	s.finished = findIDs(s.folder, searched, gamesInPlay(append(c.valuesByFile, s.log.latest.Load().Values)...))
	found := c.state(s.finished)
	if s.known != nil {
		// A result that was read before, and is no longer in the game, has been cleared.
		found.Results = notIn(found.Results, s.known.filed)
	}
	s.known, s.found, s.bestsReadFor = c, &found, ""
	s.log.setFiled(c.filed)
	return nil
}

// report warns about each problem once.
func (s *Store) report(c *contents) {
	for _, p := range c.problems {
		if s.warned[p.Error()] {
			continue
		}
		s.warned[p.Error()], s.damaged = true, true
		if c.renameTo[p.file] == "" {
			s.warn(fmt.Errorf("%w; it is left alone, and is tried again at the next start", p))
		} else {
			s.warn(fmt.Errorf("%w; all that can be read is used, and the original is kept as %s", p, c.renameTo[p.file]))
		}
	}
}

// saveValues syncs the state file, and removes the files that it replaces.
func (s *Store) saveValues() error {
	if s.needsNewFile {
		s.log.renew()
	}
	synced, err := s.log.sync()
	if err != nil || !synced {
		return err
	}
	err = s.removeOrSetAside(s.known.readable(stateFile, oldFile))
	s.needsNewFile = err != nil
	return err
}

// SaveCalibration returns once the text of a pointercal file is on the disk. Other programs know
// this file by its name, so it is the only one that is replaced.
func (s *Store) SaveCalibration(text string) error {
	const draft = CalibrationFile + ".tmp"
	if err := writeFile(s.folder, draft, []byte(text)); err != nil {
		return err
	}
	err := s.folder.Rename(draft, CalibrationFile)
	if err != nil {
		_ = s.folder.Remove(draft) // the first error says more
	}
	return err
}

// Close lets another program have the folder.
func (s *Store) Close() {
	s.log.close()
	s.folder.Unlock()
}
