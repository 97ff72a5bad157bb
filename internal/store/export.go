package store

import "strings"

// Export returns every finished game as one results file, with a name that no other file has. It
// includes the results that could not be saved. The text is nil if there are none. It may be called
// while any other method is running.
func (s *Store) Export() (name string, text []byte) {
	latest := s.log.latest.Load()
	saved, _ := ReadAll(s.folder, s.parts, func(error) {}) // Save reports what cannot be read
	all := Union(saved.All(), latest.Results)
	if len(all) == 0 {
		return "", nil
	}
	kind := resultsFile + "-" + fileKind(latest.Player())
	return newFileName(kind), appendLines([]byte(header), all)
}

// IsDataFile reports whether a file has the ending of those in a data folder.
func IsDataFile(name string) bool { return strings.HasSuffix(strings.ToLower(name), extension) }

// ReadFile is like [ReadAll], for only one file of a folder, such as one that Export has made.
func ReadFile(folder Folder, name string, parts Parts, warn func(error)) (Snapshot, error) {
	c, err := readFiles(folder, parts, []string{name}, 0)
	if err != nil {
		return Snapshot{}, err
	}
	return c.snapshot(warn)
}
