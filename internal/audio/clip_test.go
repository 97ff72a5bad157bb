package audio

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"
)

// wavFile has a sine of 440 Hz at full scale, after a chunk of odd length such as editors add.
func wavFile(rate, channels, bits int, seconds float64) []byte {
	var data []byte
	for i := range int(seconds*float64(rate)) * channels {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(32767*math.Sin(2*math.Pi*440*float64(i/channels)/float64(rate)))))
	}
	file, _ := binary.Append([]byte("RIFF\xff\xff\xff\xffWAVEfmt \x10\x00\x00\x00"), binary.LittleEndian,
		[]uint16{1, uint16(channels), uint16(rate), uint16(rate >> 16), 0, 0, uint16(2 * channels), uint16(bits)})
	file = binary.LittleEndian.AppendUint32(append(file, "LIST\x03\x00\x00\x00abc\x00data"...), uint32(len(data)))
	return append(file, data...)
}

func TestAWAVFileKeepsItsPitchAndLengthAtAnyRate(t *testing.T) {
	for _, c := range [][3]int{{8000, 1, 48000}, {44100, 2, 48000}, {48000, 1, 44100}, {192000, 2, 22050}} {
		sound, err := ParseWAV(wavFile(c[0], c[1], 16, 1))
		if err != nil {
			t.Fatal(err)
		}
		samples, cycles := sound.Samples(c[2], 100), 0
		for i := 1; i < len(samples); i++ {
			if samples[i-1] < 0 && samples[i] >= 0 {
				cycles++
			}
		}
		seconds, peak := float64(len(samples))/float64(c[2]), int(slices.Max(samples))*100/fullScale
		if cycles < 438 || cycles > 441 || seconds < 1 || seconds > 1.02 || peak < 65 || peak > clipLevel {
			t.Errorf("%v: %d cycles in %.3f s, with a peak of %d%%", c, cycles, seconds, peak)
		}
	}
}

func TestLoudWAVFilesMixWithoutClipping(t *testing.T) {
	sound, _ := ParseWAV(wavFile(48000, 1, 16, 0.2))
	m := newMixer(48000)
	for range 3 {
		m.add(sound)
	}
	samples := m.rest()
	for i := 1; i < len(samples)-len(m.block)*3; i++ {
		if jump := int(samples[i]) - int(samples[i-1]); max(jump, -jump) > fullScale/8 {
			t.Fatalf("sample %d jumps by %d", i, jump)
		}
	}
}

func TestBadWAVFilesAreRefusedWithACure(t *testing.T) {
	for want, files := range map[string][][]byte{
		"export it again": {nil, []byte("ID3 this is an MP3 file"), wavFile(8000, 1, 16, 0), wavFile(8000, 1, 16, 1)[:30]},
		"16-bit PCM":      {wavFile(8000, 1, 24, 1), wavFile(8000, 6, 16, 1), wavFile(100, 1, 16, 1)},
		"shorter":         {wavFile(8000, 1, 16, 10.1)},
	} {
		for i, file := range files {
			if _, err := ParseWAV(file); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s, file %d: got %v", want, i, err)
			}
		}
	}
}
