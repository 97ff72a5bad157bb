//go:build guest && linux

package guest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
	"glowpop/touch"
)

const unbindConsole = `for c in /sys/class/vtconsole/*; do ! grep -q 'frame buffer' $c/name || echo 0 >$c/bind; done`

// loadVFB makes /dev/fb0 anew, 800×600 at a depth.
func loadVFB(t *testing.T, bits int) {
	sh(t, unbindConsole+"; rmmod vfb 2>/dev/null; true")
	sh(t, fmt.Sprintf("insmod /modules/vfb.ko vfb_enable=1 videomemorysize=8388608 mode_option=800x600-%d", bits))
}

// page does what the simulator's page does, without a browser.
type page struct {
	t      *testing.T
	conn   *websocket.Conn
	mu     sync.Mutex
	pixels []byte
}

func openPage(t *testing.T, url string, rowBytes int) *page {
	conn, _, err := websocket.Dial(t.Context(), url+"ws", nil)
	if err != nil {
		t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	p := &page{t: t, conn: conn, pixels: make([]byte, 600*rowBytes)}
	go func() {
		for kind, data, err := conn.Read(t.Context()); err == nil; kind, data, err = conn.Read(t.Context()) {
			if kind == websocket.MessageBinary {
				p.mu.Lock()
				copy(p.pixels[int(binary.LittleEndian.Uint32(data))*rowBytes:], data[4:])
				p.mu.Unlock()
			}
		}
	}()
	return p
}

func (p *page) send(action map[string]any) { wsjson.Write(p.t.Context(), p.conn, action) }
func (p *page) Lift(finger int)            { p.send(map[string]any{"finger": finger}) }
func (p *page) Key(name string, down bool) { p.send(map[string]any{"key": name, "down": down}) }
func (p *page) Pause(length time.Duration) { time.Sleep(length) }
func (p *page) Put(finger int, at image.Point) {
	p.send(map[string]any{"finger": finger, "x": at.X, "y": at.Y, "down": true})
}

func TestX86TheSimulatorPlaysAnUnmodifiedGameOnVFB(t *testing.T) {
	for _, layout := range []string{"RB", "RGB", "RGBA"} {
		t.Run(fmt.Sprint(8*len(layout)), func(t *testing.T) {
			loadVFB(t, 8*len(layout))
			sim := must(pilot.Start(exec.Command("glowpop-sim", "-uinput", "-fb", "/dev/fb0", "-no-open")))
			defer sim.Stop(syscall.SIGTERM)
			page := openPage(t, strings.TrimSpace(string(must(sim.Next(true)))), 800*len(layout))
			desktopKeyboard := plug(t, touch.Info{Name: "the desktop's own", Keys: fake.Keyboard().Keys})
			p, _ := start(t, page, "DISPLAY=:0")
			desktopKeyboard.Write(append(fake.Key("Enter", true), fake.Key("Enter", false)...)...)

			see := screenPixels(t, 800, layout)
			p.Go("memory", "memory/menu")
			for range 2 {
				p.Toggle(11)
				p.SeeLamp(see, 11)
			}
			p.Type("Escape")
			p.Await("home")
			p.PlayBubbles(see)
			eventually(t, "the page to hold the framebuffer's bytes", func() bool {
				page.mu.Lock()
				defer page.mu.Unlock()
				return bytes.HasPrefix(must(os.ReadFile("/dev/fb0")), page.pixels)
			})
			if inGraphics() {
				t.Error("a desktop's console was borrowed")
			}
		})
	}
}

// skewed has its axes swapped, mirrored and sheared.
func skewed(p image.Point) image.Point { return image.Pt(760-p.Y*6/5+p.X/30, 20+p.X*2/3+p.Y/40) }

func TestX86PointercalAgreesWithTslib(t *testing.T) {
	loadVFB(t, 32)
	h, dir := plugDevices(t, fake.Model{Raw: image.Rect(0, 0, 4096, 4096)}), t.TempDir()
	device := pathOf(h.Touchscreen.Info().Name)
	os.WriteFile(dir+"/ts.conf", []byte("module_raw input\nmodule linear\n"), 0o644)
	tslib := func(program string) *pilot.Process {
		command := exec.Command(program)
		command.Env = []string{"TSLIB_TSDEVICE=" + device, "TSLIB_CONFFILE=" + dir + "/ts.conf", "TSLIB_CALIBFILE=" + dir + "/pointercal", "TSLIB_CONSOLEDEVICE=none", "TSLIB_FBDEVICE=/dev/fb0"}
		process := must(pilot.Start(command))
		eventually(t, program, func() bool { return holds(t, process, device) })
		time.Sleep(2 * time.Second)
		return process
	}
	tap := func(at image.Point) {
		for _, wobble := range []int{1, -1, 0} {
			h.Put(0, skewed(at).Add(image.Pt(wobble, 0)))
		}
		time.Sleep(100 * time.Millisecond)
		h.Lift(0)
	}
	// compare taps all over the screen, and holds our map to tslib's and to the truth.
	compare := func() {
		t.Helper()
		ours := must(pilot.Start(exec.Command("glowpop", "touches", "-pointercal", dir+"/pointercal", device)))
		defer ours.Stop(os.Kill)
		eventually(t, "glowpop touches", func() bool { return holds(t, ours, device) })
		theirs := tslib("ts_print")
		defer theirs.Stop(os.Kill)
		// ts_print buffers its output, so the points go round until it has said enough.
		var points []image.Point
		for i := range 200 {
			points = append(points, image.Pt(10+i%5*195, 10+i/5%5*145))
			h.Put(0, skewed(points[i]))
			h.Lift(0)
			time.Sleep(20 * time.Millisecond)
		}
		for _, want := range points[:25] {
			var our, their image.Point
			for pressure := 0; pressure == 0; {
				_, sample, _ := strings.Cut(string(must(theirs.Next(true))), ":")
				fmt.Sscan(sample, &their.X, &their.Y, &pressure)
			}
			fmt.Sscanf(string(must(ours.Next(true))), "down %d %d %d", new(int), &our.X, &our.Y)
			must(ours.Next(true))
			if !our.Sub(their).In(image.Rect(-1, -1, 2, 2)) || !our.Sub(want).In(image.Rect(-2, -2, 3, 3)) {
				t.Errorf("%v is %v to us and %v to tslib", want, our, their)
			}
		}
	}

	game := must(pilot.Start(exec.Command("glowpop", "calibrate", "-data", dir, "-trace", "-")))
	p := newPilot(t, game.Trace, h)
	p.Calibrate(skewed)
	p.TapAt(skewed(p.Centre("confirm")))
	if status, stderr := game.Stop(nil); status != 0 {
		t.Fatal(stderr)
	}
	compare()

	os.Remove(dir + "/pointercal")
	calibrate := tslib("ts_calibrate")
	for _, target := range []image.Point{{50, 50}, {750, 50}, {750, 550}, {50, 550}, {400, 300}} {
		tap(target)
		time.Sleep(2 * time.Second)
	}
	if status, stderr := calibrate.Stop(nil); status != 0 {
		t.Fatal(stderr)
	}
	compare()
}

func TestX86AModeChangedOnAnotherTerminalIsFollowed(t *testing.T) {
	loadVFB(t, 16)
	sh(t, unbindConsole) // which would put each terminal's own mode back
	p, process := start(t, plugDevices(t, fake.GEC6818), "")
	p.Deal(10)
	p.PopBiggest()
	sh(t, "chvt 2; echo 32 >/sys/class/graphics/fb0/bits_per_pixel; dd if=/dev/zero of=/dev/fb0 bs=3200 count=600; chvt 1")
	expect(t, "cat /sys/class/graphics/fb0/bits_per_pixel", "32")
	p.SeeBubbles(screenPixels(t, 800, "RGBA"))
	if status, stderr := process.Stop(syscall.SIGTERM); status != 0 || stderr != "" {
		t.Errorf("status %d, %q", status, stderr)
	}
}

func TestX86AGreyScreenGetsAPaletteOfGreys(t *testing.T) {
	const getMode, setMode, getPalette, depth, grayscale = 0x4600, 0x4601, 0x4604, 6, 7
	loadVFB(t, 16)
	sh(t, unbindConsole)
	fb := must(os.OpenFile("/dev/fb0", os.O_RDWR, 0))
	defer fb.Close()
	ask := func(request uintptr, argument unsafe.Pointer) {
		if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, fb.Fd(), request, uintptr(argument)); errno != 0 {
			t.Fatalf("request %#x: %v", request, errno)
		}
	}
	var mode [40]uint32
	ask(getMode, unsafe.Pointer(&mode))
	mode[depth], mode[grayscale] = 8, 1
	ask(setMode, unsafe.Pointer(&mode))
	expect(t, "glowpop doctor; true", "800x600:y8")

	p, _ := start(t, plugDevices(t, fake.GEC6818), "")
	p.Go("memory", "memory/menu")
	at, pixel := p.Centre("vertex/11"), []byte{0}
	shade := func() byte { must(fb.ReadAt(pixel, int64(at.Y*800+at.X))); return pixel[0] }
	off := shade()
	p.Toggle(11)
	var red, green, blue [256]uint16
	ask(getPalette, unsafe.Pointer(&struct {
		start, length           uint32
		red, green, blue, alpha *uint16
	}{0, 256, &red[0], &green[0], &blue[0], nil}))
	if on := shade(); int(on) < int(off)+80 || red[on]>>8 != uint16(on) || red != green || red != blue {
		t.Errorf("a lamp went from %d to %d, and the palette has %v", off, on, red)
	}
}
