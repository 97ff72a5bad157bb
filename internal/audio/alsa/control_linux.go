package alsa

import (
	"fmt"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"

	"glowpop/internal/audio/codec"
)

// Controls returns the switches, volumes and choices of the card's mixer that can be set.
func (d Device) Controls() (controls []codec.Control, err error) {
	mixer, err := d.openControl()
	if err != nil {
		return nil, err
	}
	defer mixer.close()
	ids, err := listElements(mixer)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.ControlPath(), err)
	}
	for _, id := range ids {
		if c, ok := readControl(mixer, id); ok {
			controls = append(controls, c)
		}
	}
	return controls, nil
}

// SetControl gives a control of the card's mixer the values in c.
func (d Device) SetControl(c codec.Control) error {
	mixer, err := d.openControl()
	if err != nil {
		return err
	}
	defer mixer.close()
	value := elemValue{id: elemID{number: uint32(c.Number)}}
	for i, v := range c.Values {
		if c.Kind == codec.Choice {
			value.items()[i] = uint32(v)
		} else {
			value.values[i] = v
		}
	}
	if err := mixer.ioctl(ctlElemWrite, unsafe.Pointer(&value)); err != nil {
		return fmt.Errorf("%s: %q cannot be set: %w", d.ControlPath(), c.Name, err)
	}
	return nil
}

// listElements asks how many there are, and then for them all.
func listElements(mixer descriptor) ([]elemID, error) {
	var list elemList
	if err := mixer.ioctl(ctlElemList, unsafe.Pointer(&list)); err != nil || list.count == 0 {
		return nil, err
	}
	ids := make([]elemID, list.count)
	list.space, list.ids = list.count, &ids[0]
	if err := mixer.ioctl(ctlElemList, unsafe.Pointer(&list)); err != nil {
		return nil, err
	}
	return ids[:list.used], nil
}

func readControl(mixer descriptor, id elemID) (codec.Control, bool) {
	info, value := elemInfo{id: id}, elemValue{id: id}
	if err := mixer.ioctl(ctlElemInfo, unsafe.Pointer(&info)); err != nil {
		return codec.Control{}, false
	}
	c := codec.Control{Number: int(id.number), Name: unix.ByteSliceToString(id.name[:]), Kind: codec.Kind(info.kind)}
	if id.iface != ifaceMixer || c.Kind < codec.Switch || c.Kind > codec.Choice || info.count == 0 || info.access&(accessReadWrite|accessInactive) != accessReadWrite {
		return codec.Control{}, false
	}
	if err := mixer.ioctl(ctlElemRead, unsafe.Pointer(&value)); err != nil {
		return codec.Control{}, false
	}
	c.Values = slices.Clone(value.values[:min(int(info.count), len(value.values))])
	switch c.Kind {
	case codec.Volume:
		c.Least, c.Most, c.Scale = info.limits[0], info.limits[1], readScale(mixer, info)
	case codec.Choice:
		c.Items = readItems(mixer, info)
		for i := range c.Values {
			c.Values[i] = int(value.items()[i])
		}
	}
	return c, true
}

// readScale returns nil for a volume that has no decibels.
func readScale(mixer descriptor, info elemInfo) []int32 {
	if info.access&accessScale == 0 {
		return nil
	}
	scale := elemScale{number: info.id.number, length: uint32(unsafe.Sizeof(elemScale{}.words))}
	if err := mixer.ioctl(ctlScaleRead, unsafe.Pointer(&scale)); err != nil {
		return nil
	}
	words := 2 + uint32(scale.words[1])/4 // a type and a length in bytes come first
	return slices.Clone(scale.words[:min(words, uint32(len(scale.words)))])
}

func readItems(mixer descriptor, info elemInfo) (names []string) {
	for i := range info.item().count {
		info.item().asked = i
		if err := mixer.ioctl(ctlElemInfo, unsafe.Pointer(&info)); err != nil {
			break
		}
		names = append(names, unix.ByteSliceToString(info.item().name[:]))
	}
	return names
}
