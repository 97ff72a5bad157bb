package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"glowpop/internal/audio/alsa"
	"glowpop/internal/input"
)

// SoundDevice is a playback device, and what its card says about it.
type SoundDevice struct {
	alsa.Device
	alsa.Description
}

// SoundDevices lists the playback devices that the board has now.
func SoundDevices() (devices []SoundDevice) {
	for _, d := range alsa.Devices() {
		description, _ := d.Describe() // if that fails, opening will say why
		devices = append(devices, SoundDevice{d, description})
	}
	return devices
}

// ErrNoSoundCard means that the board has none.
var ErrNoSoundCard = errors.New("there is no sound card")

// Choose returns the devices to try, the best first. The preferred card is the one that was chosen
// in Settings, if any.
func (o Output) Choose(all []SoundDevice, preferred string) ([]SoundDevice, error) {
	devices := slices.DeleteFunc(slices.Clone(all), func(d SoundDevice) bool {
		// A card whose id cannot be read may be the right one. Opening it gives the better error.
		return o.Device != nil && d.Device != *o.Device || o.CardID != "" && d.CardID != "" && !strings.EqualFold(d.CardID, o.CardID)
	})
	switch {
	case len(devices) > 0:
	case o.Device != nil:
		return nil, fmt.Errorf("%s: %w", o.Device.Path(), fs.ErrNotExist)
	case o.CardID != "":
		return nil, missingCardError{o.CardID, cardIDs(all)}
	default:
		return nil, ErrNoSoundCard
	}
	rank := func(d SoundDevice) (rank int) {
		if preferred == "" || d.CardID != preferred {
			rank += 2
		}
		if d.Unconnected { // HDMI with nothing plugged in may well open, and play to nobody
			rank++
		}
		return rank
	}
	slices.SortStableFunc(devices, func(a, b SoundDevice) int { return rank(a) - rank(b) })
	return devices, nil
}

func cardIDs(devices []SoundDevice) (ids []string) {
	for _, d := range devices {
		if d.CardID != "" && !slices.Contains(ids, d.CardID) {
			ids = append(ids, d.CardID)
		}
	}
	return ids
}

type missingCardError struct {
	id     string
	others []string
}

func (missingCardError) Unwrap() error { return fs.ErrNotExist }
func (e missingCardError) Error() string {
	if len(e.others) == 0 {
		return fmt.Sprintf("no sound card has the id %q, because there is no card", e.id)
	}
	return fmt.Sprintf("no sound card has the id %q (the ids are %v)", e.id, e.others)
}

// IsUnrouted reports whether an error is that of a device which leads to no output. On cards that
// the kernel calls DPCM, the mixer decides where each device leads.
func IsUnrouted(err error) bool { return errors.Is(err, unix.EINVAL) }

// WithSoundCure adds the cure to the error of a sound device.
func WithSoundCure(err error) error {
	cure := "choose another device with -audio"
	switch {
	case errors.Is(err, fs.ErrPermission):
		cure = input.JoinGroup("audio")
	case errors.Is(err, fs.ErrNotExist):
		cure = "plug the card in, or give -audio a device that glowpop doctor lists"
	case errors.Is(err, unix.EBUSY):
		cure = "stop the program that is playing on it, or " + cure
	case IsUnrouted(err):
		cure = "the card's routing leads from this device to no output; set its routes with amixer or alsaucm, or " + cure
	}
	return fmt.Errorf("%w; %s", err, cure)
}
