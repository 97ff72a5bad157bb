package display

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"structs"
)

// varScreenInfo is the kernel's fb_var_screeninfo. It goes back to the kernel whole, so none of its
// fields is blank: Go need not copy those.
type varScreenInfo struct {
	_                        structs.HostLayout
	xres, yres               uint32
	xresVirtual, yresVirtual uint32
	xoffset, yoffset         uint32
	bitsPerPixel, grayscale  uint32
	red, green, blue, alpha  bitfield
	nonstd, activate         uint32
	// The rest includes rotate which, like nonstd, SPI panels set and have already seen to.
	rest [18]uint32
}

type bitfield struct {
	_                        structs.HostLayout
	offset, length, msbRight uint32
}

// fixScreenInfo is the kernel's fb_fix_screeninfo. Its longs are uintptrs, so that one
// declaration suits 32 and 64 bits.
type fixScreenInfo struct {
	id                       [16]byte
	smemStart                uintptr
	smemLen, kind, _, visual uint32
	_                        [3]uint16
	lineLength               uint32
	_                        uintptr
	_                        [2]uint32
	_                        [3]uint16
}

const (
	packedPixels  = 0   // FB_TYPE_PACKED_PIXELS
	trueColour    = 2   // FB_VISUAL_TRUECOLOR
	palette       = 3   // FB_VISUAL_PSEUDOCOLOR
	directColour  = 4   // FB_VISUAL_DIRECTCOLOR
	activateForce = 128 // FB_ACTIVATE_FORCE, with FB_ACTIVATE_NOW, which is 0
)

// fbdev is the part of a framebuffer device that goes through system calls.
type fbdev interface {
	Memory
	writable() bool
	info() (fixScreenInfo, varScreenInfo, error)
	setMode(varScreenInfo) error
	mmap(offset int64, length int) (Memory, error)
	setPalette(greys []uint16)
	blank(off bool)
	waitForRefresh() error
	mounting() Rotation
	Close() error
}

// page is where the visible pixels lie in a device's video memory.
type page struct {
	driver string
	mode   Mode
	start  uintptr // the physical address of the video memory
	origin int64   // of the first pixel, from there
}

// fbdevPanel is the panel of a framebuffer device, as it was when its page was mapped.
type fbdevPanel struct {
	fbdev
	override *Mode
	page     page
}

// attach takes the mode as it finds it, since many drivers refuse any change.
func attach(device fbdev, override *Mode) (*Framebuffer, error) {
	visible, err := findPage(device, override)
	if err != nil {
		return nil, err
	}
	return fbdevPanel{device, override, visible}.framebuffer(), nil
}

func (p fbdevPanel) framebuffer() *Framebuffer {
	fb := &Framebuffer{mode: p.page.mode, memory: p.fbdev, origin: p.page.origin, device: p.fbdev, driver: p.page.driver, panel: p}
	// A mapping starts on a boundary of the processor's pages, and video memory need not.
	origin := p.page.origin + int64(p.page.start%uintptr(os.Getpagesize()))
	if mapped, err := p.mmap(0, int(origin)+p.page.mode.span()); err == nil {
		fb.memory, fb.origin = mapped, origin
	}
	return fb
}

func (p fbdevPanel) suspend() {}

func (p fbdevPanel) resume() (*Framebuffer, error) {
	visible, err := findPage(p.fbdev, p.override)
	if err != nil || visible == p.page {
		return nil, err
	}
	return fbdevPanel{p.fbdev, p.override, visible}.framebuffer(), nil
}

func findPage(device fbdev, override *Mode) (page, error) {
	fix, v, err := device.info()
	if err == nil && neverSet(fix, v) && device.writable() {
		v.activate = activateForce
		_ = device.setMode(v) // if the driver refuses, its bitfields are still the best guide
		fix, v, err = device.info()
	}
	if err != nil {
		return page{}, fmt.Errorf("not a framebuffer (%w); name one, such as /dev/fb0", err)
	}
	mode, err := driverMode(fix, v)
	if override != nil {
		mode, err = *override, override.check()
	}
	if err != nil {
		return page{}, err
	}
	if mode.Format.IsGrey() && fix.visual == palette && device.writable() {
		device.setPalette(greyPalette(mode.Format.Red))
	}
	origin := int64(v.yoffset)*int64(mode.Stride) + int64(v.xoffset)*int64(mode.Format.Bytes)
	if end := origin + int64(mode.span()); fix.smemLen != 0 && end > int64(fix.smemLen) {
		return page{}, fmt.Errorf("mode %v ends at byte %d of a video memory of %d; give the true mode", mode, end, fix.smemLen)
	}
	return page{cString(fix.id[:]), mode, fix.smemStart, origin}, nil
}

// greyPalette returns the shade of each value of a pixel, in 16 bits.
func greyPalette(c Channel) []uint16 {
	greys := make([]uint16, c.mask()+1)
	for pixel := range greys {
		greys[pixel] = uint16(c.get(uint32(pixel))) * 0x101
	}
	return greys
}

// neverSet reports whether the driver is still waiting for its first mode, as it does where no
// framebuffer console sets one. Its visual is then 0, which would otherwise mean monochrome.
func neverSet(fix fixScreenInfo, v varScreenInfo) bool {
	return fix.visual == 0 && fix.lineLength == 0 && fix.kind == packedPixels && v.grayscale == 0 && v.bitsPerPixel > 8 && v.format().valid()
}

func driverMode(fix fixScreenInfo, v varScreenInfo) (Mode, error) {
	const cure = "choose a true-colour mode with fbset -depth 16 or fbset -depth 32"
	switch {
	case neverSet(fix, v):
	case fix.kind != packedPixels:
		return Mode{}, fmt.Errorf("the pixels are in planes; %s", cure)
	case v.isGrey():
	case fix.visual < trueColour || v.grayscale == 1 && v.bitsPerPixel < 8:
		return Mode{}, errors.New("the mode is monochrome, and at least 8 bits of grey are needed; if the screen has them, run fbset -depth 8, or for colour fbset -depth 16")
	case fix.visual != trueColour && fix.visual != directColour || v.bitsPerPixel <= 8:
		return Mode{}, fmt.Errorf("the %d-bit mode uses a palette; %s", v.bitsPerPixel, cure)
	}
	mode := Mode{int(v.xres), int(v.yres), v.format(), int(fix.lineLength)}
	if mode.Stride == 0 {
		mode.Stride = int(max(v.xres, v.xresVirtual)) * mode.Format.Bytes
	}
	return mode, mode.check()
}

// isGrey is false for a deeper mode that is marked as grey. Its driver takes colours, and converts them.
func (v varScreenInfo) isGrey() bool { return v.grayscale == 1 && v.bitsPerPixel == 8 }

func (v varScreenInfo) format() Format {
	if v.isGrey() { // some drivers describe only red, and some no channel
		return greyFormat(cmp.Or(v.red.channel(), Channel{0, 8}))
	}
	return Format{int(v.bitsPerPixel+7) / 8, v.red.channel(), v.green.channel(), v.blue.channel(), v.alpha.channel()}
}

func (b bitfield) channel() Channel {
	if b.length == 0 {
		return Channel{}
	}
	return Channel{int(b.offset), int(b.length)}
}

// cString returns the text before the first NUL.
func cString(text []byte) string {
	text, _, _ = bytes.Cut(text, []byte{0})
	return string(text)
}
