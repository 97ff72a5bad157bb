package records

import (
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// openToSync asks for the right to write, without which Windows does not sync a file.
const openToSync = os.O_RDWR

func lock(dir string) (io.Closer, error) {
	file, err := os.OpenFile(filepath.Join(dir, "lock"), os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return nil, err
	}
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	if windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, new(windows.Overlapped)) == windows.ERROR_LOCK_VIOLATION {
		file.Close()
		return nil, ErrBusy
	}
	return file, nil
}

// syncDir does nothing, since Windows cannot sync a folder.
func syncDir(string) error { return nil }
