package store

import (
	"cmp"
	"os"
	"path/filepath"

	"glowpop/internal/records"
)

// CalibrationFile is the name of the calibration in the data folder.
const CalibrationFile = "pointercal"

// DefaultDir returns the data folder to use when none is named.
func DefaultDir() string {
	if dirs := filepath.SplitList(os.Getenv("STATE_DIRECTORY")); len(dirs) > 0 {
		return dirs[0]
	}
	if dir := os.Getenv("XDG_STATE_HOME"); dir != "" {
		return filepath.Join(dir, "glowpop")
	}
	// BusyBox init gives its children a home of "/", which is nobody's.
	if home, err := os.UserHomeDir(); err == nil && home != "/" {
		return filepath.Join(home, ".local", "state", "glowpop")
	}
	return "/var/lib/glowpop"
}

// CalibrationPath returns the calibration file of a data folder.
func CalibrationPath(dir string) string { return filepath.Join(dir, CalibrationFile) }

// TrySaving writes a small file in a data folder, waits until it is on the disk, and removes it.
func TrySaving(folder records.Folder) error {
	const name = "glowpop-check.tmp"
	err := records.WriteFile(folder, name, make([]byte, 4096))
	return cmp.Or(err, folder.Remove(name))
}
