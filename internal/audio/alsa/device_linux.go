package alsa

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Device is one playback device of a card.
type Device struct{ Card, Number int }

const deviceName = "pcmC%dD%dp"

// Path returns the device's file.
func (d Device) Path() string { return "/dev/snd/" + fmt.Sprintf(deviceName, d.Card, d.Number) }

// ParsePath returns the playback device that a path is the name of, whether or not it is there.
func ParsePath(path string) (d Device, ok bool) {
	_, err := fmt.Sscanf(filepath.Base(path), deviceName, &d.Card, &d.Number)
	return d, err == nil && d.Card >= 0 && d.Number >= 0 && d.Path() == filepath.Clean(path)
}

// Devices lists the playback devices, by number.
func Devices() (devices []Device) {
	paths, _ := filepath.Glob("/dev/snd/pcm*p") // it fails only on a bad pattern
	for _, path := range paths {
		if d, ok := ParsePath(path); ok {
			devices = append(devices, d)
		}
	}
	slices.SortFunc(devices, func(a, b Device) int { return cmp.Or(a.Card-b.Card, a.Number-b.Number) })
	return devices
}

// Description is what a card says of one of its devices.
type Description struct {
	Name string
	// Unconnected is true of an HDMI output that knows of no monitor with speakers.
	Unconnected bool
}

// Describe asks the card's control device, so it works while the device itself is busy.
func (d Device) Describe() (Description, error) {
	control, err := d.openControl()
	if err != nil {
		return Description{}, err
	}
	defer control.close()
	var card cardInfo
	pcm := pcmInfo{device: uint32(d.Number)}
	err = cmp.Or(control.ioctl(ctlCardInfo, unsafe.Pointer(&card)), control.ioctl(ctlPCMInfo, unsafe.Pointer(&pcm)))
	if err != nil {
		return Description{}, fmt.Errorf("%s: %w", d.controlPath(), err)
	}
	name := unix.ByteSliceToString(card.name[:]) + ": " + unix.ByteSliceToString(pcm.id[:])
	isHDMI := strings.Contains(strings.ToUpper(name), "HDMI")
	return Description{name, isHDMI && !d.hasMonitor(control)}, nil
}

// hasMonitor reads the ELD, in which a monitor lists the sound that it can play.
func (d Device) hasMonitor(control descriptor) bool {
	eld := elemValue{id: elemID{iface: ifacePCM, device: uint32(d.Number)}}
	copy(eld.id.name[:], "ELD")
	err := control.ioctl(ctlElemRead, unsafe.Pointer(&eld))
	return err == nil && eld.values[0] != 0
}

func (d Device) controlPath() string { return fmt.Sprintf("/dev/snd/controlC%d", d.Card) }

func (d Device) openControl() (descriptor, error) {
	control, err := open(d.controlPath(), unix.O_RDONLY)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", d.controlPath(), err)
	}
	return control, nil
}
