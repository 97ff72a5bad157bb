package store

import (
	"errors"
	"io/fs"
	"slices"
)

// Import adds to a folder what it lacks of another, and returns the number of games that it did
// not have. The folder's own settings and saved games stay.
//
// It only makes new files, so it needs no lock. A running game reads them at its next save.
func Import(folder Folder, parts Parts, source Snapshot, warn func(error)) (added int, err error) {
	own, err := ReadAll(folder, parts, warn)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	before := own.All()
	all, finished := Union(before, source.All()), map[string]bool{}
	for _, r := range all {
		finished[r.ID] = true
	}
	// What was archived stays so, because it may have been cleared.
	live := revisionsOf(slices.Concat(own.Results, parts.needed(source.Results)))
	var filed, archived []Result
	for _, r := range notIn(all, before) {
		if _, isLive := live[r.ID]; isLive {
			filed = append(filed, r)
		} else {
			archived = append(archived, r)
		}
	}
	mine := Values{}
	for key, v := range own.Values {
		v.changed = true
		mine[key] = v
	}
	values := parts.merge(State{Values: mine}, State{Values: source.Values}, finished).Values.changedSince(own.Values)
	return len(all) - len(before), writeImport(folder, archived, filed, values)
}

// writeImport writes the results first. If it is interrupted, no finished game looks unfinished.
func writeImport(folder Folder, archived, filed []Result, values []Value) error {
	archive := archiveWriter{folder: folder, kind: archiveFile}
	err := archive.writeAll(archived)
	if err == nil && len(filed) > 0 {
		err = writeFile(folder, newFileName(resultsFile), appendLines([]byte(header), filed))
	}
	if err == nil && len(values) > 0 {
		err = writeFile(folder, newFileName(stateFile), appendLines([]byte(header), values))
	}
	return err
}
