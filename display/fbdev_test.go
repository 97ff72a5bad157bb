package display

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unsafe"
)

var _ draw.Image = (*Framebuffer)(nil)

// fakeFbdev is a driver with the habits that a test gives it. Like many real ones, it offers no
// way to pan or to wait for a vertical sync.
type fakeFbdev struct {
	ram
	fix    fixScreenInfo
	v      varScreenInfo
	noMmap bool
	mapped int

	readOnly bool
	modesSet []varScreenInfo
	onForce  func() // nil if the driver refuses to set a mode
	closes   int
	palette  []uint16
}

func (d *fakeFbdev) info() (fixScreenInfo, varScreenInfo, error) { return d.fix, d.v, nil }
func (d *fakeFbdev) mounting() Rotation                          { return 0 }
func (d *fakeFbdev) waitForRefresh() error                       { return errors.ErrUnsupported }
func (d *fakeFbdev) setPalette(greys []uint16)                   { d.palette = greys }
func (d *fakeFbdev) blank(bool)                                  {}
func (d *fakeFbdev) writable() bool                              { return !d.readOnly }
func (d *fakeFbdev) Close() error                                { d.closes++; return nil }

// setMode, like the kernel, does nothing about an unchanged mode unless it is forced to.
func (d *fakeFbdev) setMode(v varScreenInfo) error {
	d.modesSet = append(d.modesSet, v)
	if d.onForce == nil {
		return errors.ErrUnsupported
	}
	if v.activate == 128 {
		d.onForce()
	}
	return nil
}

// Like the kernel's, WriteAt counts from the start of video memory, and mmap from the page below.
func (d *fakeFbdev) WriteAt(p []byte, at int64) (int, error) {
	return d.ram.WriteAt(p, at+int64(d.fix.smemStart%4096))
}

func (d *fakeFbdev) mmap(_ int64, length int) (Memory, error) {
	if d.noMmap {
		return nil, errors.ErrUnsupported
	}
	d.mapped = length
	return d.ram[:length], nil
}

// gec6818 is 800×480 ARGB8888, with three pages.
func gec6818(change func(*fakeFbdev)) *fakeFbdev {
	d := &fakeFbdev{
		fix: fixScreenInfo{smemLen: 3200 * 1440, visual: trueColour, lineLength: 3200},
		v: varScreenInfo{xres: 800, yres: 480, bitsPerPixel: 32,
			red: field(16, 8), green: field(8, 8), blue: field(0, 8), alpha: field(24, 8)},
	}
	change(d)
	d.ram = make(ram, d.fix.smemLen+4096)
	return d
}

func field(offset, length uint32) bitfield { return bitfield{offset: offset, length: length} }

func (d *fakeFbdev) rgb565(stride uint32) {
	d.v.bitsPerPixel, d.fix.lineLength = 16, stride
	d.v.red, d.v.green, d.v.blue, d.v.alpha = field(11, 5), field(5, 6), field(0, 5), field(0, 0)
}

func TestDrivers(t *testing.T) {
	for name, c := range map[string]struct {
		driver   func(*fakeFbdev)
		override string
		first    int    // where the first pixel should be
		last     int    // and the last
		red      string // what both should hold
	}{
		"padded rows": {func(d *fakeFbdev) { d.rgb565(2752); d.v.xres, d.v.yres = 1366, 768 },
			"", 0, 767*2752 + 1365*2, "\x00\xf8"},
		"no line length": {func(d *fakeFbdev) { d.rgb565(0) }, "", 0, 800*480*2 - 2, "\x00\xf8"},
		"packed 24 bits, red at bit 0": {func(d *fakeFbdev) {
			d.v.bitsPerPixel, d.fix.lineLength, d.v.red, d.v.blue, d.v.alpha = 24, 2400, d.v.blue, d.v.red, bitfield{}
		}, "", 0, 800*480*3 - 3, "\xff\x00\x00"},
		"six-bit channels": {func(d *fakeFbdev) {
			d.v.red, d.v.green, d.v.blue, d.v.alpha = field(18, 6), field(10, 6), field(2, 6), bitfield{}
		}, "", 0, 800*480*4 - 4, "\x00\x00\xfc\x00"},
		"alpha is set":       {func(*fakeFbdev) {}, "", 0, 800*480*4 - 4, "\x00\x00\xff\xff"},
		"alpha of no length": {func(d *fakeFbdev) { d.v.alpha = field(32, 0) }, "", 0, 800*480*4 - 4, "\x00\x00\xff\x00"},
		"a driver that lies": {func(d *fakeFbdev) { d.rgb565(1600) }, "800x480:abgr8888", 0, 800*480*4 - 4, "\xff\x00\x00\xff"},
		"second page":        {func(d *fakeFbdev) { d.v.yoffset = 480 }, "", 480 * 3200, 960*3200 - 4, "\x00\x00\xff\xff"},
		"huge memory":        {func(d *fakeFbdev) { d.fix.smemLen = 32 << 20 }, "", 0, 800*480*4 - 4, "\x00\x00\xff\xff"},
		"memory that starts within a page": {func(d *fakeFbdev) { d.fix.smemStart = 0x4600_0840 },
			"", 0x840, 0x840 + 800*480*4 - 4, "\x00\x00\xff\xff"},
		"the same with no mmap": {func(d *fakeFbdev) { d.fix.smemStart, d.noMmap = 0x4600_0840, true },
			"", 0x840, 0x840 + 800*480*4 - 4, "\x00\x00\xff\xff"},
		"no mmap": {func(d *fakeFbdev) { d.noMmap, d.v.yoffset = true, 960 }, "", 960 * 3200, 1440*3200 - 4, "\x00\x00\xff\xff"},
	} {
		t.Run(name, func(t *testing.T) {
			d := gec6818(c.driver)
			var override *Mode
			if mode, err := ParseMode(c.override); err == nil {
				override = &mode
			}
			fb, err := attach(d, override)
			if err != nil {
				t.Fatal(err)
			}
			if len(d.modesSet) > 0 {
				t.Error("a working mode was set again")
			}
			s := NewScreen(fb, 0)
			s.Fill(s.Bounds(), color.RGBA{R: 255})
			s.Present()
			end := c.last + len(c.red)
			if got := string(d.ram[c.first:][:len(c.red)]) + string(d.ram[c.last:end]); got != c.red+c.red {
				t.Errorf("the corners hold %x, want %x twice", got, c.red)
			}
			if len(bytes.Trim(d.ram[:c.first], "\x00"))+len(bytes.Trim(d.ram[end:], "\x00")) > 0 || d.mapped > end {
				t.Errorf("wrote or mapped beyond the page: %d bytes are mapped", d.mapped)
			}
		})
	}
}

