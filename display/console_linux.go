package display

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	kdSetMode  = 0x4b3a
	kdGetMode  = 0x4b3b
	kdText     = 0
	kdGraphics = 1

	vtSetMode  = 0x5602
	vtGetState = 0x5603
	vtRelDisp  = 0x5605
	vtActivate = 0x5606
	vtProcess  = 1
	vtAckAcq   = 2
)

// vtMode is the kernel's vt_mode. Its zero value lets the kernel switch terminals unasked.
type vtMode struct {
	mode, _             uint8
	release, acquire, _ int16
}

// Console is a virtual terminal, whose cursor and login prompt would draw over the picture.
// One comes from [OpenConsole].
type Console struct {
	tty          *os.File
	signals      chan os.Signal
	done         chan struct{}
	before       int // the terminal that showed before this one was taken, if it was another
	stopWatching func()
}

// OpenConsole opens a virtual terminal, or the one now showing if path is "". Many boards have
// none, and most users may not open one, so a program should carry on if this fails.
func OpenConsole(path string) (*Console, error) {
	if path != "" {
		return openTerminal(path)
	}
	var err error
	// Without privileges, only a terminal of the user's own will open.
	for _, path := range []string{"/dev/tty", "/dev/tty0"} {
		var c *Console
		c, err = openTerminal(path)
		if err == nil {
			return c, nil
		}
	}
	return nil, err
}

func openTerminal(path string) (*Console, error) {
	tty, err := os.OpenFile(path, os.O_WRONLY|unix.O_NOCTTY, 0)
	if err != nil {
		return nil, err
	}
	c := &Console{tty: tty}
	if c.showing() == 0 {
		tty.Close()
		return nil, fmt.Errorf("%s is not a virtual terminal", path)
	}
	return c, nil
}

// showing returns the number of the terminal on show, or 0 if that cannot be asked.
func (c *Console) showing() int {
	var state [3]uint16
	_ = ioctl(c.tty, vtGetState, unsafe.Pointer(&state))
	return int(state[0])
}

// own returns the console's number, which is the minor number of its device.
func (c *Console) own() int {
	device, _ := unix.IoctlGetUint32(int(c.tty.Fd()), unix.TIOCGDEV)
	return int(device & 0xff)
}

// InGraphics reports whether a program has the console, or died without giving it back.
func (c *Console) InGraphics() bool {
	mode, err := unix.IoctlGetUint32(int(c.tty.Fd()), kdGetMode)
	return err == nil && mode == kdGraphics
}

// Borrow shows the console, and stops it from drawing, until Close. When the user switches to another
// terminal, visible(false) is called, and the switch waits until it returns; visible(true) is
// called on the way back. Both calls come from another goroutine, and Close waits for them.
// A nil visible is not called. A console can be borrowed only once.
//
// A boot splash may share the terminal. When it ends, it sets text mode and shows another terminal.
// The console is then taken again, and visible(true) is called.
func (c *Console) Borrow(visible func(bool)) error {
	if c.tty == nil || c.signals != nil {
		return errors.New("a console must come from OpenConsole, and can be borrowed only once")
	}
	if visible == nil {
		visible = func(bool) {}
	}
	if err := c.set(kdSetMode, kdGraphics); err != nil {
		return fmt.Errorf("%s: %w", c.tty.Name(), err)
	}
	c.signals, c.done = make(chan os.Signal, 2), make(chan struct{})
	signal.Notify(c.signals, unix.SIGUSR1, unix.SIGUSR2)
	go c.answerSwitches(visible)
	err := c.show()
	c.stopWatching = watchTerminals(c.takeBack)
	return err
}

// takeBack is called after each switch. A user who switches away leaves the console in graphics mode.
func (c *Console) takeBack() {
	if c.InGraphics() {
		return
	}
	time.Sleep(100 * time.Millisecond) // the other program waits until it has seen its own switch
	_ = c.set(kdSetMode, kdGraphics)
	_ = c.show() // both worked in Borrow, and nobody could be told of an error
}

// show switches to the console, and has the kernel ask before each later switch.
func (c *Console) show() error {
	mode := vtMode{mode: vtProcess, release: int16(unix.SIGUSR1), acquire: int16(unix.SIGUSR2)}
	if err := ioctl(c.tty, vtSetMode, unsafe.Pointer(&mode)); err != nil || c.showing() == c.own() {
		return err
	}
	c.before = c.showing()
	return c.Switch(c.own())
}

func (c *Console) answerSwitches(visible func(bool)) {
	defer close(c.done)
	for s := range c.signals {
		if s == unix.SIGUSR1 {
			visible(false)
			_ = c.set(vtRelDisp, 1) // fails only if no switch was asked for
		} else {
			_ = c.set(vtRelDisp, vtAckAcq)
			visible(true)
		}
	}
}

// Switch shows terminal n. It is for a program that has grabbed the keyboard, from which the
// kernel no longer hears Ctrl-Alt-Fn.
func (c *Console) Switch(n int) error { return c.set(vtActivate, n) }

// Reset puts the console in text mode, whoever took it out.
func (c *Console) Reset() error {
	return errors.Join(ioctl(c.tty, vtSetMode, unsafe.Pointer(&vtMode{})), c.set(kdSetMode, kdText))
}

// Close gives the console back, if it was borrowed.
func (c *Console) Close() (err error) {
	if c.signals != nil {
		c.stopWatching()
		err = c.Reset()
		if c.before != 0 && c.showing() == c.own() {
			err = errors.Join(err, c.Switch(c.before))
		}
		signal.Stop(c.signals)
		close(c.signals)
		<-c.done
		c.signals = nil
	}
	return errors.Join(err, c.tty.Close())
}

func (c *Console) set(request uint, value int) error {
	return unix.IoctlSetInt(int(c.tty.Fd()), request, value)
}
