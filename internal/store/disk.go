//go:build !js

package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
)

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
func TrySaving(dir string) error {
	const name = "glowpop-check.tmp"
	folder := Disk(dir)
	file, err := folder.Create(name)
	if err != nil {
		return err
	}
	_, err = file.Write(make([]byte, 4096))
	return cmp.Or(err, file.Sync(), file.Close(), folder.Remove(name))
}

// Disk returns a folder of the operating system.
func Disk(dir string) Folder { return &disk{dir: dir} }

type disk struct {
	dir    string
	lock   io.Closer
	locked fs.FileInfo // the folder that the lock is on

	parentSynced atomic.Bool
}

func (d *disk) Path(name string) string                 { return filepath.Join(d.dir, name) }
func (d *disk) Open(name string) (io.ReadCloser, error) { return os.Open(d.Path(name)) }
func (d *disk) Remove(name string) error                { return os.Remove(d.Path(name)) }

// Sync syncs the parent too, the first time. On FAT, Linux counts the entries of a folder that was made
// since the mount as its parent's, until the parent is synced. Syncing only the folder leaves them in RAM.
func (d *disk) Sync() error {
	if !d.parentSynced.Load() {
		_ = syncDir(d.dir + "/..") // we may have no right to open it
		d.parentSynced.Store(true)
	}
	return syncDir(d.dir)
}

func (d *disk) List() ([]string, error) {
	dir, err := os.Open(d.dir)
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	names, err := dir.Readdirnames(0)
	slices.Sort(names)
	return names, err
}

func (d *disk) Stat(name string) (FileStats, error) {
	info, err := os.Stat(d.Path(name))
	if err != nil {
		return FileStats{}, err
	}
	return FileStats{info.Size(), info.ModTime().UnixNano()}, nil
}

func (d *disk) Create(name string) (File, error) {
	if err := makeDir(d.dir); err != nil {
		return nil, err
	}
	return os.OpenFile(d.Path(name), os.O_WRONLY|os.O_CREATE|os.O_TRUNC|os.O_APPEND, 0o644)
}

// Rename syncs the file as well as the folder. On FAT, its new entry has no size and no first cluster
// until then, and syncing the folder does not write them.
func (d *disk) Rename(from, to string) error {
	if err := os.Rename(d.Path(from), d.Path(to)); err != nil {
		return err
	}
	file, err := os.OpenFile(d.Path(to), openToSync, 0)
	if err != nil {
		return err
	}
	return cmp.Or(file.Sync(), file.Close(), d.Sync())
}

func (d *disk) Lock() error {
	if err := makeDir(d.dir); err != nil {
		return err
	}
	folder, err := os.Stat(d.dir)
	if err != nil || d.locked != nil && os.SameFile(folder, d.locked) {
		return err
	}
	held, err := lock(d.dir)
	if err != nil {
		return fmt.Errorf("data folder %s: %w", d.dir, err)
	}
	d.Unlock()
	d.lock, d.locked = held, folder
	d.parentSynced.Store(false)
	return nil
}

func (d *disk) Unlock() {
	if d.lock != nil {
		d.lock.Close()
	}
	d.lock, d.locked = nil, nil
}

// makeDir is like os.MkdirAll, but the new folders also survive a power cut.
func makeDir(dir string) error {
	parent := filepath.Dir(filepath.Clean(dir))
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return err
	}
	if err := makeDir(parent); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return syncDir(parent)
}
