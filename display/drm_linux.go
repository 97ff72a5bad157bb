package display

import (
	"os"
	"structs"
	"unsafe"
)

// This file is the part of the kernel's drm.h and drm_mode.h that one still screen needs.

// userPointer is a pointer in 64 bits on any machine. It stays a pointer, so that Go keeps what
// it points to alive, and in place.
type userPointer [8 / unsafe.Sizeof(uintptr(0))]unsafe.Pointer

func pointerTo[T any](list []T) userPointer {
	return userPointer{unsafe.Pointer(unsafe.SliceData(list))}
}

type drmVersion struct {
	_       [3]int32
	nameLen uintptr
	name    *byte
	_       [4]uintptr
}

type drmCapability struct{ which, value uint64 }

type drmResources struct {
	_, crtcs, connectors, _         userPointer
	_, crtcCount, connectorCount, _ uint32
	_                               [4]uint32
}

// drmMode goes back to the kernel whole, so its fields have names: Go need not copy blank ones.
type drmMode struct {
	_              structs.HostLayout
	clock          uint32
	width          uint16
	horizontal     [4]uint16
	height         uint16
	vertical       [4]uint16
	refresh, flags uint32
	kind           uint32
	name           [32]byte
}

type drmConnector struct {
	encoders, modes, _, _      userPointer
	modeCount, _, encoderCount uint32
	encoder, id, kind, number  uint32
	connection                 uint32
	_                          [4]uint32
}

type drmEncoder struct{ id, _, crtc, possibleCRTCs, _ uint32 }

// drmCRTC is the state of a CRTC, which is what reads a buffer out to connectors.
type drmCRTC struct {
	connectors       userPointer
	connectorCount   uint32
	id, buffer, x, y uint32
	_, modeValid     uint32
	mode             drmMode
}

type drmPlanes struct {
	ids      userPointer
	count, _ uint32
}

type drmPlane struct {
	id, _, _, possibleCRTCs, _, formatCount uint32
	formats                                 userPointer
}

// drmProperties lists the properties of a connector or a plane.
type drmProperties struct {
	ids, values         userPointer
	count, object, _, _ uint32
}

type drmProperty struct {
	_     [2]uint64
	id, _ uint32
	name  [32]byte
	_     [2]uint32
}

type drmBuffer struct{ id, width, height, pitch, bitsPerPixel, depth, handle uint32 }

type drmBuffer2 struct {
	id, width, height, fourCC, _ uint32
	handles, pitches, offsets    [4]uint32
	_                            uint32
	modifiers                    [4]uint64
}

type drmDirty struct {
	buffer, _, _, clipCount uint32
	clips                   userPointer
}

// drmBlankWait is the kernel's drm_wait_vblank. The answer has a time, in two longs.
type drmBlankWait struct {
	kind, count uint32
	_           [2]uintptr
}

type drmClip struct{ left, top, right, bottom uint16 }

type drmCreateDumb struct {
	height, width, bitsPerPixel, _ uint32
	handle, pitch                  uint32
	size                           uint64
}

type drmMapDumb struct {
	handle, _ uint32
	offset    uint64
}

const (
	drmMajor = 226

	drmAuthMagic           = 0x40046411
	drmSetClientCapability = 0x4010640d
	drmSetMaster           = 0x641e
	drmDropMaster          = 0x641f

	drmPreferredDepth = 3      // DRM_CAP_DUMB_PREFERRED_DEPTH
	drmPreferredMode  = 1 << 3 // DRM_MODE_TYPE_PREFERRED
	drmAllPlanes      = 2      // DRM_CLIENT_CAP_UNIVERSAL_PLANES
	drmPrimaryPlane   = 1
	drmConnected      = 1
	drmMaybeConnected = 3
)

// A drmCall is a request that reads and writes a T.
type drmCall[T any] uintptr

const (
	drmGetVersion    drmCall[drmVersion]    = 0x00
	drmGetCapability drmCall[drmCapability] = 0x0c
	drmWaitForBlank  drmCall[drmBlankWait]  = 0x3a
	drmGetResources  drmCall[drmResources]  = 0xa0
	drmGetCRTC       drmCall[drmCRTC]       = 0xa1
	drmSetCRTC       drmCall[drmCRTC]       = 0xa2
	drmGetEncoder    drmCall[drmEncoder]    = 0xa6
	drmGetConnector  drmCall[drmConnector]  = 0xa7
	drmGetBuffer     drmCall[drmBuffer]     = 0xad
	drmGetProperty   drmCall[drmProperty]   = 0xaa
	drmDirtyBuffer   drmCall[drmDirty]      = 0xb1
	drmNewDumb       drmCall[drmCreateDumb] = 0xb2
	drmLocateDumb    drmCall[drmMapDumb]    = 0xb3
	drmGetPlanes     drmCall[drmPlanes]     = 0xb5
	drmGetPlane      drmCall[drmPlane]      = 0xb6
	drmAddBuffer     drmCall[drmBuffer2]    = 0xb8
	drmGetProperties drmCall[drmProperties] = 0xb9
	drmGetBuffer2    drmCall[drmBuffer2]    = 0xce
)

// request is the kernel's DRM_IOWR.
func (c drmCall[T]) request() uintptr {
	var arg T
	return 3<<30 | unsafe.Sizeof(arg)<<16 | 'd'<<8 | uintptr(c)
}

// on makes the request of a card, and returns the argument as the kernel left it.
func (c drmCall[T]) on(card *os.File, arg T) (T, error) {
	err := ioctl(card, c.request(), unsafe.Pointer(&arg))
	return arg, err
}

// property returns the value of a named property of a connector or a plane.
func property(card *os.File, object uint32, name string) (value uint64, found bool) {
	const most = 64
	ids, values := make([]uint32, most), make([]uint64, most)
	list, err := drmGetProperties.on(card, drmProperties{ids: pointerTo(ids), values: pointerTo(values), count: most, object: object})
	if err != nil {
		return 0, false
	}
	for i, id := range ids[:min(list.count, most)] {
		if p, _ := drmGetProperty.on(card, drmProperty{id: id}); cString(p.name[:]) == name { // after an error, it has no name
			return values[i], true
		}
	}
	return 0, false
}