// The values are those of each driver in Linux 6.1, or in NXP's kernel for mxc_epdc.
func TestAGreyScreenIsDrawnInGrey(t *testing.T) {
	for name, c := range map[string]struct {
		visual           uint32
		red, green, blue bitfield
		want             string // white, green, red and blue
	}{
		"mxc_epdc":     {5, field(0, 8), field(0, 8), field(0, 8), "\xff\x95\x4c\x1c"},
		"broadsheetfb": {5, field(0, 4), field(0, 4), field(0, 4), "\x0f\x09\x04\x02"},
		"metronomefb":  {5, field(4, 3), bitfield{}, bitfield{}, "\x70\x40\x20\x10"},
		"fb_uc1611":    {trueColour, field(0, 8), field(0, 8), field(0, 8), "\xff\x95\x4c\x1c"},
		"imxfb":        {palette, field(0, 8), field(0, 8), field(0, 8), "\xff\x95\x4c\x1c"},
	} {
		d := gec6818(func(d *fakeFbdev) {
			d.fix.visual, d.fix.lineLength, d.v.bitsPerPixel, d.v.grayscale = c.visual, 800, 8, 1
			d.v.red, d.v.green, d.v.blue, d.v.alpha = c.red, c.green, c.blue, bitfield{}
		})
		fb, err := attach(d, nil)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		s := NewScreen(fb, 0)
		for x, colour := range []color.RGBA{{255, 255, 255, 255}, {G: 255}, {R: 255}, {B: 255}} {
			s.Fill(image.Rect(x, 1, x+1, 2), colour)
			fb.Set(x, 0, colour)
		}
		bySet := string(d.ram[:4])
		s.Present()
		if got := string(d.ram[800:804]); got != c.want || bySet != c.want || fb.At(0, 1) != (color.RGBA{255, 255, 255, 255}) {
			t.Errorf("%s: got %x, and %x from Set; want %x", name, got, bySet, c.want)
		}
		if hasGreys := len(d.palette) == 256 && d.palette[0x95] == 0x9595; hasGreys != (c.visual == palette) {
			t.Errorf("%s: the palette is %x", name, d.palette)
		}
	}
}

