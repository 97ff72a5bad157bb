package display

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// watchCRTC returns a framebuffer that reads the buffer now on a screen, whoever drew it. If that
// cannot be had, it has the fallback mode, and says why when it is read.
func watchCRTC(card *deviceFile, crtc uint32, fallback Mode) *Framebuffer {
	fb, err := mapShownBuffer(card, crtc)
	if err != nil {
		return &Framebuffer{mode: fallback, memory: unreadable{fmt.Errorf("%s: %w", card.Name(), err)}}
	}
	return fb
}

func mapShownBuffer(card *deviceFile, id uint32) (*Framebuffer, error) {
	const cure = "use the screenshot tool of the desktop that drew it"
	crtc, err := drmGetCRTC.on(card.File, drmCRTC{id: id})
	if err != nil || crtc.modeValid == 0 || crtc.buffer == 0 {
		return nil, errors.New("the screen is off, so there is no picture; start the game, or wake it")
	}
	buffer, err := describeBuffer(card, crtc.buffer)
	if err != nil {
		return nil, fmt.Errorf("the picture cannot be read (%w); %s", err, cure)
	}
	if buffer.handles[0] == 0 {
		return nil, errors.New("only root may read another program's picture from a KMS card; run this with sudo")
	}
	var format Format
	if i := slices.IndexFunc(bufferFormats, func(f bufferFormat) bool { return f.fourCC() == buffer.fourCC }); i >= 0 {
		format = bufferFormats[i].Format
	}
	mode := Mode{int(crtc.mode.width), int(crtc.mode.height), format, int(buffer.pitches[0])}
	fits := crtc.x+uint32(mode.Width) <= buffer.width && crtc.y+uint32(mode.Height) <= buffer.height
	if buffer.modifiers[0] != 0 || !fits || mode.check() != nil {
		return nil, fmt.Errorf("the picture is not in plain rows of pixels; %s", cure)
	}
	origin := int(buffer.offsets[0]) + int(crtc.y)*mode.Stride + int(crtc.x)*format.Bytes
	memory, err := mapBuffer(card, buffer.handles[0], origin+mode.span())
	if err != nil {
		return nil, fmt.Errorf("the picture cannot be read (%w); %s", err, cure)
	}
	return &Framebuffer{mode: mode, memory: memory, origin: int64(origin)}, nil
}

// describeBuffer falls back on the request that Linux had before 5.7, which gives only a depth.
func describeBuffer(card *deviceFile, id uint32) (drmBuffer2, error) {
	if buffer, err := drmGetBuffer2.on(card.File, drmBuffer2{id: id}); err == nil {
		return buffer, nil
	}
	old, err := drmGetBuffer.on(card.File, drmBuffer{id: id})
	codes := map[[2]uint32]string{{16, 16}: "RG16", {24, 24}: "RG24", {32, 24}: "XR24", {32, 32}: "AR24"}
	var code [4]byte
	copy(code[:], codes[[2]uint32{old.bitsPerPixel, old.depth}])
	return drmBuffer2{width: old.width, height: old.height, fourCC: binary.LittleEndian.Uint32(code[:]),
		handles: [4]uint32{old.handle}, pitches: [4]uint32{old.pitch}}, err
}

// unreadable is a Memory that only says why.
type unreadable struct{ why error }

func (u unreadable) ReadAt([]byte, int64) (int, error)  { return 0, u.why }
func (u unreadable) WriteAt([]byte, int64) (int, error) { return 0, errReadOnly }
