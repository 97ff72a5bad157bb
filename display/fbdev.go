package display

import (
	"bytes"
	"fmt"
)

// varScreenInfo is the kernel's fb_var_screeninfo.
type varScreenInfo struct {
	xres, yres              uint32
	xresVirtual, _          uint32
	xoffset, yoffset        uint32
	bitsPerPixel, grayscale uint32
	red, green, blue, alpha bitfield
	// The rest includes nonstd and rotate, which SPI panels set and have already seen to.
	_ [20]uint32
}

type bitfield struct{ offset, length, _ uint32 }

// fixScreenInfo is the kernel's fb_fix_screeninfo. Its longs are uintptrs, so that one
// declaration suits 32 and 64 bits.
type fixScreenInfo struct {
	id                       [16]byte
	_                        uintptr
	smemLen, kind, _, visual uint32
	_                        [3]uint16
	lineLength               uint32
	_                        uintptr
	_                        [2]uint32
	_                        [3]uint16
}

const (
	packedPixels = 0 // FB_TYPE_PACKED_PIXELS
	trueColour   = 2 // FB_VISUAL_TRUECOLOR
	directColour = 4 // FB_VISUAL_DIRECTCOLOR
)

// fbdev is the part of a framebuffer device that goes through system calls.
type fbdev interface {
	Memory
	info() (fixScreenInfo, varScreenInfo, error)
	mmap(length int) ([]byte, error)
	blank(off bool)
	Close() error
}

// attach takes the mode as it finds it, since many drivers refuse any change.
func attach(device fbdev, override *Mode) (*Framebuffer, error) {
	fix, v, err := device.info()
	if err != nil {
		return nil, fmt.Errorf("not a framebuffer (%w); name one, such as /dev/fb0", err)
	}
	mode, err := driverMode(fix, v)
	if override != nil {
		mode, err = *override, override.check()
	}
	if err != nil {
		return nil, err
	}
	origin := int64(v.yoffset)*int64(mode.Stride) + int64(v.xoffset)*int64(mode.Format.Bytes)
	end := origin + int64(mode.span())
	if fix.smemLen != 0 && end > int64(fix.smemLen) {
		return nil, fmt.Errorf("mode %v ends at byte %d of a video memory of %d; give the true mode", mode, end, fix.smemLen)
	}
	name, _, _ := bytes.Cut(fix.id[:], []byte{0})
	fb := &Framebuffer{mode: mode, memory: device, origin: origin, device: device, driver: string(name), blank: device.blank}
	if mapped, err := device.mmap(int(end)); err == nil {
		fb.memory = ram(mapped)
	}
	return fb, nil
}

func driverMode(fix fixScreenInfo, v varScreenInfo) (Mode, error) {
	const cure = "choose a true-colour mode with fbset -depth 16 or fbset -depth 32"
	switch {
	case fix.kind != packedPixels:
		return Mode{}, fmt.Errorf("the pixels are in planes; %s", cure)
	case fix.visual < trueColour || v.grayscale == 1:
		return Mode{}, fmt.Errorf("the mode is monochrome; %s", cure)
	case fix.visual != trueColour && fix.visual != directColour || v.bitsPerPixel <= 8:
		return Mode{}, fmt.Errorf("the %d-bit mode uses a palette; %s", v.bitsPerPixel, cure)
	}
	channel := func(b bitfield) Channel {
		if b.length == 0 {
			return Channel{}
		}
		return Channel{int(b.offset), int(b.length)}
	}
	format := Format{int(v.bitsPerPixel+7) / 8, channel(v.red), channel(v.green), channel(v.blue), channel(v.alpha)}
	mode := Mode{int(v.xres), int(v.yres), format, int(fix.lineLength)}
	if mode.Stride == 0 {
		mode.Stride = int(max(v.xres, v.xresVirtual)) * format.Bytes
	}
	return mode, mode.check()
}
