//go:build unix

package records

import (
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// openToSync needs no right to write, which a file from a backup may not give.
const openToSync = os.O_RDONLY

// lock locks the folder itself, which works on a read-only disk, and leaves nothing stale behind.
func lock(dir string) (io.Closer, error) {
	folder, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	// Any other error means that the file system has no locks, which is no reason not to save.
	if unix.Flock(int(folder.Fd()), unix.LOCK_EX|unix.LOCK_NB) == unix.EWOULDBLOCK {
		folder.Close()
		return nil, ErrBusy
	}
	return folder, nil
}

func syncDir(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	// Some network and FUSE file systems have no such operation.
	if err := unix.Fsync(int(folder.Fd())); err != nil && err != unix.EINVAL && err != unix.ENOTSUP {
		return &os.PathError{Op: "sync", Path: dir, Err: err}
	}
	return nil
}
