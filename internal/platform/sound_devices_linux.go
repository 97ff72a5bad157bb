package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"glowpop/internal/audio"
	"glowpop/internal/audio/alsa"
	"glowpop/internal/input"
	"glowpop/touch"
)

// SoundDevice is a playback device, and what its card says about it. A buzzer counts as a card with the id "buzzer", and no mixer.
type SoundDevice struct {
	alsa.Device
	alsa.Description
	Buzzer string // the path of its event device, if it is one
}

// Open opens the device for playing.
func (d SoundDevice) Open() (audio.Device, error) {
	if d.Buzzer != "" {
		return touch.OpenBuzzer(d.Buzzer)
	}
	return alsa.Open(d.Path())
}

// SoundDevices lists the playback devices that the board has now.
func SoundDevices() (devices []SoundDevice) {
	for _, d := range alsa.Devices() {
		description, _ := d.Describe() // if that fails, opening will say why
		devices = append(devices, SoundDevice{Device: d, Description: description})
	}
	return append(devices, Buzzers()...)
}

// Buzzers lists the buzzers, and touches no sound card.
func Buzzers() (devices []SoundDevice) {
	for _, path := range input.DevicePaths() {
		if touch.IsBuzzer(path) {
			devices = append(devices, SoundDevice{Device: alsa.Device{Card: -1}, Description: alsa.Description{CardID: "buzzer"}, Buzzer: path})
		}
	}
	return devices
}

// SilenceBuzzers ends any tone that a killed program has left on one of the devices.
func SilenceBuzzers(devices []SoundDevice) {
	for _, d := range devices {
		if d.Buzzer == "" {
			continue
		}
		if buzzer, err := touch.OpenBuzzer(d.Buzzer); err == nil { // a program that may not write has left no tone
			_ = buzzer.Tone(0)
			buzzer.Close()
		}
	}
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
			rank += 4
		}
		if d.Buzzer != "" {
			rank += 2
		}
		if d.MonitorUnknown { // HDMI with nothing plugged in may well open, and play to nobody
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
	file, _ := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, fs.ErrPermission) && file != nil && touch.IsBuzzer(file.Path):
		cure = input.JoinGroup("input") + "; under systemd, restart the service"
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
