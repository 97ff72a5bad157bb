package display

import (
	"errors"
	"fmt"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	fbioGetVScreenInfo = 0x4600
	fbioGetFScreenInfo = 0x4602
	fbioBlank          = 0x4611
	fbBlankPowerDown   = 4
)

// OpenDevice opens a framebuffer device, with os.O_RDWR or os.O_RDONLY as the flag. A mode that
// is not nil replaces what the driver reports. Opening changes nothing on the panel.
func OpenDevice(path string, flag int, mode *Mode) (*Framebuffer, error) {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return nil, err
	}
	fb, err := attach(&kernelFbdev{File: file, writable: flag&os.O_RDWR != 0}, mode)
	if err != nil {
		file.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return fb, nil
}

type kernelFbdev struct {
	*os.File
	writable bool
	mapped   []byte
}

func (d *kernelFbdev) info() (fix fixScreenInfo, v varScreenInfo, err error) {
	if err = ioctl(d.File, fbioGetFScreenInfo, unsafe.Pointer(&fix)); err == nil {
		err = ioctl(d.File, fbioGetVScreenInfo, unsafe.Pointer(&v))
	}
	return fix, v, err
}

func (d *kernelFbdev) mmap(length int) (mapped []byte, err error) {
	protection := unix.PROT_READ
	if d.writable {
		protection |= unix.PROT_WRITE
	}
	d.mapped, err = unix.Mmap(int(d.Fd()), 0, length, protection, unix.MAP_SHARED)
	return d.mapped, err
}

func (d *kernelFbdev) blank(off bool) {
	level := 0
	if off {
		level = fbBlankPowerDown
	}
	_ = unix.IoctlSetInt(int(d.Fd()), fbioBlank, level) // many drivers cannot
}

func (d *kernelFbdev) Close() (err error) {
	if d.writable {
		_ = d.Sync() // sends an SPI panel its last frame; other drivers refuse
	}
	if d.mapped != nil {
		err = unix.Munmap(d.mapped)
		d.mapped = nil
	}
	return errors.Join(err, d.File.Close())
}

func ioctl(file *os.File, request uintptr, arg unsafe.Pointer) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, file.Fd(), request, uintptr(arg)); errno != 0 {
		return errno
	}
	return nil
}
