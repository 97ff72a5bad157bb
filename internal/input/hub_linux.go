package input

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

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

// Open opens and describes an event device.
func Open(path string) (*touch.Device, Device, error) {
	source, err := touch.Open(path)
	if err != nil {
		return nil, Device{}, err
	}
	return source, Device{path, source.Info(), source.Details()}, nil
}

// IsGrabbed reports whether another program keeps a device's events for itself. The only way to ask is to grab it for a moment.
func IsGrabbed(path string) bool {
	source, err := touch.Open(path)
	if err != nil {
		return false
	}
	defer source.Close()
	return errors.Is(source.Grab(true), unix.EBUSY)
}

// Use says what a device is read for. The zero value is for nothing.
type Use struct {
	Touches  bool
	Controls bool // keys, sticks and mouse movements
	Grab     bool // its events are kept from everything else
}

// Hub reads every device that is wanted, as they come and go.
type Hub struct {
	Send func(Event)
	Warn func(error)
	// Want says what to use a device for.
	Want func(Device) Use
	// Others is the number of other sources of input, which are counted among the Devices.
	Others int
	// Recorder, if not nil, keeps the raw touches of the touchscreens that are used.
	Recorder *Recorder

	mu      sync.Mutex
	watcher *os.File
	open    map[string]*opened
	lastID  int
	closed  bool
	warned  bool

	away   atomic.Bool
	copies atomic.Int32 // how many of the open devices are calibrated copies
}

type opened struct {
	Device
	use     Use
	source  *touch.Device
	grabbed bool
	warned  bool // that it could not be grabbed
}

// Start opens the devices there are, and watches for more.
func (h *Hub) Start() {
	h.open = map[string]*opened{}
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

// watch is called before each scan, so that no device is missed. The folder exists only while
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
		if err := h.add(path); errors.Is(err, fs.ErrPermission) { // any other error means that the device has gone
			denied = err
		}
	}
	h.updateGrabs()
	var players Players
	for _, d := range h.open {
		players.Add(d.Device, d.use.Touches)
	}
	count := players.Count() + h.Others
	if denied != nil && count == 0 && !h.warned {
		h.warned = true
		h.Warn(fmt.Errorf("%w; %s", denied, JoinGroup("input")))
	}
	h.Send(Devices(count))
	if players.AllResistive() {
		h.Send(Resistive{})
	}
}

// add starts reading a device, if it is wanted.
func (h *Hub) add(path string) error {
	source, device, err := Open(path)
	if err != nil {
		return err
	}
	d := &opened{Device: device, use: h.Want(device), source: source}
	if !d.use.Touches && !d.use.Controls {
		return source.Close()
	}
	h.open[path] = d
	h.lastID++
	h.countCopy(d, +1)
	go h.read(d, h.lastID)
	return nil
}

func (h *Hub) countCopy(d *opened, change int32) {
	if d.use.Touches && d.IsCopy() {
		h.copies.Add(change)
	}
}

func (h *Hub) read(d *opened, id int) {
	reader := Reader{ID: id, Send: func(e Event) { h.pass(d, e) }, Repeat: true}
	if d.use.Touches {
		reader.Recorder = h.Recorder
	}
	err := reader.Pump(d.source)
	d.source.Close()
	h.mu.Lock()
	delete(h.open, d.Path)
	h.countCopy(d, -1)
	h.mu.Unlock()
	// A new device may have taken the same path already. After any other error, opening the
	// device again at once might never end.
	if errors.Is(err, unix.ENODEV) {
		h.scan()
	} else if !errors.Is(err, os.ErrClosed) {
		h.Warn(fmt.Errorf("%s is no longer read: %w", d.Path, err))
	}
}

// pass forwards a device's event, if it is meant for the game.
func (h *Hub) pass(d *opened, event Event) {
	switch e := event.(type) {
	case Touch:
		e.Copied = !e.Calibrated && h.copies.Load() > 0
		if d.use.Touches {
			h.Send(e)
		}
	case Key:
		// What is typed on another terminal, Alt-F4 too, is for that terminal. Who handles the
		// power key is asked at each press, since a daemon may start after the game.
		if d.use.Controls && !h.away.Load() && (e != Power || PowerKeyHandler(os.DirFS("/"), d.Path) == "") {
			h.Send(e)
		}
	case KeyLift:
		if d.use.Controls && !h.away.Load() {
			h.Send(e)
		}
	default:
		if d.use.Controls {
			h.Send(e)
		}
	}
}

// updateGrabs leaves a panel free while it has a calibrated copy, because ts_uinput must read it to make that copy.
func (h *Hub) updateGrabs() {
	for _, d := range h.open {
		feedsCopy := d.use.Touches && !d.IsCopy() && h.copies.Load() > 0
		wanted := d.use.Grab && !h.away.Load() && !feedsCopy
		if wanted == d.grabbed {
			continue
		}
		err := d.source.Grab(wanted)
		d.grabbed = wanted && err == nil
		if errors.Is(err, unix.EBUSY) && d.use.Touches && !d.warned {
			d.warned = true
			h.Warn(fmt.Errorf("another program has grabbed the touchscreen %s; stop it, or no touches will arrive", d.Path))
		}
	}
}

// SetAway lends the grabbed devices to another terminal, or takes them back.
func (h *Hub) SetAway(away bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.away.Store(away)
	h.updateGrabs()
}

// Close closes every device.
func (h *Hub) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	h.watcher.Close()
	for _, device := range h.open {
		device.source.Close()
	}
}
