package store

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"glowpop/internal/store/legacy"
)

// contents is what has been read from the files of a folder.
type contents struct {
	folder Folder
	parts  Parts

	files    map[string]FileStats // as they were before they were read
	renameTo map[string]string    // new names for the files that must be set aside, and not removed
	problems []problem

	valuesByFile []Values
	// The results are in one of three places. A filed result is in a results file. An unfiled one is in
	// a state file or in a file of an old version.
	filed, unfiled, archived []Result
	// pruneAt is the number of filed results at which those that are not needed are dropped from
	// memory. It is 0 if all must be kept.
	pruneAt int
	pruned  bool

	replaced []string // results files that have been combined, and are yet to be removed
}

// problem is a file that is damaged or, if it is not in renameTo, that could not be read.
type problem struct {
	error
	file string
}

func (p problem) Unwrap() error { return p.error }

// maxInMemory is how many results are read before the first are dropped. Play alone leaves fewer.
const maxInMemory = 1000

// readFiles changes nothing in the folder. Its only error is for a file of a later version.
func readFiles(folder Folder, parts Parts, names []string, pruneAt int) (*contents, error) {
	c := &contents{folder: folder, parts: parts, files: statsOf(folder, names), renameTo: map[string]string{}, pruneAt: pruneAt}
	oldTexts := map[string]string{}
	for _, name := range names {
		var err error
		if oldFile.matches(name) {
			err = c.readOldText(name, oldTexts)
		} else {
			err = c.readLines(name)
		}
		if errors.Is(err, legacy.ErrNewer) {
			return c, c.newerError(name)
		}
		if err != nil {
			c.problems = append(c.problems, problem{err, name})
		}
	}
	c.filed = Union(c.filed)
	return c, c.convertOld(oldTexts)
}

func (c *contents) newerError(name string) error {
	return fmt.Errorf("%s is left alone, since %w; upgrade", c.folder.Path(name), legacy.ErrNewer)
}

func (c *contents) readLines(name string) error {
	type numberedValue struct {
		Value
		number int
	}
	var values []numberedValue
	var damaged mistakes
	err := eachLine(c.folder, name, func(number int, text []byte) error {
		l, err := decodeLine(text)
		switch {
		case errors.Is(err, legacy.ErrNewer):
			return err
		case err == nil && l.isResult():
			err = c.addResult(name, l.Result)
		case err == nil && l.Key != "":
			values = append(values, numberedValue{Value{Key: strings.ToLower(l.Key), Revision: l.Revision, ID: l.ID, JSON: l.Value}, number})
		}
		damaged.add(number, err)
		return nil
	})
	// A check may replay a whole game, so only the last line of each key is checked, unless it fails.
	latest := Values{}
	for _, v := range slices.Backward(values) {
		if _, done := latest[v.Key]; done {
			continue
		}
		checked, err := c.parts.checkValue(v.Value)
		damaged.add(v.number, err)
		if err == nil {
			latest[v.Key] = checked
		}
	}
	if len(latest) > 0 {
		c.valuesByFile = append(c.valuesByFile, c.parts.withOwners(latest))
	}
	if err == nil {
		c.addDamage(name, name+damagedSuffix, damaged)
	}
	return err
}

func (c *contents) addResult(file string, r Result) error {
	r, err := c.parts.checkResult(r)
	switch {
	case err != nil:
		return err
	case stateFile.matches(file):
		c.unfiled = append(c.unfiled, r)
	case archiveFile.matches(file):
		c.archived = append(c.archived, r)
	default:
		c.filed = append(c.filed, r)
	}
	if c.pruneAt > 0 && len(c.filed) > c.pruneAt {
		c.filed, c.pruned = c.parts.needed(Union(c.filed)), true
		c.pruneAt = max(c.pruneAt, 2*len(c.filed))
	}
	return nil
}

// mistakes describes the first few damaged lines of a file.
type mistakes []string

func (m *mistakes) add(number int, err error) {
	const maxNamed = 10
	if err != nil && len(*m) < maxNamed {
		*m = append(*m, fmt.Sprintf("line %d: %v", number, err))
	}
}

func (c *contents) addDamage(name, renameTo string, m mistakes) {
	if len(m) > 0 {
		c.renameTo[name] = renameTo
		c.problems = append(c.problems, problem{fmt.Errorf("%s is damaged (%s)", c.folder.Path(name), strings.Join(m, "; ")), name})
	}
}

// state returns the union of the files, without the archive.
func (c *contents) state(finished map[string]bool) State {
	state := State{Results: Union(c.filed, c.unfiled)}
	for _, values := range c.valuesByFile {
		state = c.parts.merge(state, State{Values: values}, finished)
	}
	return state
}

// isCompact reports whether the folder is as a Save leaves it, with nothing to merge or to set aside.
func (c *contents) isCompact() bool {
	return len(c.valuesByFile) <= 1 && len(c.renameTo) == 0 && len(c.unfiled) == 0
}

// findIDs returns which of the ids are in the files. It does not decode them, because the archive can be large.
func findIDs(folder Folder, names, ids []string) map[string]bool {
	found := map[string]bool{}
	if len(ids) == 0 {
		return found
	}
	quoted := make([][]byte, len(ids))
	for i, id := range ids {
		quoted[i] = encoded(id)
	}
	for _, name := range names {
		// If a file cannot be read, the worst result is that a finished game is offered again.
		_ = eachLine(folder, name, func(_ int, text []byte) error {
			for i, id := range ids {
				if bytes.Contains(text, quoted[i]) {
					l, err := decodeLine(text)
					found[id] = found[id] || err == nil && l.isResult() && l.ID == id
				}
			}
			return nil
		})
	}
	return found
}
