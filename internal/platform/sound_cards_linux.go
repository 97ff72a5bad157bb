package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"glowpop/internal/audio"
	"glowpop/internal/audio/alsa"
)

// Cards chooses the sound card for a speaker. It looks afresh each time that one is needed, so
// cards may come and go with nothing watching for them.
type Cards struct {
	output  Output
	speaker *audio.Speaker
	mixers  *mixers // nil with -mixer off
	list    func() []SoundDevice
	open    func(SoundDevice) (audio.Device, error)
	warn    func(error)
	warned  sync.Once

	stalled []alsa.Device // those that opened and played nothing, the latest last

	mu              sync.Mutex // the game sets these two, and the speaker reads them
	preferred, only string
}

func newCards(a Audio, warn func(error)) *Cards {
	c := &Cards{output: a.Output, list: SoundDevices, open: SoundDevice.Open, warn: warn}
	if !a.MixerOff {
		c.mixers = &mixers{warn: warn}
	}
	c.speaker = audio.NewSpeaker(c.openFirst)
	return c
}

// Prepare opens the mixer of the card that will be used. Switching an output on may click, so it
// is better done at the start than under the first sound.
func (c *Cards) Prepare() {
	devices, err := c.devices()
	SilenceBuzzers(devices)
	switch {
	case err != nil:
		c.warnIfCurable(err)
	case !c.speaker.IsOff():
		c.mixers.open(devices[0])
	}
}

// Wake opens a card, or keeps it open.
func (c *Cards) Wake() { c.speaker.Wake() }

// List returns the ids of the cards that can be chosen. The game tries the first one first.
func (c *Cards) List() []string {
	devices, _ := c.devices() // with an error, there are none
	return cardIDs(devices)
}

// Prefer makes a card the first one that is tried. With "", none is preferred.
func (c *Cards) Prefer(id string) { c.change(&c.preferred, id) }

// UseOnly makes a card the only one that is tried, until it is called with "".
func (c *Cards) UseOnly(id string) { c.change(&c.only, id) }

func (c *Cards) change(field *string, id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if *field != id {
		*field = id
		c.speaker.Reopen()
	}
}

func (c *Cards) devices() ([]SoundDevice, error) {
	c.mu.Lock()
	output, preferred := c.output, c.preferred
	if c.only != "" {
		output.CardID = c.only
	}
	c.mu.Unlock()
	return output.Choose(c.list(), preferred)
}

// openFirst returns the first card that opens. A buzzer does not stand in for a card that fails.
func (c *Cards) openFirst() (audio.Device, error) {
	devices, failure := c.devices()
	if len(devices) > 0 && devices[0].Buzzer == "" {
		devices = slices.DeleteFunc(devices, func(d SoundDevice) bool { return d.Buzzer != "" })
	}
	slices.SortStableFunc(devices, func(a, b SoundDevice) int {
		return slices.Index(c.stalled, a.Device) - slices.Index(c.stalled, b.Device)
	})
	for _, d := range devices {
		c.mixers.open(d) // some cards cannot be opened until their routes are set
		device, err := c.open(d)
		if err != nil {
			failure = err
			continue
		}
		if output, isCard := device.(audio.Output); isCard {
			device = watchedCard{output, d.Device, c}
		}
		return device, nil
	}
	c.warnIfCurable(failure)
	return nil, failure
}

// NeedsCure reports whether the user should be told of a sound device's error. A board with no
// card, or with a busy one, is nothing to complain of.
func (o Output) NeedsCure(err error) bool {
	return o.IsNamed() || errors.Is(err, fs.ErrPermission) || IsUnrouted(err)
}

func (c *Cards) warnIfCurable(err error) {
	if c.output.NeedsCure(err) {
		c.warned.Do(func() { c.warn(fmt.Errorf("no sound: %w", WithSoundCure(err))) })
	}
}

func (c *Cards) close() {
	c.speaker.Close()
	c.mixers.restore()
}

// watchedCard tells its Cards if it stalls.
type watchedCard struct {
	audio.Output
	device alsa.Device
	cards  *Cards
}

func (w watchedCard) Write(samples []int16) error {
	err := w.Output.Write(samples)
	if errors.Is(err, alsa.ErrStalled) {
		others := slices.DeleteFunc(w.cards.stalled, func(d alsa.Device) bool { return d == w.device })
		w.cards.stalled = append(others, w.device)
	}
	return err
}
