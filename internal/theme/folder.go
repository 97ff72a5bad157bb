package theme

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glowpop/internal/table"
)

// folder has the files of a theme. In a web page, they are not on a disk.
type folder struct {
	fs.FS
	dir string // for messages
}

func onDisk(dir string) folder { return folder{os.DirFS(dir), dir} }

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

// Open names the whole path in an error.
func (f folder) Open(name string) (fs.File, error) {
	file, err := f.FS.Open(name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		pathErr.Path = f.path(name)
	}
	return file, err
}

func (f folder) readTable(name string, needed ...string) (*table.Table, error) {
	file, err := f.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return table.Read(file, needed...)
}

// ignoredEndings are those of the files that file managers and editors leave behind. Our own editor is one of them.
var ignoredEndings = []string{".db", ".ini", ".bak", ".tmp", ".draft"}

// list returns the names of the files, less notes and those that are ignored.
func (f folder) list() (names []string, err error) {
	entries, err := fs.ReadDir(f, ".")
	for _, entry := range entries {
		stem, ending := split(entry.Name())
		hidden := strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(stem, "~$") || slices.Contains(ignoredEndings, ending)
		if !hidden && !isNote(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// isNote reports whether a file is for people to read.
func isNote(name string) bool {
	stem, ending := split(name)
	return slices.Contains([]string{"readme", "license", "licence", "ofl", "notes"}, stem) || ending == ".md"
}

// split returns a file's name and its ending, in lower case.
func split(name string) (stem, ending string) {
	name = strings.ToLower(name)
	ending = filepath.Ext(name)
	return strings.TrimSuffix(name, ending), ending
}
