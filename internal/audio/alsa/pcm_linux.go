package alsa

import (
	"errors"
	"fmt"
	"unsafe"

	"golang.org/x/sys/unix"
)

// ErrStalled is the error of a card that opens and then plays nothing, as HDMI may with no monitor.
var ErrStalled = errors.New("it takes no samples")

const stallMillis = 1000

// PCM is a playback device that is open.
type PCM struct {
	fd     descriptor
	format Format
	bytes  []byte
	place  int // of the next sample, in a block of subframes
}

// Open opens a device such as /dev/snd/pcmC0D0p. A busy one fails at once.
func Open(path string) (*PCM, error) {
	fd, err := open(path, unix.O_WRONLY)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	p := &PCM{fd: fd}
	if err := p.configure(); err != nil {
		p.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}

func (p *PCM) configure() error {
	hardware, encoding, err := negotiate(func(h *hwParams) error { return p.fd.ioctl(pcmRefine, unsafe.Pointer(h)) })
	if err != nil {
		return err
	}
	if err := p.fd.ioctl(pcmHWParams, unsafe.Pointer(&hardware)); err != nil {
		return err
	}
	p.format = formatOf(&hardware, encoding)
	if p.format.Rate < 4000 {
		return ErrFormat
	}
	period, buffer := uint(p.format.Period), uint(p.format.Buffer)
	// The card starts once it has no room for another period, and stops if it runs dry.
	software := swParams{periodStep: 1, availMin: period, startThreshold: buffer - period + 1, stopThreshold: buffer}
	if err := p.fd.ioctl(pcmSWParams, unsafe.Pointer(&software)); err != nil {
		return err
	}
	return p.fd.ioctl(pcmPrepare, nil)
}

// Format returns what the card has agreed to.
func (p *PCM) Format() Format { return p.format }

// Rate returns the samples a second.
func (p *PCM) Rate() int { return p.format.Rate }

// Write plays samples on every channel, and returns when the card has room for more. Waiting
// afterwards, and not before, lets the caller put the latest sounds in what it writes next.
func (p *PCM) Write(samples []int16) error {
	p.bytes = p.format.encode(p.bytes, samples, p.place)
	p.place = (p.place + len(samples)) % blockFrames
	restarted := false
	for rest := p.bytes; len(rest) > 0; {
		n, err := unix.Write(int(p.fd), rest)
		switch {
		case err == nil:
			rest, restarted = rest[n:], false
			err = p.awaitRoom()
		case err == unix.EAGAIN || err == unix.EINTR:
			err = p.awaitRoom()
		case (err == unix.EPIPE || err == unix.ESTRPIPE) && !restarted: // it ran dry, or the board slept
			restarted = true
			err = p.fd.ioctl(pcmPrepare, nil)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// awaitRoom also returns when the card has stopped or gone, which the next write finds out.
func (p *PCM) awaitRoom() error {
	for {
		ready, err := unix.Poll([]unix.PollFd{{Fd: int32(p.fd), Events: unix.POLLOUT}}, stallMillis)
		switch {
		case err == unix.EINTR:
		case err == nil && ready == 0:
			return ErrStalled
		default:
			return err
		}
	}
}

// Close drops whatever has not been played.
func (p *PCM) Close() error { return p.fd.close() }
