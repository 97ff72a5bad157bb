package alsa

import (
	"errors"
	"math"
	"slices"
	"unsafe"
)

// encoding is a signed, little-endian sample.
type encoding struct {
	code        uint // the kernel's
	bytes, bits int
}

// encodings has the best first: S16_LE, S32_LE, S24_LE, S24_3LE and IEC958_SUBFRAME_LE.
var encodings = []encoding{{2, 2, 16}, {10, 4, 32}, {6, 4, 24}, {32, 3, 24}, subframes}

// Format is what a card has agreed to.
type Format struct {
	Rate, Channels int
	Period, Buffer int // in frames: how often the card asks for more, and how much it holds
	encoding       encoding
}

// A new sound waits behind all that is in the buffer, so the buffer is short.
const periodMillis, bufferMillis = 6, 30

// ErrFormat is the error of a card that takes none of the encodings.
var ErrFormat = errors.New("it takes no samples of 16, 24 or 32 bits, and no IEC958 subframes")

// negotiation narrows all that a card can do to one format. refine is the kernel's part: it takes
// out what the card cannot do, and fails if nothing is left.
type negotiation struct {
	params hwParams
	refine func(*hwParams) error
}

func negotiate(refine func(*hwParams) error) (hwParams, encoding, error) {
	n := negotiation{params: anyParams(), refine: refine}
	i := slices.IndexFunc(encodings, n.tryEncoding)
	if i < 0 {
		return hwParams{}, encoding{}, ErrFormat
	}
	// Two channels even where one would do: some codecs play a single one on the left alone.
	n.chooseNear(paramChannels, 2)
	if !n.tryRange(paramRate, 48000, 48000) {
		n.chooseNear(paramRate, 44100)
	}
	rate := n.params.intervals[paramRate].min
	// With only two periods, the card runs dry whenever a write is late by one period.
	n.tryRange(paramPeriods, 2, math.MaxUint32)
	n.tryRange(paramPeriods, 3, math.MaxUint32)
	n.chooseNear(paramPeriodSize, rate*periodMillis/1000)
	n.chooseNear(paramBufferSize, rate*bufferMillis/1000)
	return n.params, encodings[i], nil
}

func anyParams() (p hwParams) {
	for i := range p.masks {
		p.masks[i] = [8]uint32{math.MaxUint32, math.MaxUint32}
	}
	for i := range p.intervals {
		p.intervals[i].max = math.MaxUint32
	}
	p.masks[maskAccess] = only(accessInterleaved)
	return p
}

func only(bit uint) (mask [8]uint32) {
	mask[bit/32] = 1 << (bit % 32)
	return mask
}

// try keeps narrower parameters, if the card can meet them.
func (n *negotiation) try(p hwParams) bool {
	p.rmask = math.MaxUint32
	if err := n.refine(&p); err != nil {
		return false
	}
	n.params = p
	return true
}

func (n *negotiation) tryEncoding(e encoding) bool {
	p := n.params
	p.masks[maskFormat] = only(e.code)
	return n.try(p)
}

func (n *negotiation) tryRange(param int, least, most uint32) bool {
	p := n.params
	p.intervals[param] = interval{min: least, max: most}
	return n.try(p)
}

// chooseNear takes the least value that is at least want, or else the greatest.
func (n *negotiation) chooseNear(param int, want uint32) {
	enough := n.tryRange(param, want, math.MaxUint32)
	value := n.params.intervals[param].max
	if enough {
		value = n.params.intervals[param].min
	}
	n.tryRange(param, value, value) // if that end is an open one, the kernel chooses
}

func formatOf(p *hwParams, e encoding) Format {
	value := func(param int) int { return int(p.intervals[param].min) }
	return Format{value(paramRate), value(paramChannels), value(paramPeriodSize), value(paramBufferSize), e}
}

func (f Format) frameBytes() int { return f.Channels * f.encoding.bytes }

// encode puts each sample on every channel, in the space of buffer if that is enough. The first
// sample has the given place in a block of subframes, which only that encoding needs.
func (f Format) encode(buffer []byte, samples []int16, place int) []byte {
	size := len(samples) * f.frameBytes()
	buffer = slices.Grow(buffer[:0], size)[:size]
	switch {
	case f.encoding == subframes:
		f.encodeSubframes(buffer, samples, place)
	case f.Channels == 2 && f.encoding.bytes == 2:
		encodeStereo16(buffer, samples)
	default:
		f.encodeAny(buffer, samples)
	}
	return buffer
}

func (f Format) encodeAny(out []byte, samples []int16) {
	for _, sample := range samples {
		value := int32(sample) << (f.encoding.bits - 16)
		for range f.Channels {
			for i := range f.encoding.bytes {
				out[i] = byte(value >> (8 * i))
			}
			out = out[f.encoding.bytes:]
		}
	}
}

// encodeStereo16 is the fast path, for what nearly every card takes. Like the rest of the program,
// it is for little-endian processors.
func encodeStereo16(out []byte, samples []int16) {
	frames := unsafe.Slice((*[2]int16)(unsafe.Pointer(unsafe.SliceData(out))), len(samples))
	for i, sample := range samples {
		frames[i][0], frames[i][1] = sample, sample
	}
}
