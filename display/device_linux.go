package display

import (
	"errors"
	"fmt"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// OpenDevice opens a framebuffer device, with os.O_RDWR or os.O_RDONLY as the flag. A mode that
// is not nil replaces what the driver reports. Opening changes nothing on the panel, except that
// with os.O_RDWR it starts a driver whose mode has never been set.
//
// The device may also be a KMS card, such as /dev/dri/card0. Its built-in panel is then used, or
// else its first screen. A path such as /dev/dri/card0:HDMI-A-1 names one screen of a card. A
// mode chooses among that screen's sizes, and its stride is ignored. The picture appears with the
// first frame, and goes at Close. If another program holds the card, the error is a
// syscall.EBUSY; if the card only renders, an [errors.ErrUnsupported]. With os.O_RDONLY, the
// framebuffer holds what the screen shows, and reading it says so if that cannot be had.
func OpenDevice(path string, flag int, mode *Mode) (*Framebuffer, error) {
	if card, connector, ok := splitCard(path); ok {
		return openCard(card, connector, flag, mode)
	}
	file, err := openDeviceFile(path, flag)
	if err != nil {
		return nil, err
	}
	fb, err := attach(kernelFbdev{file}, mode)
	if err != nil {
		file.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return fb, nil
}

// deviceFile is an open device, and all that has been mapped from it.
type deviceFile struct {
	*os.File
	forWriting bool
	mappings   []*mapping
}

func openDeviceFile(path string, flag int) (*deviceFile, error) {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return nil, err
	}
	return &deviceFile{File: file, forWriting: flag&unix.O_ACCMODE != os.O_RDONLY}, nil
}

func (d *deviceFile) writable() bool { return d.forWriting }

// mmap maps part of the device until Close.
func (d *deviceFile) mmap(offset int64, length int) (Memory, error) {
	protection := unix.PROT_READ
	if d.forWriting {
		protection |= unix.PROT_WRITE
	}
	pixels, err := unix.Mmap(int(d.Fd()), offset, length, protection, unix.MAP_SHARED)
	if err != nil {
		return nil, err
	}
	m := &mapping{pixels, d.forWriting}
	d.mappings = append(d.mappings, m)
	return m, nil
}

func (d *deviceFile) Close() (err error) {
	for _, m := range d.mappings {
		err = errors.Join(err, unix.Munmap(m.pixels))
		m.pixels = nil
	}
	d.mappings = nil
	return errors.Join(err, d.File.Close())
}

// ioctl tries again if a signal, such as the Go runtime's own, cuts the call short.
func ioctl(file *os.File, request uintptr, arg unsafe.Pointer) error {
	for {
		_, _, errno := unix.Syscall(unix.SYS_IOCTL, file.Fd(), request, uintptr(arg))
		if errno == 0 {
			return nil
		}
		if errno != unix.EINTR {
			return errno
		}
	}
}
