package alsa

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Device is one playback device of a card.
type Device struct{ Card, Number int }

const deviceName = "pcmC%dD%dp"

// folders lists where the device files may be. An old mdev makes no /dev/snd.
var folders = []string{"/dev/snd", "/dev"}

// locate returns the path of a device file. If there is none, it returns the usual path.
func locate(name string) string {
	for _, folder := range folders {
		if path := filepath.Join(folder, name); unix.Access(path, unix.F_OK) == nil {
			return path
		}
	}
	return filepath.Join(folders[0], name)
}

func (d Device) name() string { return fmt.Sprintf(deviceName, d.Card, d.Number) }

// Path returns the device's file.
func (d Device) Path() string { return locate(d.name()) }

// ControlPath returns the file of the card's mixer.
func (d Device) ControlPath() string { return locate(fmt.Sprintf("controlC%d", d.Card)) }

// ParsePath returns the playback device that a path is the name of, whether or not it is there.
func ParsePath(path string) (d Device, ok bool) {
	name := filepath.Base(path)
	card, number, _ := strings.Cut(strings.Trim(name, "pcmC"), "D")
	// What is not a number becomes 0, and the name then differs.
	d.Card, _ = strconv.Atoi(card)
	d.Number, _ = strconv.Atoi(number)
	return d, d.Card >= 0 && d.Number >= 0 && d.name() == name && slices.Contains(folders, filepath.Dir(path))
}

// Devices lists the playback devices, by number.
func Devices() (devices []Device) {
	for i := 0; i < len(folders) && devices == nil; i++ {
		paths, _ := filepath.Glob(folders[i] + "/pcm*p") // it fails only on a bad pattern
		for _, path := range paths {
			if d, ok := ParsePath(path); ok {
				devices = append(devices, d)
			}
		}
	}
	slices.SortStableFunc(devices, func(a, b Device) int { return cmp.Or(a.Card-b.Card, a.Number-b.Number) })
	return devices
}

// Description is what a card says of one of its devices.
type Description struct {
	// CardID is the card's name in /proc/asound/cards. Unlike its number, it is the same at each boot.
	CardID string
	Name   string
	// MonitorUnknown is true of an HDMI output that has no description of a monitor. There may be one all the same.
	MonitorUnknown bool
	Busy           bool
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
		return Description{}, fmt.Errorf("%s: %w", d.ControlPath(), err)
	}
	name := unix.ByteSliceToString(card.name[:]) + ": " + unix.ByteSliceToString(pcm.id[:])
	isHDMI := strings.Contains(strings.ToUpper(name), "HDMI")
	unknown := isHDMI && !findMonitor(func() bool { return d.hasELD(control) }, d.openBriefly)
	return Description{unix.ByteSliceToString(card.id[:]), name, unknown, pcm.free == 0}, nil
}

// findMonitor asks twice, because the kernel's hdmi-codec may fill in the ELD only when the device is first opened.
func findMonitor(hasELD func() bool, openBriefly func()) bool {
	if hasELD() {
		return true
	}
	openBriefly()
	return hasELD()
}

// openBriefly starts no stream, so nothing is heard.
func (d Device) openBriefly() {
	if pcm, err := open(d.Path(), unix.O_WRONLY); err == nil {
		pcm.close()
	}
}

// hasELD reports whether there is an ELD, in which a monitor lists the sound that it can play.
func (d Device) hasELD(control descriptor) bool {
	eld := elemValue{id: elemID{iface: ifacePCM, device: uint32(d.Number)}}
	copy(eld.id.name[:], "ELD")
	err := control.ioctl(ctlElemRead, unsafe.Pointer(&eld))
	return err == nil && eld.values[0] != 0
}

func (d Device) openControl() (descriptor, error) {
	control, err := open(d.ControlPath(), unix.O_RDONLY)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", d.ControlPath(), err)
	}
	return control, nil
}
