package display

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	fbioGetVScreenInfo = 0x4600
	fbioPutVScreenInfo = 0x4601
	fbioGetFScreenInfo = 0x4602
	fbioGetConsoleMap  = 0x460f
	fbioBlank          = 0x4611
	fbBlankPowerDown   = 4
)

type kernelFbdev struct{ *deviceFile }

func (d kernelFbdev) info() (fix fixScreenInfo, v varScreenInfo, err error) {
	err = ioctl(d.File, fbioGetFScreenInfo, unsafe.Pointer(&fix))
	if err == nil {
		err = ioctl(d.File, fbioGetVScreenInfo, unsafe.Pointer(&v))
	}
	return fix, v, err
}

func (d kernelFbdev) setMode(v varScreenInfo) error {
	return ioctl(d.File, fbioPutVScreenInfo, unsafe.Pointer(&v))
}

func (d kernelFbdev) blank(off bool) {
	level := 0
	if off {
		level = fbBlankPowerDown
	}
	_ = unix.IoctlSetInt(int(d.Fd()), fbioBlank, level) // many drivers cannot
}

func (d kernelFbdev) Close() error {
	if d.writable() {
		_ = d.Sync() // sends an SPI panel its last frame; other drivers refuse
	}
	return d.deviceFile.Close()
}
