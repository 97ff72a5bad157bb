package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
)

const (
	maxClipSeconds = 10
	clipLevel      = 70 // in percent of full scale, like the loudest tone
)

// clip is a recorded sound, on one channel.
type clip struct {
	samples []int16
	rate    int
}

// ParseWAV returns the sound in a WAV file. The file must have 16-bit PCM samples on one or two
// channels, and last for at most 10 seconds.
func ParseWAV(file []byte) (Sound, error) {
	chunks := wavChunks(file)
	format, data := chunks["fmt "], chunks["data"]
	if len(format) < 16 || len(data) == 0 {
		return Sound{}, errors.New("not a WAV file with samples in it; export it again as a 16-bit PCM WAV")
	}
	const pcm, extensible = 1, 0xfffe
	encoding, channels := binary.LittleEndian.Uint16(format), int(binary.LittleEndian.Uint16(format[2:]))
	rate, bits := binary.LittleEndian.Uint32(format[4:]), binary.LittleEndian.Uint16(format[14:])
	if encoding != pcm && encoding != extensible || bits != 16 || channels < 1 || channels > 2 || rate < 8000 || rate > 192000 {
		return Sound{}, errors.New("this kind of WAV file cannot be played; export it as 16-bit PCM, mono or stereo, at 8 to 192 kHz")
	}
	frameBytes := 2 * channels
	if len(data)/frameBytes > maxClipSeconds*int(rate) {
		return Sound{}, fmt.Errorf("it lasts for more than %d seconds; make it shorter", maxClipSeconds)
	}
	c := &clip{make([]int16, len(data)/frameBytes), int(rate)}
	for i := range c.samples {
		frame := data[i*frameBytes:]
		left, right := int16(binary.LittleEndian.Uint16(frame)), int16(binary.LittleEndian.Uint16(frame[frameBytes-2:]))
		c.samples[i] = left/2 + right/2
	}
	return Sound{clip: c}, nil
}

// wavChunks returns the chunks of a WAV file by name. Any other file has none.
func wavChunks(file []byte) map[string][]byte {
	if len(file) < 12 || string(file[:4]) != "RIFF" || string(file[8:12]) != "WAVE" {
		return nil
	}
	chunks := map[string][]byte{}
	for rest := file[12:]; len(rest) >= 8; {
		// A program that writes to a pipe cannot know the size, so it gives one that is too big.
		size := int(min(binary.LittleEndian.Uint32(rest[4:]), uint32(len(rest)-8)))
		chunks[string(rest[:4])] = rest[8 : 8+size]
		rest = rest[min(8+size+size%2, len(rest)):]
	}
	return chunks
}

// A position in a clip is counted in samples, with this many bits after the point. That leaves
// room in 31 bits for the longest clip.
const positionBits = 10

func newClipVoice(c *clip, rate int) voice {
	step := c.rate << positionBits / rate
	blocks := len(c.samples)<<positionBits/(step*(rate*blockMillis/1000)) + 2
	return voice{clip: c, length: int32(blocks), decay: int32(1 << 30 / blocks), level: clipLevel * fullScale / 100, step: uint32(step)}
}

// addTo is like oscillate, for a clip. It interpolates between samples, to change the rate.
func (c *clip) addTo(block []int16, position, step uint32, gain, change int32) uint32 {
	for i := range block {
		at, fraction := int(position>>positionBits), int32(position&(1<<positionBits-1))
		if at+1 >= len(c.samples) {
			break
		}
		a, b := int32(c.samples[at]), int32(c.samples[at+1])
		block[i] += int16((a + (b-a)*fraction>>positionBits) * (gain >> 16) >> 15)
		position += step
		gain += change
	}
	return position
}
