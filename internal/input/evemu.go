package input

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"glowpop/touch"
)

// EvemuHeader returns the evemu text that describes a device. [touch.NewRecording] reads it.
func EvemuHeader(info touch.Info) []byte {
	text := fmt.Appendf(nil, "N: %s\n", info.Name)
	text = appendBitmap(text, "P:", info.Properties)
	text = appendBitmap(text, "B: 01", info.Keys)
	for _, code := range slices.Sorted(maps.Keys(info.Axes)) {
		text = fmt.Appendf(text, "A: %02x %d %d 0 0 0\n", code, info.Axes[code].Min, info.Axes[code].Max)
	}
	return text
}

// AppendEvemu adds the line of one event.
func AppendEvemu(text []byte, e touch.Event) []byte {
	return fmt.Appendf(text, "E: %d.%06d %04x %04x %d\n", e.Time/time.Second, e.Time%time.Second/time.Microsecond, e.Type, e.Code, e.Value)
}

// appendBitmap adds a set of codes as rows of eight bytes.
func appendBitmap(text []byte, heading string, codes []uint16) []byte {
	if len(codes) == 0 {
		return text
	}
	bitmap := make([]byte, (int(slices.Max(codes))/64+1)*8)
	for _, code := range codes {
		bitmap[code/8] |= 1 << (code % 8)
	}
	for row := range slices.Chunk(bitmap, 8) {
		text = fmt.Appendf(text, "%s % x\n", heading, row)
	}
	return text
}
