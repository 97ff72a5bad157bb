package display

import (
	"cmp"
	"encoding/binary"
	"errors"
	"os"
	"slices"
	"unsafe"
)

// bufferFormat is a pixel format, with the kernel's four-letter code for it.
type bufferFormat struct {
	code string
	Format
}

// bufferFormats has the quickest to draw in first.
var bufferFormats = []bufferFormat{
	{"XR24", xrgb8888}, {"XB24", xbgr8888}, {"AR24", argb8888}, {"AB24", abgr8888},
	{"RG16", rgb565}, {"BG16", bgr565}, {"RG24", rgb888}, {"BG24", bgr888},
}

func (f bufferFormat) fourCC() uint32 { return binary.LittleEndian.Uint32([]byte(f.code)) }

// chooseFormat returns the best of the formats that a plane takes. If it does not list them, all
// are possible. A small panel prefers 16 bits, since its driver would only convert anything else.
//
// An override decides only the size of a pixel. The order of its channels is for drawing alone,
// because the card would undo a change that it knew of, and crossed channels would stay crossed.
func chooseFormat(taken []uint32, preferredDepth uint64, override *Mode) (bufferFormat, error) {
	formats := slices.DeleteFunc(slices.Clone(bufferFormats), func(f bufferFormat) bool {
		return len(taken) > 0 && !slices.Contains(taken, f.fourCC()) || override != nil && f.Bytes != override.Format.Bytes
	})
	if len(formats) == 0 {
		return bufferFormat{}, errors.New("the card takes no true-colour format, or none of that depth; choose another format, or leave the mode out")
	}
	preferred := slices.IndexFunc(formats, func(f bufferFormat) bool { return preferredDepth == 16 && f.Bytes == 2 })
	return formats[max(preferred, 0)], nil
}

// preferredDepth returns the depth that a card asks for. If it asks for none, the depth that it
// shows now is known to work. After any error, the result is 0.
func preferredDepth(card *os.File, crtc uint32) uint64 {
	stated, _ := drmGetCapability.on(card, drmCapability{which: drmPreferredDepth})
	state, _ := drmGetCRTC.on(card, drmCRTC{id: crtc})
	shown, _ := drmGetBuffer.on(card, drmBuffer{id: state.buffer})
	return cmp.Or(stated.value, uint64(shown.depth))
}

// primaryPlane returns the plane that a CRTC shows, and its formats. Before Linux 3.15, it returns 0 and nil.
func primaryPlane(card *os.File, crtcBit uint32) (id uint32, formats []uint32) {
	const most = 256
	_ = ioctl(card, drmSetClientCapability, unsafe.Pointer(&drmCapability{drmAllPlanes, 1})) // without it, no primary plane is listed
	ids := make([]uint32, most)
	planes, err := drmGetPlanes.on(card, drmPlanes{ids: pointerTo(ids), count: most})
	if err != nil {
		return 0, nil
	}
	formats = make([]uint32, most)
	for _, id := range ids[:min(planes.count, most)] {
		plane, err := drmGetPlane.on(card, drmPlane{id: id, formats: pointerTo(formats), formatCount: most})
		if err != nil || plane.possibleCRTCs&crtcBit == 0 || plane.formatCount > most {
			continue
		}
		if kind, _ := property(card, id, "type"); kind == drmPrimaryPlane {
			return id, formats[:plane.formatCount]
		}
	}
	return 0, nil
}
