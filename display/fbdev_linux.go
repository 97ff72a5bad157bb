package display

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	fbioGetVScreenInfo = 0x4600
	fbioPutVScreenInfo = 0x4601
	fbioGetFScreenInfo = 0x4602
	fbioPutPalette     = 0x4605
	fbioGetConsoleMap  = 0x460f
	fbioBlank          = 0x4611
	fbioWaitForVSync   = 0x40044620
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

func (d kernelFbdev) setPalette(greys []uint16) {
	colours := struct { // the kernel's fb_cmap
		start, length           uint32
		red, green, blue, alpha *uint16
	}{0, uint32(len(greys)), &greys[0], &greys[0], &greys[0], nil}
	_ = ioctl(d.File, fbioPutPalette, unsafe.Pointer(&colours)) // a driver that refuses has its own greys
}

func (d kernelFbdev) waitForRefresh() error {
	return ioctl(d.File, fbioWaitForVSync, unsafe.Pointer(new(uint32)))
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
