//go:build !js

package records

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"
)

// Disk returns a folder of the operating system.
func Disk(dir string) Folder { return &disk{dir: dir} }

type disk struct {
	dir    string
	lock   io.Closer
	locked *heldFolder // the folder that the lock is on

	parentSynced atomic.Bool
}

// heldFolder can be read even after a mount has hidden it. It has two functions of an os.Root, because
// the whole of that type would make every program larger.
type heldFolder struct {
	open  func(name string) (*os.File, error)
	close func() error
	info  fs.FileInfo
}

func hold(dir string) (*heldFolder, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(dir)
	return &heldFolder{root.Open, root.Close, info}, err
}

func (f *heldFolder) Open(name string) (fs.File, error) { return f.open(name) }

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

func (d *disk) List() (names []string, err error) {
	entries, err := os.ReadDir(d.dir)
	for _, entry := range entries {
		if entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func (d *disk) Stat(name string) (FileStats, error) {
	info, err := os.Stat(d.Path(name))
	if err != nil {
		return FileStats{}, err
	}
	modified := info.ModTime()
	if modified.Nanosecond() == 0 { // FAT keeps only even seconds, and an old kernel rounds only when it writes them
		modified = modified.Truncate(2 * time.Second)
	}
	return FileStats{info.Size(), modified.UnixNano()}, nil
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

func (d *disk) Lock() (hidden fs.FS, err error) {
	if err := makeDir(d.dir); err != nil {
		return nil, err
	}
	if d.isLocked() {
		return nil, nil
	}
	held, err := lock(d.dir)
	if err != nil {
		return nil, fmt.Errorf("data folder %s: %w", d.dir, err)
	}
	folder, err := hold(d.dir)
	if err != nil {
		held.Close()
		return nil, err
	}
	if d.locked != nil {
		d.lock.Close()
		hidden = d.locked // the garbage collector closes it
	}
	d.lock, d.locked = held, folder
	d.parentSynced.Store(false)
	return hidden, nil
}

func (d *disk) isLocked() bool {
	if d.locked == nil {
		return false
	}
	now, err := os.Stat(d.dir)
	return err == nil && os.SameFile(d.locked.info, now)
}

func (d *disk) Unlock() {
	if d.locked != nil {
		d.lock.Close()
		d.locked.close()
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
