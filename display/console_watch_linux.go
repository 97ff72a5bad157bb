package display

import (
	"os"

	"golang.org/x/sys/unix"
)

// watchTerminals calls switched, on another goroutine, at first and whenever another terminal is shown. It does nothing
// on a system with no sysfs. Once stop has returned, there are no more calls.
func watchTerminals(switched func()) (stop func()) {
	active, err := os.Open("/sys/class/tty/tty0/active")
	if err != nil {
		return func() {}
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		conn, _ := active.SyscallConn() // it fails only for a nil file
		// Go's poller calls this each time that the kernel announces a change, until the file is closed.
		_ = conn.Read(func(fd uintptr) (done bool) {
			_, _ = unix.Pread(int(fd), make([]byte, 16), 0) // sysfs needs a read after each change
			switched()
			return false
		})
	}()
	return func() {
		active.Close()
		<-ended
	}
}
