package platform

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// watchScreen ends the game if the screen's device is removed. That happens during a boot, when the
// real driver replaces the firmware's simple framebuffer. Drawing would go on without an error, and
// nobody would see it. The start-up scripts start the program again, on the new screen.
func (d *Devices) watchScreen(screen *Screen) {
	if screen.opened == nil {
		return
	}
	path := screen.File()
	fd, err := unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
	if err != nil {
		return // the hub has warned of this already
	}
	d.screenWatcher = os.NewFile(uintptr(fd), "inotify")
	// Removing a file changes its number of links, which is one of its attributes.
	_, _ = unix.InotifyAddWatch(fd, path, unix.IN_ATTRIB)
	go func() {
		for changes := make([]byte, 256); ; {
			if now, err := os.Stat(path); os.IsNotExist(err) || err == nil && !os.SameFile(now, screen.opened) {
				d.end(failure{fmt.Errorf("%s has gone, perhaps because another display driver has replaced it; start the program again", path)})
				return
			}
			if _, err := d.screenWatcher.Read(changes); err != nil {
				return
			}
		}
	}()
}
