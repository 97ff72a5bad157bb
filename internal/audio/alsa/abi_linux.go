package alsa

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// These follow <sound/asound.h>. Go's int and uint are as wide as C's long.

type interval struct {
	min, max uint32
	flags    uint32
}

type hwParams struct {
	flags     uint32
	masks     [8][8]uint32
	intervals [21]interval
	rmask     uint32 // which of them the kernel is to narrow
	_         [5]uint32
	fifoSize  uint
	_         [64]byte
}

// Indexes of masks, and a value of the first.
const (
	maskAccess = 0
	maskFormat = 1

	accessInterleaved = 3
)

// Indexes of intervals.
const (
	paramChannels   = 2
	paramRate       = 3
	paramPeriodSize = 5
	paramPeriods    = 7
	paramBufferSize = 9
)

type swParams struct {
	_              int32
	periodStep     uint32
	_              uint32
	availMin       uint
	_              uint
	startThreshold uint
	stopThreshold  uint
	_              [3]uint
	_              [64]byte
}

type pcmInfo struct {
	device uint32
	_      [3]uint32
	id     [64]byte
	name   [80]byte
	_      [44]byte
	free   uint32 // how many more programs can open it
	_      [80]byte
}

type cardInfo struct {
	_    [8]byte
	id   [16]byte
	_    [16]byte
	name [32]byte
	_    [304]byte
}

type elemID struct {
	number uint32
	iface  int32
	device uint32
	_      uint32
	name   [44]byte
	_      uint32
}

type elemList struct {
	_                  uint32
	space, used, count uint32
	ids                *elemID
	_                  [50]byte
}

type elemInfo struct {
	id     elemID
	kind   int32
	access uint32
	count  uint32
	_      int32
	limits [128 / unsafe.Sizeof(0)]int // the least value, then the greatest
	_      [64]byte
}

// elemItem takes the place of elemInfo.limits, for an enumerated control.
type elemItem struct {
	count, asked uint32
	name         [64]byte
}

func (i *elemInfo) item() *elemItem { return (*elemItem)(unsafe.Pointer(&i.limits)) }

type elemValue struct {
	id     elemID
	_      [elemValueGap]byte
	values [128]int
	_      [128]byte
}

// items takes the place of values, for an enumerated control.
func (v *elemValue) items() *[128]uint32 { return (*[128]uint32)(unsafe.Pointer(&v.values)) }

type elemScale struct {
	number, length uint32
	words          [128]int32
}

const (
	ifaceMixer = 2
	ifacePCM   = 3

	accessReadWrite = 3
	accessScale     = 1 << 4
	accessInactive  = 1 << 8
)

// A request holds its direction, the size of its argument, a letter and a number.
const (
	read, readWrite = 2 << 30, 3 << 30

	pcmRefine    = readWrite | unsafe.Sizeof(hwParams{})<<16 | 'A'<<8 | 0x10
	pcmHWParams  = readWrite | unsafe.Sizeof(hwParams{})<<16 | 'A'<<8 | 0x11
	pcmSWParams  = readWrite | unsafe.Sizeof(swParams{})<<16 | 'A'<<8 | 0x13
	pcmPrepare   = 'A'<<8 | 0x40
	ctlCardInfo  = read | unsafe.Sizeof(cardInfo{})<<16 | 'U'<<8 | 0x01
	ctlElemList  = readWrite | unsafe.Sizeof(elemList{})<<16 | 'U'<<8 | 0x10
	ctlElemInfo  = readWrite | unsafe.Sizeof(elemInfo{})<<16 | 'U'<<8 | 0x11
	ctlElemRead  = readWrite | unsafe.Sizeof(elemValue{})<<16 | 'U'<<8 | 0x12
	ctlElemWrite = readWrite | unsafe.Sizeof(elemValue{})<<16 | 'U'<<8 | 0x13
	ctlScaleRead = readWrite | unsafe.Offsetof(elemScale{}.words)<<16 | 'U'<<8 | 0x1a
	ctlPCMInfo   = readWrite | unsafe.Sizeof(pcmInfo{})<<16 | 'U'<<8 | 0x31
)

// descriptor is an open device. It is no os.File, since Go's poller would be woken by each period
// that a card plays.
type descriptor int

// open never waits: without O_NONBLOCK, it would until a busy card was free.
func open(path string, flag int) (descriptor, error) {
	fd, err := unix.Open(path, flag|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	return descriptor(fd), err
}

func (d descriptor) ioctl(request uintptr, argument unsafe.Pointer) error {
	for {
		_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(d), request, uintptr(argument))
		if errno == 0 {
			return nil
		}
		if errno != unix.EINTR {
			return errno
		}
	}
}

func (d descriptor) close() error { return unix.Close(int(d)) }
