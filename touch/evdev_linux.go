package touch

import (
	"fmt"
	"os"
	"slices"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"glowpop/touch/ev"
)

// inputEvent is the kernel's input_event. Its time is two longs, whatever the size of time_t.
type inputEvent struct {
	seconds, micros uintptr
	kind, code      uint16
	value           int32
}

// absInfo is the kernel's input_absinfo.
type absInfo struct{ value, min, max, _, _, _ int32 }

// inputID is the kernel's input_id.
type inputID struct{ bus, _, _, _ uint16 }

// evRepeat is the event type of a device whose held keys the kernel repeats.
const evRepeat = 0x14

// The numbers of the EVIOC requests, without their direction and size.
const (
	eviocGetID      = 0x02
	eviocGetName    = 0x06
	eviocGetPhys    = 0x07
	eviocGetProps   = 0x09
	eviocGetSlots   = 0x0a
	eviocGetKeys    = 0x18
	eviocGetBits    = 0x20
	eviocGetAbs     = 0x40
	eviocGrab       = 0x40044590
	eviocSetClockID = 0x400445a0
)

// Device is a [Source] that reads a kernel event device. Like those of an [os.File], the methods
// of a nil Device fail and do not panic.
type Device struct {
	file   *os.File
	info   Info
	buffer [64]inputEvent
	queue  []inputEvent
}

// Open opens an event device, such as /dev/input/event1.
func Open(path string) (*Device, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|unix.O_NONBLOCK, 0) // opening a FIFO by mistake must not hang
	if err != nil {
		return nil, err
	}
	d := &Device{file: file, info: Info{Axes: map[uint16]Axis{}}}
	var name, properties, keys, axes [maxBitmap]byte
	if err := query(d, eviocGetBits+ev.Key, &keys); err != nil {
		file.Close()
		return nil, fmt.Errorf("%s is not an event device: %w", path, err)
	}
	// A device may lack any of these, and then they stay empty.
	_, _, _ = query(d, eviocGetName, &name), query(d, eviocGetProps, &properties), query(d, eviocGetBits+ev.Abs, &axes)
	d.info.Name, d.info.Properties, d.info.Keys = unix.ByteSliceToString(name[:]), setBits(properties[:]), setBits(keys[:])
	for _, code := range setBits(axes[:]) {
		var abs absInfo
		if query(d, eviocGetAbs+code, &abs) == nil {
			d.info.Axes[code] = Axis{abs.min, abs.max}
		}
	}
	// The wall clock jumps when a board that booted in 1970 learns the date.
	_ = control(file, func(fd int) error { return unix.IoctlSetPointerInt(fd, eviocSetClockID, unix.CLOCK_MONOTONIC) })
	return d, nil
}

// Info returns the description of the device.
func (d *Device) Info() Info {
	if d == nil {
		return Info{}
	}
	return d.info
}

// Details asks for the rest of the description. What the device lacks is left empty.
func (d *Device) Details() Details {
	var id inputID
	var phys, types, relative, sounds [maxBitmap]byte
	_, _ = query(d, eviocGetID, &id), query(d, eviocGetPhys, &phys)
	_, _, _ = query(d, eviocGetBits, &types), query(d, eviocGetBits+ev.Rel, &relative), query(d, eviocGetBits+ev.Snd, &sounds)
	return Details{
		Bus: id.bus, Phys: unix.ByteSliceToString(phys[:]),
		Relative: setBits(relative[:]), Sounds: setBits(sounds[:]), Repeats: slices.Contains(setBits(types[:]), evRepeat),
	}
}

// opened returns the device's file, which is nil, and refuses every call, if Open did not make it.
func (d *Device) opened() *os.File {
	if d == nil {
		return nil
	}
	return d.file
}

// Read waits for the next event. It fails once the device is unplugged or closed.
func (d *Device) Read() (Event, error) {
	if d == nil {
		return Event{}, os.ErrInvalid
	}
	for len(d.queue) == 0 {
		n, err := d.file.Read(bytesOf(d.buffer[:]))
		if err != nil {
			return Event{}, err
		}
		d.queue = d.buffer[:n/int(unsafe.Sizeof(inputEvent{}))]
	}
	e := d.queue[0]
	d.queue = d.queue[1:]
	return Event{time.Duration(e.seconds)*time.Second + time.Duration(e.micros)*time.Microsecond, e.kind, e.code, e.value}, nil
}

// State asks the kernel for the present values. It discards the events that are waiting to be
// read, which are older than its answer and would undo it.
func (d *Device) State() []Event {
	if d == nil {
		return nil
	}
	d.queue = nil
	_ = control(d.file, func(fd int) (err error) {
		for err == nil {
			_, err = unix.Read(fd, bytesOf(d.buffer[:]))
		}
		return nil
	})
	var keys [maxBitmap]byte
	if query(d, eviocGetKeys, &keys) != nil {
		return nil
	}
	var state []Event
	set := func(kind, code uint16, value int32) {
		state = append(state, Event{Type: kind, Code: code, Value: value})
	}
	for _, code := range []uint16{ev.BtnTouch, ev.BtnLeft} {
		set(ev.Key, code, int32(keys[code/8]>>(code%8)&1))
	}
	if axis, ok := d.info.Axes[ev.AbsMTSlot]; ok {
		for _, code := range []uint16{ev.AbsMTTrackingID, ev.AbsMTX, ev.AbsMTY, ev.AbsMTToolType, ev.AbsMTDistance} {
			values := [1 + maxFingers]int32{int32(code)}
			if query(d, eviocGetSlots, &values) != nil {
				break // it came with Linux 3.4
			}
			for slot := int32(0); slot <= min(axis.Max, maxFingers-1); slot++ {
				set(ev.Abs, ev.AbsMTSlot, slot)
				set(ev.Abs, code, values[1+slot])
			}
		}
	}
	for _, code := range []uint16{ev.AbsX, ev.AbsY, ev.AbsZ, ev.AbsRX, ev.AbsPressure, ev.AbsMTSlot} {
		if abs := (absInfo{}); d.info.hasAxis(code) && query(d, eviocGetAbs+code, &abs) == nil {
			set(ev.Abs, code, abs.value)
		}
	}
	return state
}

// Grab keeps the device's events from every other reader, the console included, or lets them
// through again. Closing the device, or dying, lets go.
func (d *Device) Grab(on bool) error {
	value := 0
	if on {
		value = 1
	}
	return control(d.opened(), func(fd int) error { return unix.IoctlSetInt(fd, eviocGrab, value) })
}

// Close closes the device, and ends any Read that is waiting.
func (d *Device) Close() error { return d.opened().Close() }

// query makes one of the EVIOCG requests, whose number includes the size of the answer.
func query[T any](d *Device, number uint16, answer *T) error {
	request := 2<<30 | unsafe.Sizeof(*answer)<<16 | 'E'<<8 | uintptr(number)
	return control(d.opened(), func(fd int) error {
		if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(unsafe.Pointer(answer))); errno != 0 {
			return errno
		}
		return nil
	})
}

// control avoids File.Fd, which can make reads block so that Close no longer ends them.
func control(file *os.File, call func(fd int) error) error {
	conn, err := file.SyscallConn()
	if err != nil {
		return err
	}
	if closed := conn.Control(func(fd uintptr) { err = call(int(fd)) }); closed != nil {
		return closed
	}
	return err
}

func bytesOf[T any](s []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*int(unsafe.Sizeof(s[0])))
}
