package alsa

import (
	"encoding/binary"
	"math/bits"
)

// subframes is the format of the S/PDIF and HDMI cables themselves. A Raspberry Pi's HDMI takes no
// other. Each sample becomes a word of 32 bits:
//
//	bits 0 to 3     a preamble, which marks the channel and the start of a block
//	bits 12 to 27   the sample
//	bit 30          one bit of the channel status
//	bit 31          makes the number of ones in bits 4 to 31 even
var subframes = encoding{18, 4, 28}

// blockFrames is how many frames carry one whole channel status.
const blockFrames = 192

const preambleBlock, preambleFirst, preambleOther = 8, 2, 4

// channelStatus describes the sound to a television: plain 16-bit samples, which may be copied.
func (f Format) channelStatus() [blockFrames / 8]byte {
	const noCopyright, originalPCM, unknownRate, sixteenBits = 0x04, 0x82, 1, 2
	rate, known := map[int]byte{44100: 0, 48000: 2, 32000: 3, 22050: 4, 24000: 6, 88200: 8, 96000: 10, 176400: 12, 192000: 14}[f.Rate]
	if !known {
		rate = unknownRate
	}
	return [blockFrames / 8]byte{noCopyright, originalPCM, 0, rate, sixteenBits}
}

func (f Format) encodeSubframes(out []byte, samples []int16, place int) {
	status := f.channelStatus()
	for _, sample := range samples {
		word := uint32(uint16(sample))<<12 | uint32(status[place/8]>>(place%8)&1)<<30
		word |= uint32(bits.OnesCount32(word)) << 31
		preamble := uint32(preambleFirst)
		if place == 0 {
			preamble = preambleBlock
		}
		for range f.Channels {
			binary.LittleEndian.PutUint32(out, word|preamble)
			out, preamble = out[4:], preambleOther
		}
		place++
		if place == blockFrames {
			place = 0
		}
	}
}
