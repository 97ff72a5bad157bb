package touch

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"

	"glowpop/touch/ev"
)

const (
	uiDevCreate  = 0x5501
	uiSetEvBit   = 0x40045564
	uiSetKeyBit  = 0x40045565
	uiSetAbsBit  = 0x40045567
	uiSetPropBit = 0x4004556e
)

// userDev is the kernel's uinput_user_dev. Linux 3.4 knows no other way to describe a device.
type userDev struct {
	name         [80]byte
	bus, _, _, _ uint16
	_            uint32
	max, min     [64]int32
	_            [2][64]int32
}

// Uinput is a device that the kernel presents as real, and whose events come from Write.
type Uinput struct{ file *os.File }

// NewUinput makes a device as described.
func NewUinput(info Info) (*Uinput, error) {
	file, err := os.OpenFile("/dev/uinput", os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	set := func(request uint, value uint16) {
		if err == nil {
			err = control(file, func(fd int) error { return unix.IoctlSetInt(fd, request, int(value)) })
		}
	}
	description := userDev{bus: unix.BUS_VIRTUAL}
	copy(description.name[:len(description.name)-1], info.Name)
	for _, property := range info.Properties {
		set(uiSetPropBit, property)
	}
	for _, key := range info.Keys {
		set(uiSetEvBit, ev.Key)
		set(uiSetKeyBit, key)
	}
	for code, axis := range info.Axes {
		set(uiSetEvBit, ev.Abs)
		if set(uiSetAbsBit, code); err == nil {
			description.min[code], description.max[code] = axis.Min, axis.Max
		}
	}
	if err == nil {
		_, err = file.Write(bytesOf([]userDev{description}))
	}
	if set(uiDevCreate, 0); err != nil {
		return nil, errors.Join(fmt.Errorf("making a uinput device: %w", err), file.Close())
	}
	return &Uinput{file}, nil
}

// Write sends events, all at once. The kernel gives them their times.
func (u *Uinput) Write(events ...Event) error {
	raw := make([]inputEvent, len(events))
	for i, e := range events {
		raw[i] = inputEvent{kind: e.Type, code: e.Code, value: e.Value}
	}
	_, err := u.file.Write(bytesOf(raw))
	return err
}

// Close unplugs the device.
func (u *Uinput) Close() error { return u.file.Close() }
