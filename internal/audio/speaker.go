package audio

import (
	"time"

	"glowpop/internal/threads"
)

// Device is an open [Output] or [Buzzer].
type Device interface{ Close() error }

// Output is an open sound card.
type Output interface {
	// Rate returns the samples a second.
	Rate() int
	// Write queues samples of one channel, and returns when the card has room for more.
	Write(samples []int16) error
	Device
}

const (
	blocksPerWrite = 3
	// The card stays open for this long after the last sound or input. A television swallows the
	// first second of each stream, and some amplifiers pop when they start and stop.
	lingerBlocks = 30000 / blockMillis
	// At Close, this much silence pushes the faded sound out of the card.
	flushBlocks = 48 / blockMillis
	// A sound that has waited this long for a card no longer belongs to what is on the screen.
	tooLate = time.Second
)

// Speaker is a [Player] that keeps a card open while somebody is playing, and closes it afterwards.
type Speaker struct {
	worker
	open func() (Device, error)
}

// NewSpeaker returns a speaker that calls open, on its own goroutine, whenever it needs a device. If
// that fails, or the device does, only the sounds of that moment are lost.
func NewSpeaker(open func() (Device, error)) *Speaker {
	s := &Speaker{newWorker(), open}
	go s.run()
	return s
}

// Wake opens the card, or keeps it open, because sounds may follow soon.
func (s *Speaker) Wake() { s.Play(Sound{kind: wake}) }

// Reopen closes the card. The next sound opens one again, which may be another.
func (s *Speaker) Reopen() { s.send(Request{Sound: Sound{kind: reopen}}) }

func (s *Speaker) run() {
	defer close(s.closed)
	for {
		first, ok := s.await()
		if !ok || s.isClosing() {
			return
		}
		if first.Sound.kind == reopen {
			continue
		}
		device, err := s.open()
		if err != nil {
			continue
		}
		switch device := device.(type) {
		case Output:
			threads.AllowTwo()
			s.playUntilIdle(device, first)
		case Buzzer:
			s.buzzUntilIdle(device, first)
		}
		device.Close()
	}
}

func (s *Speaker) playUntilIdle(card Output, first Request) {
	m := newMixer(card.Rate())
	addIfFresh(m, first)
	var samples []int16
	for silentBlocks := 0; silentBlocks < lingerBlocks; {
		if s.isClosing() {
			fadeOut(card, m)
			return
		}
		for len(s.requests) > 0 {
			request := <-s.requests
			if request.Sound.kind == reopen {
				fadeOut(card, m)
				return
			}
			addIfFresh(m, request)
			silentBlocks = 0
		}
		m.setVolume(int(s.volume.Load()))
		silentBlocks += blocksPerWrite
		if !m.silent() {
			silentBlocks = 0
		}
		samples = samples[:0]
		for range blocksPerWrite {
			samples = append(samples, m.next()...)
		}
		if err := card.Write(samples); err != nil {
			return
		}
	}
}

func addIfFresh(m *mixer, r Request) {
	if time.Since(r.At) < tooLate {
		m.add(r.Sound)
	}
}

// fadeOut ends what is sounding without a click.
func fadeOut(card Output, m *mixer) {
	var samples []int16
	for range flushBlocks {
		m.volume /= 4
		samples = append(samples, m.next()...)
	}
	_ = card.Write(samples) // the card is closed next, whatever it says
}

func (s *Speaker) isClosing() bool {
	select {
	case <-s.closing:
		return true
	default:
		return false
	}
}
