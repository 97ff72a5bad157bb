package platform

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"

	"glowpop/internal/audio/alsa"
	"glowpop/internal/audio/codec"
)

// mixers opens the mixers of silent cards, and puts them back. A nil *mixers does nothing.
type mixers struct {
	warn func(error)

	mu       sync.Mutex
	seen     []seenMixer
	restored bool
}

// seenMixer is a mixer that has been looked at, with the changes that were made to it.
type seenMixer struct {
	device  alsa.Device
	file    fs.FileInfo
	changes []codec.Change
}

// isPresent is false once the card has been unplugged. A card that comes back has a new file.
func (s seenMixer) isPresent() bool {
	file, err := os.Stat(s.device.ControlPath())
	return err == nil && os.SameFile(file, s.file)
}

// open looks at each card only once, so somebody can mute it while the game runs. The mixer of a
// busy card belongs to the program that is playing on it.
func (m *mixers) open(device SoundDevice) {
	if m == nil || device.Busy || device.Buzzer != "" {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.seen = slices.DeleteFunc(m.seen, func(s seenMixer) bool { return !s.isPresent() })
	if m.restored || slices.ContainsFunc(m.seen, func(s seenMixer) bool { return s.device.Card == device.Card }) {
		return
	}
	file, errFile := os.Stat(device.ControlPath())
	controls, err := device.Controls()
	if errFile != nil || err != nil {
		return // opening the card will say why
	}
	changes := codec.Open(controls)
	for _, change := range changes {
		err = cmp.Or(err, device.SetControl(change.After()))
	}
	if err != nil {
		m.warn(fmt.Errorf("the mixer may be silent: %w; set it with amixer, or use -mixer off", err))
	}
	m.seen = append(m.seen, seenMixer{device.Device, file, changes})
}

// restore undoes the changes, except to controls that somebody has set since.
func (m *mixers) restore() {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.restored = true
	for _, s := range m.seen {
		if len(s.changes) > 0 && s.isPresent() {
			s.undo()
		}
	}
}

func (s seenMixer) undo() {
	now, _ := s.device.Controls() // a card that has just gone needs nothing
	for _, change := range slices.Backward(s.changes) {
		i := slices.IndexFunc(now, func(c codec.Control) bool { return c.Number == change.Number })
		if i >= 0 && slices.Equal(now[i].Values, change.After().Values) {
			_ = s.device.SetControl(change.Control) // the program is ending, and can do no more
		}
	}
}