func TestModesThatCannotWorkAreRefusedByName(t *testing.T) {
	for want, driver := range map[string]func(*fakeFbdev){
		"palette; choose a true-colour mode with fbset": func(d *fakeFbdev) { d.fix.visual, d.v.bitsPerPixel = 3, 8 },
		"planes; choose a true-colour mode with fbset":  func(d *fakeFbdev) { d.fix.kind = 1 },
		"monochrome":        func(d *fakeFbdev) { d.fix.visual = 1 },
		"8 bits of grey":    func(d *fakeFbdev) { d.fix.visual, d.v.bitsPerPixel, d.v.grayscale = 5, 4, 1 },
		"are not supported": func(d *fakeFbdev) { d.v.green = d.v.red },
		"video memory":      func(d *fakeFbdev) { d.v.yoffset = 961 },
	} {
		if _, err := attach(gec6818(driver), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// unstarted is an RGB565 driver on a kernel with no framebuffer console.
func unstarted() *fakeFbdev {
	return gec6818(func(d *fakeFbdev) {
		d.rgb565(0)
		d.fix.visual, d.v.yresVirtual, d.v.rest[3] = 0, 480, 39721
		d.onForce = func() { d.fix.visual, d.fix.lineLength = trueColour, 1664 }
	})
}

func TestAModeThatWasNeverSetIsSetOnce(t *testing.T) {
	for name, c := range map[string]struct {
		driver func(*fakeFbdev)
		want   string
		sets   int
	}{
		"and read back":        {func(*fakeFbdev) {}, "800x480:rgb565:1664", 1},
		"unless only to look":  {func(d *fakeFbdev) { d.readOnly = true }, "800x480:rgb565:1600", 0},
		"though it is refused": {func(d *fakeFbdev) { d.onForce = nil }, "800x480:rgb565:1600", 1},
		"not if it has rows":   {func(d *fakeFbdev) { d.fix.lineLength = 1600 }, "monochrome", 0},
		"not if it is grey":    {func(d *fakeFbdev) { d.v.grayscale = 1 }, "monochrome", 0},
		"not if it has no colour": {func(d *fakeFbdev) {
			d.v.bitsPerPixel, d.v.red, d.v.green, d.v.blue = 1, field(0, 1), field(0, 1), field(0, 1)
		}, "monochrome", 0},
	} {
		d := unstarted()
		c.driver(d)
		fb, err := attach(d, nil)
		got := fmt.Sprint(err)
		if err == nil {
			got = fb.Mode().String()
		}
		if !strings.Contains(got, c.want) || len(d.modesSet) != c.sets {
			t.Errorf("%s: got %s after %d settings, want %s after %d", name, got, len(d.modesSet), c.want, c.sets)
		}
		same := d.v
		same.activate = 128
		if len(d.modesSet) > 0 && d.modesSet[0] != same {
			t.Errorf("%s: set %+v, want %+v", name, d.modesSet[0], same)
		}
	}
}

func TestResumeReadsTheModeAgain(t *testing.T) {
	d := gec6818(func(*fakeFbdev) {})
	first, _ := attach(d, nil)
	if same, err := first.Resume(); same != first {
		t.Fatalf("an unchanged mode gave another framebuffer, or %v", err)
	}
	d.rgb565(1600)
	second, err := first.Resume()
	if err != nil || second.Mode().String() != "800x480:rgb565:1600" {
		t.Fatalf("after a change of depth: %+v, %v", second.Mode(), err)
	}
	d.v.yoffset = 480
	third, _ := second.Resume()
	third.Set(0, 0, color.White)
	if d.ram[480*1600] != 0xff {
		t.Error("after a pan, the hidden page was drawn on")
	}
	d.fix.visual, d.v.bitsPerPixel = 3, 8
	if _, err := third.Resume(); err == nil || !strings.Contains(err.Error(), "palette") {
		t.Errorf("after a change to a palette: %v", err)
	}
	first.Close()
	if d.closes != 1 {
		t.Errorf("the device was closed %d times", d.closes)
	}
}

func TestStructsMatchTheKernel(t *testing.T) {
	var fix fixScreenInfo
	got := [...]uintptr{unsafe.Sizeof(varScreenInfo{}), unsafe.Sizeof(fix), unsafe.Offsetof(fix.smemLen), unsafe.Offsetof(fix.lineLength),
		unsafe.Offsetof(fix.smemStart), unsafe.Offsetof(varScreenInfo{}.activate)}
	if want := map[uintptr][6]uintptr{4: {160, 68, 20, 44, 16, 84}, 8: {160, 80, 24, 48, 16, 84}}[unsafe.Sizeof(uintptr(0))]; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFilesHoldEachNamedFormat(t *testing.T) {
	for name, want := range map[string]string{
		"rgb565": "\x00\xfc", "bgr565": "\x1f\x04", "rgb888": "\x00\x80\xff", "bgr888": "\xff\x80\x00",
		"xrgb8888": "\x00\x80\xff\x00", "ARGB8888": "\x00\x80\xff\xff", "xbgr8888": "\xff\x80\x00\x00", "abgr8888": "\xff\x80\x00\xff",
	} {
		mode, _ := ParseMode("2x2:" + name + ":10")
		path := filepath.Join(t.TempDir(), "fb")
		fb, err := OpenFile(path, os.O_RDWR|os.O_CREATE, mode)
		if err != nil {
			t.Fatal(err)
		}
		fb.Set(0, 1, color.RGBA{255, 128, 0, 255})
		fb.Close()
		if data, _ := os.ReadFile(path); len(data) != 20 || !strings.HasPrefix(string(data[10:]), want) {
			t.Errorf("%s: the file holds %x", name, data)
		}
	}
}

func TestBadModes(t *testing.T) {
	for _, text := range []string{"", "800x480", "800:rgb565", "800x480:yuv", "0x480:rgb565", "800x480:rgb565:1599", "800x480:rgb565:x", "9999x9999:rgb565"} {
		if _, err := ParseMode(text); err == nil {
			t.Errorf("accepted %q", text)
		}
	}
}
