package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"golang.org/x/sys/unix"

	"glowpop/internal/audio"
	"glowpop/internal/audio/alsa"
	"glowpop/internal/input"
)

// Devices returns the playback devices to try, the best first.
func (a Audio) Devices() []alsa.Device {
	if a.Device != nil {
		return []alsa.Device{*a.Device}
	}
	// HDMI with nothing plugged in may well open, and play to nobody.
	return putLast(alsa.Devices(), func(d alsa.Device) bool {
		description, _ := d.Describe() // if that fails, opening will say why
		return description.Unconnected
	})
}

func putLast(devices []alsa.Device, isLast func(alsa.Device) bool) []alsa.Device {
	var first, last []alsa.Device
	for _, d := range devices {
		if isLast(d) {
			last = append(last, d)
		} else {
			first = append(first, d)
		}
	}
	return append(first, last...)
}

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
	}
	return fmt.Errorf("%w; %s", err, cure)
}

func openCard(d alsa.Device) (audio.Output, error) { return alsa.Open(d.Path()) }

// cardChooser looks afresh each time that a card is needed, so cards may come and go with nothing
// watching for them.
type cardChooser struct {
	list    func() []alsa.Device
	open    func(alsa.Device) (audio.Output, error)
	warn    func(error)
	named   bool // the user chose the card, and so wants to know if it fails
	warned  bool
	stalled []alsa.Device // those that opened and played nothing, the latest last
}

// openFirst returns the first card that opens.
func (c *cardChooser) openFirst() (audio.Output, error) {
	devices := c.list()
	slices.SortStableFunc(devices, func(a, b alsa.Device) int { return slices.Index(c.stalled, a) - slices.Index(c.stalled, b) })
	failure := errors.New("there is no sound card")
	for _, d := range devices {
		output, err := c.open(d)
		if err == nil {
			return watchedCard{output, d, c}, nil
		}
		failure = err
	}
	// A board with no card, or a busy one, is nothing to complain of.
	if c.named || errors.Is(failure, fs.ErrPermission) {
		c.warnOnce(failure)
	}
	return nil, failure
}

func (c *cardChooser) warnOnce(err error) {
	if !c.warned {
		c.warned = true
		c.warn(fmt.Errorf("no sound: %w", WithSoundCure(err)))
	}
}

// watchedCard tells its chooser if it stalls.
type watchedCard struct {
	audio.Output
	device  alsa.Device
	chooser *cardChooser
}

func (w watchedCard) Write(samples []int16) error {
	err := w.Output.Write(samples)
	if errors.Is(err, alsa.ErrStalled) {
		others := slices.DeleteFunc(w.chooser.stalled, func(d alsa.Device) bool { return d == w.device })
		w.chooser.stalled = append(others, w.device)
	}
	return err
}
