package touch

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"

	"glowpop/touch/ev"
)

const (
	uiDevCreate  = 0x5501
	uiSetEvBit   = 0x40045564
	uiSetKeyBit  = 0x40045565
	uiSetRelBit  = 0x40045566
	uiSetAbsBit  = 0x40045567
	uiSetSndBit  = 0x4004556a
	uiSetPropBit = 0x4004556e
	uiSetPhys    = 0x4000556c | unsafe.Sizeof(uintptr(0))<<16 // its size is that of a pointer
)

const axisCount = 64 // ABS_CNT

// userDev is the kernel's uinput_user_dev. Linux 3.4 knows no other way to describe a device.
type userDev struct {
	name     [80]byte
	id       inputID
	_        uint32
	max, min [axisCount]int32
	_        [2][axisCount]int32
}

// Uinput is a device that the kernel presents as real, and whose events come from Write.
type Uinput struct{ file *os.File }

// NewUinput makes a device as described.
func NewUinput(info Info) (*Uinput, error) { return NewUinputWith(info, Details{}) }

// NewUinputWith makes a device that has details too. A bus of 0 means BUS_VIRTUAL.
func NewUinputWith(info Info, details Details) (*Uinput, error) {
	description := userDev{id: inputID{bus: cmp.Or(details.Bus, unix.BUS_VIRTUAL)}}
	copy(description.name[:len(description.name)-1], info.Name)
	for code, axis := range info.Axes {
		if code >= axisCount {
			return nil, fmt.Errorf("making a uinput device: there is no axis %#x; the last is %#x", code, axisCount-1)
		}
		description.min[code], description.max[code] = axis.Min, axis.Max
	}
	file, err := os.OpenFile("/dev/uinput", os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	if err := control(file, func(fd int) error { return create(fd, info, details, description) }); err != nil {
		return nil, errors.Join(fmt.Errorf("making a uinput device: %w", err), file.Close())
	}
	return &Uinput{file}, nil
}

func create(fd int, info Info, details Details, description userDev) (err error) {
	set := func(request uint, values ...uint16) {
		for _, value := range values {
			err = cmp.Or(err, unix.IoctlSetInt(fd, request, int(value)))
		}
	}
	claim := func(kind uint16, request uint, codes []uint16) {
		if len(codes) > 0 {
			set(uiSetEvBit, kind)
			set(request, codes...)
		}
	}
	set(uiSetPropBit, info.Properties...)
	claim(ev.Key, uiSetKeyBit, info.Keys)
	claim(ev.Rel, uiSetRelBit, details.Relative)
	claim(ev.Snd, uiSetSndBit, details.Sounds)
	claim(ev.Abs, uiSetAbsBit, slices.Collect(maps.Keys(info.Axes)))
	if details.Repeats {
		set(uiSetEvBit, evRepeat)
	}
	if details.Phys != "" {
		err = cmp.Or(err, setPhys(fd, details.Phys))
	}
	if err != nil {
		return err
	}
	if _, err := unix.Write(fd, bytesOf([]userDev{description})); err != nil {
		return err
	}
	return unix.IoctlSetInt(fd, uiDevCreate, 0)
}

func setPhys(fd int, phys string) error {
	text, err := unix.BytePtrFromString(phys)
	if err != nil {
		return err
	}
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), uiSetPhys, uintptr(unsafe.Pointer(text))); errno != 0 {
		return errno
	}
	return nil
}

// Write sends events, all at once. The kernel gives them their times.
func (u *Uinput) Write(events ...Event) error {
	raw := make([]inputEvent, len(events))
	for i, e := range events {
		raw[i] = inputEvent{kind: e.Type, code: e.Code, value: e.Value}
	}
	if u == nil {
		return os.ErrInvalid
	}
	_, err := u.file.Write(bytesOf(raw))
	return err
}

// Close unplugs the device.
func (u *Uinput) Close() error {
	if u == nil {
		return os.ErrInvalid
	}
	return u.file.Close()
}
