package store

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// archiveFileSize is the size at which an archive file is full, in bytes.
	archiveFileSize = 256 << 10
	// maxArchiveSize is the size of the archive at which its oldest files are removed, in bytes.
	maxArchiveSize = 64 << 20
)

// limitArchive removes the oldest archive files while they and the damaged files are too large
// together. It only makes room, so it ignores errors.
func limitArchive(folder Folder) {
	names, _ := folder.List()
	var size int64
	for _, name := range slices.Backward(names) {
		if !archiveFile.matches(name) && !strings.HasSuffix(name, extension+damagedSuffix) {
			continue
		}
		stats, _ := folder.Stat(name)
		size += stats.Size
		if size > maxArchiveSize {
			_ = folder.Remove(name)
		}
	}
}

// archiveWriter writes results to new archive files or bests files. Their names are numbered, oldest first.
type archiveWriter struct {
	folder  Folder
	kind    fileKind
	text    []byte
	written []string
}

// copyFrom adds the results of some files, apart from those that are kept elsewhere. A damaged line stays
// in its file, which is set aside. It reads a line at a time, so the files may be larger than the memory.
func (w *archiveWriter) copyFrom(names []string, parts Parts, kept revisions) error {
	for _, name := range names {
		err := eachLine(w.folder, name, func(_ int, text []byte) error {
			r, ok := parts.decodeResult(text)
			if !ok || kept.has(r) {
				return nil
			}
			return w.add(r)
		})
		if err != nil {
			return err
		}
	}
	return w.flush()
}

func (w *archiveWriter) writeAll(results []Result) error {
	for _, r := range results {
		if err := w.add(r); err != nil {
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
	if archives := ofKinds(names, w.kind); len(archives) > 0 {
		_, _ = fmt.Sscanf(slices.Max(archives), string(w.kind)+"-%d", &last) // a name without a number counts as 0
	}
	name := newFileName(fileKind(fmt.Sprintf("%s-%06d", w.kind, last+1)))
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
