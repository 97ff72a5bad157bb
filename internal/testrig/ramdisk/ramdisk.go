// Package ramdisk is a data folder in RAM, whose operations can fail and whose power can be cut.
package ramdisk

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing/fstest"

	"glowpop/internal/records"
)

// Folder implements records.Folder.
type Folder struct {
	// Before, if set, is called before each operation that writes: "create", "write", "sync",
	// "rename", "remove" or "sync-folder". If it returns an error, the operation fails.
	Before func(operation, name string) error

	mu            sync.Mutex
	files, synced map[string]*file
	clock         int64
	wear          Wear
	hidden        fs.FS // by Mount
}

// Wear counts what has been asked of the card.
type Wear struct{ Syncs, Bytes int }

type file struct {
	folder   *Folder
	name     string
	text     []byte
	synced   int // bytes
	modified int64
}

// New returns a folder with some files, by name. They are on the disk.
func New(files map[string]string) *Folder {
	f := &Folder{files: map[string]*file{}}
	f.CopyIn(files)
	f.synced = maps.Clone(f.files)
	return f
}

// CopyIn writes files as cp does, and syncs them. One that exists is written over in place.
func (f *Folder) CopyIn(files map[string]string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for name, text := range files {
		if f.files[name] == nil {
			f.files[name] = &file{folder: f, name: name}
		}
		f.clock++
		target := f.files[name]
		target.text, target.synced, target.modified = []byte(text), len(text), f.clock
		if f.synced != nil {
			f.synced[name] = target
		}
	}
}

// Mount hides every file behind those of another card.
func (f *Folder) Mount(files map[string]string) {
	hidden := fstest.MapFS{}
	for name, text := range f.Files() {
		hidden[name] = &fstest.MapFile{Data: []byte(text)}
	}
	f.mu.Lock()
	f.hidden = hidden
	f.files, f.synced = map[string]*file{}, map[string]*file{}
	f.mu.Unlock()
	f.CopyIn(files)
}

// Files returns a backup, which is also what a killed program leaves.
func (f *Folder) Files() map[string]string {
	f.mu.Lock()
	defer f.mu.Unlock()
	texts := map[string]string{}
	for name, file := range f.files {
		texts[name] = string(file.text)
	}
	return texts
}

// AfterPowerCut returns what might be on the card if the power went now. Each name and each byte
// that has not been synced may or may not be there.
func (f *Folder) AfterPowerCut(random *rand.Rand) map[string]string {
	f.mu.Lock()
	defer f.mu.Unlock()
	all, texts := maps.Clone(f.synced), map[string]string{}
	maps.Copy(all, f.files)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		file := all[name]
		if f.files[name] == f.synced[name] || random.IntN(2) == 0 {
			texts[name] = string(file.text[:file.synced+random.IntN(len(file.text)-file.synced+1)])
		}
	}
	return texts
}

// Writes counts the operations that have changed or synced the folder.
func (f *Folder) Writes() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return int(f.clock)
}

// TakeWear returns the wear since the last call.
func (f *Folder) TakeWear() (wear Wear) {
	f.mu.Lock()
	defer f.mu.Unlock()
	wear, f.wear = f.wear, Wear{}
	return wear
}

// do calls change unless Before refuses the operation.
func (f *Folder) do(operation, name string, change func()) error {
	if f.Before != nil {
		if err := f.Before(operation, name); err != nil {
			return &fs.PathError{Op: operation, Path: name, Err: err}
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.clock++
	change()
	return nil
}

func (f *Folder) Path(name string) string { return name }
func (f *Folder) Unlock()                 {}

func (f *Folder) Lock() (hidden fs.FS, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	hidden, f.hidden = f.hidden, nil
	return hidden, nil
}

func (f *Folder) List() ([]string, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Sorted(maps.Keys(f.files)), nil
}

func (f *Folder) Stat(name string) (records.FileStats, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if file := f.files[name]; file != nil {
		return records.FileStats{Size: int64(len(file.text)), Modified: file.modified}, nil
	}
	return records.FileStats{}, fs.ErrNotExist
}

func (f *Folder) Open(name string) (io.ReadCloser, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if file := f.files[name]; file != nil {
		return io.NopCloser(bytes.NewReader(file.text)), nil
	}
	return nil, fs.ErrNotExist
}

func (f *Folder) Create(name string) (records.File, error) {
	created := &file{folder: f, name: name}
	return created, f.do("create", name, func() { f.files[name] = created })
}

func (f *Folder) Rename(from, to string) error {
	return f.do("rename", from, func() {
		f.files[to] = f.files[from]
		delete(f.files, from)
		f.synced, f.wear.Syncs = maps.Clone(f.files), f.wear.Syncs+2
	})
}

func (f *Folder) Remove(name string) error {
	return f.do("remove", name, func() { delete(f.files, name) })
}

func (f *Folder) Sync() error {
	return f.do("sync-folder", "", func() { f.synced, f.wear.Syncs = maps.Clone(f.files), f.wear.Syncs+1 })
}

func (f *file) Close() error { return nil }

func (f *file) Write(text []byte) (n int, err error) {
	err = f.folder.do("write", f.name, func() {
		f.text, f.modified, n = append(f.text, text...), f.folder.clock, len(text)
		f.folder.wear.Bytes += n
	})
	return n, err
}

func (f *file) Sync() error {
	return f.folder.do("sync", f.name, func() { f.synced, f.folder.wear.Syncs = len(f.text), f.folder.wear.Syncs+1 })
}
