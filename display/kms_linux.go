package display

import (
	"errors"
	"fmt"
	"image"
	"math/bits"
	"os"
	"strings"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// kmsPanel is one screen of a KMS card, showing one buffer that the processor draws in.
// It is that buffer's Flusher.
type kmsPanel struct {
	Memory
	card   *deviceFile
	thread thread // the kernel lets an ordinary user swap master only on the thread that opened the card
	route  route
	mode   drmMode
	buffer uint32

	mu     sync.Mutex // terminals are switched on another goroutine than the one that draws
	before drmCRTC    // as it was when we became master
	clips  []drmClip

	master  bool // only one program at a time, the card's master, may change what it shows
	started bool // there has been a frame to show
	blanked bool
	closed  bool
}

// cardBusyError is an EBUSY with its cure.
type cardBusyError struct{}

func (cardBusyError) Unwrap() error { return unix.EBUSY }
func (cardBusyError) Error() string {
	return "a desktop or another program holds this card; stop it, as with sudo systemctl stop display-manager, or start from a text terminal (Ctrl-Alt-F3)"
}

// splitCard splits a path such as /dev/dri/card0:DSI-1. The name of a card may have colons of its own.
func splitCard(path string) (card, connector string, ok bool) {
	if isCard(path) {
		return path, "", true
	}
	colon := strings.LastIndex(path, ":")
	return path[:max(colon, 0)], path[colon+1:], colon > 0 && isCard(path[:colon])
}

func isCard(path string) bool {
	var info unix.Stat_t
	err := unix.Stat(path, &info)
	return err == nil && info.Mode&unix.S_IFMT == unix.S_IFCHR && unix.Major(uint64(info.Rdev)) == drmMajor
}

// openCard leaves the screen alone until the first frame, so that there is no black flash.
func openCard(path, connector string, flag int, override *Mode) (*Framebuffer, error) {
	p := &kmsPanel{thread: newThread()}
	err := p.thread.do(func() (err error) {
		p.card, err = openDeviceFile(path, flag)
		return err
	})
	if err != nil {
		p.thread.end()
		return nil, err
	}
	fb, err := p.setUp(connector, override)
	if err != nil {
		p.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	fb.device, fb.driver = p, driverName(p.card.File)
	return fb, nil
}

func (p *kmsPanel) setUp(connector string, override *Mode) (fb *Framebuffer, err error) {
	p.route, err = findRoute(p.card.File, connector)
	if err != nil {
		return nil, err
	}
	p.mode, err = p.route.connector.chooseMode(override)
	if err != nil {
		return nil, err
	}
	_, formats := primaryPlane(p.card.File, p.route.crtcBit)
	buffer, err := chooseFormat(formats, preferredDepth(p.card.File, p.route.crtc), override)
	if err != nil {
		return nil, err
	}
	format := buffer.Format
	if override != nil {
		format = override.Format
	}
	mode := Mode{int(p.mode.width), int(p.mode.height), format, int(p.mode.width) * format.Bytes}
	if err := mode.check(); err != nil {
		return nil, err
	}
	if !p.card.writable() {
		return watchCRTC(p.card, p.route.crtc, mode), nil
	}
	if err := p.takeMaster(); err != nil {
		return nil, err
	}
	mode.Stride, err = p.allocate(mode, buffer.fourCC())
	if err != nil {
		return nil, fmt.Errorf("the card has no %dx%d buffer of %v (%w); choose a smaller mode, or another format", mode.Width, mode.Height, format, err)
	}
	return &Framebuffer{mode: mode, memory: p, panel: p}, mode.check()
}

func driverName(card *os.File) string {
	name := make([]byte, 64)
	_, _ = drmGetVersion.on(card, drmVersion{name: &name[0], nameLen: uintptr(len(name))}) // every card answers
	return cString(name)
}

// allocate makes and maps the buffer, which lasts until the card is closed.
func (p *kmsPanel) allocate(mode Mode, fourCC uint32) (stride int, err error) {
	width, height, depth := uint32(mode.Width), uint32(mode.Height), uint32(8*mode.Format.Bytes)
	dumb, err := drmNewDumb.on(p.card.File, drmCreateDumb{width: width, height: height, bitsPerPixel: depth})
	if err != nil {
		return 0, err
	}
	buffer, err := drmAddBuffer.on(p.card.File, drmBuffer2{
		width: width, height: height, fourCC: fourCC, pitches: [4]uint32{dumb.pitch}, handles: [4]uint32{dumb.handle}})
	if err != nil {
		return 0, err
	}
	p.buffer = buffer.id
	p.Memory, err = mapBuffer(p.card, dumb.handle, int(dumb.size))
	return int(dumb.pitch), err
}

func mapBuffer(card *deviceFile, handle uint32, length int) (Memory, error) {
	place, err := drmLocateDumb.on(card.File, drmMapDumb{handle: handle})
	if err != nil {
		return nil, err
	}
	return card.mmap(int64(place.offset), length)
}

func (p *kmsPanel) takeMaster() (err error) {
	// Whoever opens a free card is its master already, and may not be allowed to ask. So the
	// test is a request that only a master gets far enough with to be told that it is invalid.
	_ = p.thread.do(func() error { return ioctl(p.card.File, drmSetMaster, nil) })
	if ioctl(p.card.File, drmAuthMagic, unsafe.Pointer(new(uint32))) == unix.EACCES {
		return cardBusyError{}
	}
	p.before, err = drmGetCRTC.on(p.card.File, drmCRTC{id: p.route.crtc})
	p.master = err == nil
	return err
}

// show makes the screen show our buffer or, if it is blanked, switches it off.
func (p *kmsPanel) show() error {
	if !p.master || !p.started {
		return nil
	}
	state, connectors := drmCRTC{id: p.route.crtc}, []uint32(nil)
	if !p.blanked {
		state.buffer, state.mode, state.modeValid = p.buffer, p.mode, 1
		connectors = []uint32{p.route.connector.id}
	}
	if err := p.setCRTC(state, connectors); err != nil {
		return fmt.Errorf("%s: the card refuses to show %dx%d (%w); choose another mode or format", p.card.Name(), p.mode.width, p.mode.height, err)
	}
	return nil
}

func (p *kmsPanel) setCRTC(state drmCRTC, connectors []uint32) error {
	state.connectors, state.connectorCount = pointerTo(connectors), uint32(len(connectors))
	_, err := drmSetCRTC.on(p.card.File, state)
	return err
}

// restore shows what was there before us. If that is nothing, or has gone, it shows nothing.
func (p *kmsPanel) restore() {
	if err := p.setCRTC(p.before, p.route.driven); err != nil {
		_ = p.setCRTC(drmCRTC{id: p.route.crtc}, nil) // closing the card does as much
	}
}

// Flush implements Flusher.
func (p *kmsPanel) Flush(changed []image.Rectangle) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.started {
		p.started = true
		err := p.show()
		p.started = err == nil
		return err
	}
	if !p.master || p.blanked {
		return nil
	}
	p.clips = p.clips[:0]
	for _, r := range changed {
		p.clips = append(p.clips, drmClip{uint16(r.Min.X), uint16(r.Min.Y), uint16(r.Max.X), uint16(r.Max.Y)})
	}
	_, err := drmDirtyBuffer.on(p.card.File, drmDirty{buffer: p.buffer, clips: pointerTo(p.clips), clipCount: uint32(len(p.clips))})
	// Most cards read the buffer all the time, and answer ENOSYS. Only one that has gone is a failure.
	if err == unix.ENODEV {
		return fmt.Errorf("%s: the card has gone (%w); plug it in, and start again", p.card.Name(), err)
	}
	return nil
}

func (p *kmsPanel) blank(off bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.blanked != off {
		p.blanked = off
		_ = p.show() // Blank promises only to try
	}
}

func (p *kmsPanel) waitForRefresh() error {
	const fromNow = 1 // _DRM_VBLANK_RELATIVE; the number of the CRTC is in the bits above it
	crtc := uint32(bits.TrailingZeros32(p.route.crtcBit))
	_, err := drmWaitForBlank.on(p.card.File, drmBlankWait{kind: fromNow | crtc<<1, count: 1})
	return err
}

func (p *kmsPanel) suspend() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.master {
		return
	}
	if p.started {
		p.restore()
	}
	// Before Linux 5.8 only root may. The screen has been given back all the same.
	_ = p.thread.do(func() error { return ioctl(p.card.File, drmDropMaster, nil) })
	p.master = false
}

func (p *kmsPanel) resume() (*Framebuffer, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return nil, os.ErrClosed
	}
	if p.master { // if another program has set text mode, the kernel has replaced our picture with its console
		return nil, p.show()
	}
	// A desktop may let go of the card only once it has seen its terminal go.
	err := p.takeMaster()
	for tries := 0; errors.Is(err, unix.EBUSY) && tries < 40; tries++ {
		time.Sleep(50 * time.Millisecond)
		err = p.takeMaster()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.card.Name(), err)
	}
	return nil, p.show()
}

func (p *kmsPanel) Close() error {
	p.suspend()
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.closed {
		p.closed = true
		p.thread.end()
	}
	return p.card.Close()
}
