package store

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// These limit the size of the folder, and the work at the start.
const (
	// maxResultsFiles is how many results files there may be before they are combined into one.
	maxResultsFiles = 16
	// archiveBatch is how many results that are not needed it takes to start an archive file.
	archiveBatch = 200
	// archiveFileSize is the size at which an archive file is full, in bytes.
	archiveFileSize = 256 << 10
	// maxArchiveSize is the size of the archive at which its oldest files are removed, in bytes.
	maxArchiveSize = 64 << 20
)

// saveResults writes the results that are in no results file yet.
func (s *Store) saveResults(results []Result) error {
	c := s.known
	if unfiled := lacking(results, c.filed); len(unfiled) > 0 {
		if err := s.writeResults(unfiled); err != nil {
			return err
		}
		c.filed, s.untidy = Union(c.filed, unfiled), true
		s.log.setFiled(c.filed)
	}
	files := c.readable(resultsFile)
	cleared := len(lacking(c.filed, results)) > 0
	damaged := slices.ContainsFunc(files, func(name string) bool { return c.keptAs[name] != "" })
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
	maps.Copy(s.known.files, stampsOf(s.folder, []string{name}))
	return nil
}

// combine replaces the results files with one. The results that it leaves out go to the archive.
func (s *Store) combine(files []string, results []Result) error {
	kept := results
	if needed := s.parts.needed(results); len(results)-len(needed) >= archiveBatch {
		kept = needed
	}
	archive := archiveWriter{folder: s.folder}
	err := archive.copyFrom(files, s.parts, revisionsOf(kept))
	if err == nil {
		err = s.writeResults(kept)
	}
	if err != nil {
		archive.discard() // otherwise each new try would use more of a full disk
		return err
	}
	s.known.filed, s.known.pruned, s.untidy = kept, false, true
	s.archived = lacking(results, kept)
	if len(archive.written) > 0 {
		limitArchive(s.folder)
	}
	return s.retire(files)
}

// readable returns the files of some kinds that could be read. No other file may be removed.
func (c *contents) readable(kinds ...fileKind) []string {
	return slices.DeleteFunc(ofKinds(slices.Sorted(maps.Keys(c.files)), kinds...), func(name string) bool {
		return c.keptAs[name] == "" && slices.ContainsFunc(c.problems, func(p problem) bool { return p.file == name })
	})
}

// retire removes files whose lines are safe elsewhere. An old or damaged file is only renamed.
func (s *Store) retire(names []string) error {
	if len(names) == 0 {
		return nil
	}
	c := s.known
	for _, name := range names {
		stamp, err := s.folder.Stat(name)
		if err != nil || stamp != c.files[name] {
			continue // it has changed since it was read, and the next Save will see that
		}
		if newName := c.keptAs[name]; newName != "" {
			err = s.folder.Rename(name, newName)
			limitArchive(s.folder)
		} else {
			err = s.folder.Remove(name)
		}
		if err != nil {
			return err
		}
		delete(c.files, name)
		delete(c.keptAs, name)
	}
	return s.folder.Sync()
}

// limitArchive removes the oldest archive files while they and the damaged files are too large
// together. It only makes room, so it ignores errors.
func limitArchive(folder Folder) {
	names, _ := folder.List()
	var size int64
	for _, name := range slices.Backward(names) {
		if !archiveFile.matches(name) && !strings.HasSuffix(name, extension+damagedSuffix) {
			continue
		}
		stamp, _ := folder.Stat(name)
		size += stamp.Size
		if size > maxArchiveSize {
			_ = folder.Remove(name)
		}
	}
}

// archiveWriter writes results to new archive files. Their names are numbered, oldest first.
type archiveWriter struct {
	folder  Folder
	text    []byte
	written []string
}

// copyFrom adds the results of some files, apart from those that are kept elsewhere. A spoilt line stays
// in its file, which is set aside. It reads a line at a time, so the files may be larger than the memory.
func (w *archiveWriter) copyFrom(names []string, parts Parts, kept revisions) error {
	for _, name := range names {
		err := eachLine(w.folder, name, func(_ int, text []byte) error {
			l, err := decodeLine(text)
			if err != nil || !l.isResult() || kept.has(l.Result) {
				return nil
			}
			if _, err := parts.checkResult(l.Result); err != nil {
				return nil
			}
			return w.add(l.Result)
		})
		if err != nil {
			return err
		}
	}
	return w.flush()
}

func (w *archiveWriter) add(r Result) error {
	w.text = appendLines(w.text, []Result{r})
	if len(w.text) < archiveFileSize {
		return nil
	}
	return w.flush()
}

func (w *archiveWriter) flush() error {
	if len(w.text) == 0 {
		return nil
	}
	names, _ := w.folder.List() // if the folder is missing, there is no archive yet
	last := 0
	if archives := ofKinds(names, archiveFile); len(archives) > 0 {
		_, _ = fmt.Sscanf(slices.Max(archives), string(archiveFile)+"-%d", &last) // a name without a number counts as 0
	}
	name := newFileName(fileKind(fmt.Sprintf("%s-%06d", archiveFile, last+1)))
	if err := writeFile(w.folder, name, append([]byte(header), w.text...)); err != nil {
		return err
	}
	w.text, w.written = w.text[:0], append(w.written, name)
	return nil
}

func (w *archiveWriter) discard() {
	for _, name := range w.written {
		_ = w.folder.Remove(name) // if it stays, its results are only stored twice
	}
}
