package records

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
)

// ErrBusy means that another program has the folder.
var ErrBusy = errors.New("another program is using it")

// Folder is how a [DB] reaches its files. [Disk] is the real one, and the tests have one in RAM
// that can fail. Methods may be called from several goroutines, apart from Lock and Unlock.
type Folder interface {
	// Path returns the name of a file for a message.
	Path(name string) string
	// List returns the names of the files, in order. It leaves out folders and devices.
	List() ([]string, error)
	Stat(name string) (FileStats, error)
	Open(name string) (io.ReadCloser, error)

	// Create makes an empty file, and the folder too if that is missing.
	Create(name string) (File, error)
	// Rename returns once the new name is on the disk.
	Rename(from, to string) error
	Remove(name string) error
	// Sync returns once the names of the files are on the disk.
	Sync() error

	// Lock makes the folder if it is missing, and locks it. It returns ErrBusy if another program has
	// the lock. It is called before each save, because a mount may have replaced the folder.
	// If so, it returns the earlier folder, this once.
	Lock() (hidden fs.FS, err error)
	Unlock()
}

// File is a file that is being written. Write appends to it.
type File interface {
	io.WriteCloser
	Sync() error
}

// FileStats change when a file does.
type FileStats struct {
	Size     int64
	Modified int64 // in nanoseconds
}

// createWith makes a file that starts with some text. If that fails, it leaves no file behind.
func createWith(folder Folder, name string, text []byte) (File, error) {
	file, err := folder.Create(name)
	if err != nil {
		return nil, err
	}
	if _, err := file.Write(text); err != nil {
		file.Close()
		_ = folder.Remove(name) // the first error says more
		return nil, err
	}
	return file, nil
}

// WriteFile returns once a new file is on the disk.
func WriteFile(folder Folder, name string, text []byte) error {
	return writeFileWith(folder, name, writing(text))
}

func writing(text []byte) func(io.Writer) error {
	return func(file io.Writer) error {
		_, err := file.Write(text)
		return err
	}
}

// writeFileWith is like WriteFile, for a text that is written in parts. If that fails, it leaves no file behind.
func writeFileWith(folder Folder, name string, write func(io.Writer) error) error {
	file, err := folder.Create(name)
	if err != nil {
		return err
	}
	err = write(file)
	if err == nil {
		err = syncNewFile(folder, file)
	}
	err = cmp.Or(err, file.Close())
	if err != nil {
		_ = folder.Remove(name) // the first error says more
	}
	return err
}

// ReplaceFile is like WriteFile, for a file that other programs know by its name.
func ReplaceFile(folder Folder, name string, text []byte) error {
	return replaceFileWith(folder, name, writing(text))
}

func replaceFileWith(folder Folder, name string, write func(io.Writer) error) error {
	draft := name + ".tmp"
	if err := writeFileWith(folder, draft, write); err != nil {
		return err
	}
	err := folder.Rename(draft, name)
	if err != nil {
		_ = folder.Remove(draft) // the first error says more
	}
	return err
}

// syncNewFile syncs the folder first. On FAT, that marks the file's clusters as used before its entry
// points to them. In the other order, a power cut could leave them free for the next file.
func syncNewFile(folder Folder, file File) error {
	if err := folder.Sync(); err != nil {
		return err
	}
	return file.Sync()
}

// TrySaving writes a small file in a folder, waits until it is on the disk, and removes it.
func TrySaving(folder Folder) error {
	const name = "glowpop-check.tmp"
	err := WriteFile(folder, name, make([]byte, 4096))
	return cmp.Or(err, folder.Remove(name))
}
