package store

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// Snapshot is what a data folder held at one moment.
type Snapshot struct {
	State
	// Archived has the results that the game no longer reads.
	Archived []Result
}

// All returns every finished game once, in the order of play.
func (s Snapshot) All() []Result { return Union(s.Results, s.Archived) }

// IsEmpty reports whether nothing was read.
func (s Snapshot) IsEmpty() bool { return len(s.Values)+len(s.Results)+len(s.Archived) == 0 }

// Read returns what the game would show. It changes nothing and takes no lock, so it is safe while
// the game runs. Damage is only a warning, unless nothing at all could be read.
func Read(folder Folder, parts Parts, warn func(error)) (Snapshot, error) {
	return read(folder, parts, warn, liveKinds, maxInMemory)
}

// ReadAll is like Read, but returns every result.
func ReadAll(folder Folder, parts Parts, warn func(error)) (Snapshot, error) {
	return read(folder, parts, warn, append([]fileKind{archiveFile, bestsFile}, liveKinds...), 0)
}

func read(folder Folder, parts Parts, warn func(error), kinds []fileKind, pruneAt int) (s Snapshot, err error) {
	const maxTries = 5
	var c *contents
	// A running game may replace a file between the listing and the reading.
	hasGone := func(p problem) bool { return errors.Is(p, fs.ErrNotExist) }
	for try := 0; c == nil || try < maxTries && slices.ContainsFunc(c.problems, hasGone); try++ {
		names, err := folder.List()
		if err == nil {
			c, err = readFiles(folder, parts, ofKinds(names, kinds...), pruneAt)
		}
		if err != nil {
			return s, err
		}
	}
	return c.snapshot(warn)
}

func (c *contents) snapshot(warn func(error)) (s Snapshot, err error) {
	s = Snapshot{c.state(nil), c.archived}
	for _, p := range c.problems {
		switch {
		case c.renameTo[p.file] == "":
			err = p.error
		case s.IsEmpty():
			err = fmt.Errorf("%w; mend it, or play to have it set aside", p)
		default:
			warn(fmt.Errorf("%w; the rest is used, and you can mend those lines", p))
		}
	}
	return s, err
}
