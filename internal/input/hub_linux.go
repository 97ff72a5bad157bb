package input

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/sys/unix"

	"glowpop/touch"
)

const deviceDir = "/dev/input"

// DevicePaths lists the kernel's event devices. Systems with a bare mdev keep them in /dev.
func DevicePaths() []string {
	paths, _ := filepath.Glob(deviceDir + "/event*")
	if len(paths) == 0 {
		paths, _ = filepath.Glob("/dev/event*")
	}
	return paths
}

// Hub reads every device that is wanted, as they come and go.
type Hub struct {
	Send func(Event)
	Warn func(error)
	// Want says whether to read a device.
	Want func(touch.Info) bool
	// Grab, if not nil, says whether to keep a device's events from everything else.
	Grab func(touch.Info) bool
	// Others is how many sources of input there are besides, to count among the Devices.
	Others int

	mu      sync.Mutex
	watcher *os.File
	open    map[string]*touch.Device
	opened  int
	away    bool
	closed  bool
	warned  bool
}

// Start opens the devices there are, and watches for more.
func (h *Hub) Start() {
	h.open = map[string]*touch.Device{}
	fd, err := unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
	if err != nil {
		h.Warn(fmt.Errorf("cannot watch for new devices (inotify: %w); restart after plugging one in", err))
		h.scan()
		return
	}
	h.watcher = os.NewFile(uintptr(fd), "inotify")
	h.watch(fd)
	go func() {
		// What changed does not matter: a scan is cheap, and cannot get out of step.
		for changes := make([]byte, 4096); ; h.watch(fd) {
			if _, err := h.watcher.Read(changes); err != nil {
				return
			}
		}
	}()
}

// watch comes before each scan, so that no device slips in between. The folder exists only while
// it has devices, and udev sets a device's permissions some time after it appears.
func (h *Hub) watch(fd int) {
	h.mu.Lock()
	if !h.closed {
		_, _ = unix.InotifyAddWatch(fd, filepath.Dir(deviceDir), unix.IN_CREATE)
		_, _ = unix.InotifyAddWatch(fd, deviceDir, unix.IN_CREATE|unix.IN_ATTRIB)
	}
	h.mu.Unlock()
	h.scan()
}

func (h *Hub) scan() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return
	}
	var denied error
	for _, path := range DevicePaths() {
		if h.open[path] != nil {
			continue
		}
		device, err := touch.Open(path)
		switch {
		case errors.Is(err, fs.ErrPermission):
			denied = err
		case err != nil: // it has gone again already
		case !h.Want(device.Info()):
			device.Close()
		default:
			h.open[path] = device
			h.opened++
			h.grab(device)
			go h.read(path, device, h.opened)
		}
	}
	if denied != nil && len(h.open)+h.Others == 0 && !h.warned {
		h.warned = true
		h.Warn(fmt.Errorf("%w; %s", denied, JoinGroup("input")))
	}
	h.Send(Devices(len(h.open) + h.Others))
}

func (h *Hub) read(path string, device *touch.Device, id int) {
	err := Pump(device, id, h.Send)
	device.Close()
	h.mu.Lock()
	delete(h.open, path)
	h.mu.Unlock()
	// Its successor may have taken the same path already. After any other error, opening the
	// device again at once might never end.
	if errors.Is(err, unix.ENODEV) {
		h.scan()
	} else if !errors.Is(err, os.ErrClosed) {
		h.Warn(fmt.Errorf("%s is no longer read: %w", path, err))
	}
}

func (h *Hub) grab(device *touch.Device) {
	if h.Grab != nil && h.Grab(device.Info()) {
		_ = device.Grab(!h.away) // if another program has it, nothing reaches the shell either
	}
}

// SetAway lends the grabbed devices to another terminal, or takes them back.
func (h *Hub) SetAway(away bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.away = away
	for _, device := range h.open {
		h.grab(device)
	}
}

// Close lets go of every device.
func (h *Hub) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	h.watcher.Close()
	for _, device := range h.open {
		device.Close()
	}
}
