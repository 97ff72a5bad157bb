// Package page is what the simulator and the stand-alone web page share. Its scripts watch a browser's
// fingers and keys, and play sounds. Its Go code turns those fingers and keys into input devices.
package page

import (
	"embed"
	"encoding/binary"

	"glowpop/internal/audio"
)

// Scripts has input.js and speaker.js.
//
//go:embed input.js speaker.js
var Scripts embed.FS

// EncodeSound returns a sound for speaker.js: its rate in four bytes, and then samples of two bytes,
// all little-endian.
func EncodeSound(request audio.Request) []byte {
	const rate = 48000
	message := binary.LittleEndian.AppendUint32(nil, rate)
	for _, sample := range request.Sound.Samples(rate, request.Volume) {
		message = binary.LittleEndian.AppendUint16(message, uint16(sample))
	}
	return message
}
