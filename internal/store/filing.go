package store

import (
	"maps"
	"slices"
)

// These limit the work at the start.
const (
	// maxResultsFiles is how many results files there may be before they are combined into one.
	maxResultsFiles = 16
	// archiveBatch is how many results that are not needed it takes to start an archive file.
	archiveBatch = 200
)

// saveResults writes the results that are in no results file yet.
func (s *Store) saveResults(results []Result) error {
	c := s.known
	if unfiled := notIn(results, c.filed); len(unfiled) > 0 {
		if err := s.writeResults(unfiled); err != nil {
			return err
		}
		c.filed, s.needsNewFile = Union(c.filed, unfiled), true
		s.log.setFiled(c.filed)
	}
	if err := s.removeReplaced(); err != nil { // the last try may have failed
		return err
	}
	files := c.readable(resultsFile)
	cleared := len(notIn(c.filed, results)) > 0
	damaged := slices.ContainsFunc(files, func(name string) bool { return c.renameTo[name] != "" })
	if len(files) > maxResultsFiles || cleared || damaged || c.pruned {
		return s.combine(files, results)
	}
	return nil
}

func (s *Store) writeResults(results []Result) error {
	name := newFileName(resultsFile)
	if err := writeFile(s.folder, name, appendLines([]byte(header), results)); err != nil {
		return err
	}
	maps.Copy(s.known.files, statsOf(s.folder, []string{name}))
	return nil
}

// combine replaces the results files with one. The results that it leaves out go to the archive, or to
// the bests files.
func (s *Store) combine(files []string, results []Result) error {
	kept, earlier := s.parts.split(results)
	earlier = s.newBests(earlier)
	bests, archive := archiveWriter{folder: s.folder, kind: bestsFile}, archiveWriter{folder: s.folder, kind: archiveFile}
	err := bests.writeAll(earlier)
	if err == nil {
		err = archive.copyFrom(files, s.parts, revisionsOf(slices.Concat(kept, earlier)))
	}
	if err == nil {
		err = s.writeResults(kept)
	}
	if err != nil {
		// Otherwise each new try would use more of a full disk.
		bests.discard()
		archive.discard()
		return err
	}
	s.known.filed, s.known.pruned, s.needsNewFile = kept, false, true
	s.archived, s.bestsReadFor = notIn(results, kept), ""
	if len(archive.written) > 0 {
		limitArchive(s.folder)
	}
	s.known.replaced = files
	return s.removeReplaced()
}

// split returns the results that stay in the results files, and the bests of earlier players.
func (parts Parts) split(results []Result) (kept, earlier []Result) {
	needed := parts.needed(results)
	earlier = parts.ofEarlierPlayers(needed)
	kept = notIn(needed, earlier)
	if len(results)-len(kept) < archiveBatch {
		return results, nil
	}
	return kept, earlier
}

func (s *Store) removeReplaced() error {
	err := s.removeOrSetAside(s.known.replaced)
	if err == nil {
		s.known.replaced = nil
	}
	return err
}

// readable returns the files of some kinds that could be read. No other file may be removed.
func (c *contents) readable(kinds ...fileKind) []string {
	return slices.DeleteFunc(ofKinds(slices.Sorted(maps.Keys(c.files)), kinds...), func(name string) bool {
		return c.renameTo[name] == "" && slices.ContainsFunc(c.problems, func(p problem) bool { return p.file == name })
	})
}

// removeOrSetAside removes files whose lines are safe elsewhere. An old or damaged file is only renamed.
func (s *Store) removeOrSetAside(names []string) error {
	if len(names) == 0 {
		return nil
	}
	c := s.known
	for _, name := range names {
		stats, err := s.folder.Stat(name)
		if err != nil || stats != c.files[name] {
			continue // it has changed since it was read, and the next Save will see that
		}
		if newName := c.renameTo[name]; newName != "" {
			err = s.folder.Rename(name, newName)
			limitArchive(s.folder)
		} else {
			err = s.folder.Remove(name)
		}
		if err != nil {
			return err
		}
		delete(c.files, name)
		delete(c.renameTo, name)
	}
	return s.folder.Sync()
}
