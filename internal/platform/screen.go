package platform

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"glowpop/display"
	"glowpop/internal/input"
)

// Screen is what -fb and -fb-mode name.
type Screen struct {
	Path string
	Mode *display.Mode

	opened fs.FileInfo // the device file, once it is open
}

// File returns the path without the connector that may follow a card's name.
func (f *Screen) File() string {
	if colon := strings.LastIndex(f.Path, ":"); colon > 0 {
		if info, err := os.Stat(f.Path[:colon]); err == nil && info.Mode()&fs.ModeCharDevice != 0 {
			return f.Path[:colon]
		}
	}
	return f.Path
}

const firstFramebuffer = "/dev/fb0"

// DefaultFramebuffer returns the framebuffer to use when none is named.
func DefaultFramebuffer() string {
	return cmp.Or(os.Getenv("TSLIB_FBDEVICE"), os.Getenv("FRAMEBUFFER"), firstFramebuffer)
}

// FramebufferPaths lists the devices there are. Android kernels keep them in /dev/graphics.
func FramebufferPaths() []string {
	paths, _ := filepath.Glob("/dev/fb[0-9]*")
	android, _ := filepath.Glob("/dev/graphics/fb[0-9]*")
	return append(paths, android...)
}

// CardPaths lists the KMS cards there are, including those that drive no screen.
func CardPaths() []string {
	paths, _ := filepath.Glob("/dev/dri/card[0-9]*")
	return paths
}

// Open opens the framebuffer, with os.O_RDONLY or os.O_RDWR. Only the second creates a file.
// Where there is no framebuffer at all, a KMS card takes the place of the first, and becomes the Path.
func (f *Screen) Open(flag int) (*display.Framebuffer, error) {
	if cards := CardPaths(); f.Path == firstFramebuffer && len(FramebufferPaths()) == 0 && len(cards) > 0 {
		return f.openFirstCard(cards, flag)
	}
	return f.openPath(flag)
}

func (f *Screen) openFirstCard(cards []string, flag int) (*display.Framebuffer, error) {
	var failure error
	for _, path := range cards {
		card := Screen{Path: path, Mode: f.Mode}
		fb, err := card.openPath(flag)
		if err == nil {
			*f = card
			return fb, nil
		}
		// The cure is wanted for the card that could have a screen.
		if failure == nil || errors.Is(failure, errors.ErrUnsupported) || errors.Is(err, syscall.EBUSY) {
			failure = err
		}
	}
	if errors.Is(failure, errors.ErrUnsupported) {
		return nil, fmt.Errorf("no framebuffer, and no card that drives a screen; %s", noScreenCure)
	}
	return nil, failure
}

const noScreenCure = "on a desktop, use the simulator: go run ./cmd/glowpop-sim, or go run -tags sim . for your own program; on a board, load its display driver"

func (f *Screen) openPath(flag int) (*display.Framebuffer, error) {
	info, err := os.Stat(f.File())
	isFile := err == nil && info.Mode().IsRegular()
	// A missing device must not turn into a file, on which the game would then play unseen.
	absentFile := errors.Is(err, fs.ErrNotExist) && !slices.Contains([]string{"/dev", "/dev/dri", "/dev/graphics"}, filepath.Dir(f.Path))
	switch {
	case f.Mode != nil && (isFile || absentFile):
		if flag == os.O_RDWR {
			flag |= os.O_CREATE
		}
		fb, err := display.OpenFile(f.Path, flag, *f.Mode)
		return fb, WithCure(err)
	case isFile:
		return nil, fmt.Errorf("%s is a regular file; give its layout too, as in -fb-mode 800x480:xrgb8888", f.Path)
	case err == nil && info.Mode()&fs.ModeCharDevice == 0:
		return nil, fmt.Errorf("%s is neither a device nor a regular file; name a framebuffer, such as /dev/fb0", f.Path)
	}
	fb, err := display.OpenDevice(f.Path, flag, f.Mode)
	f.opened = info
	_, unopened := errors.AsType[*fs.PathError](err)
	others := FramebufferPaths()
	if len(others) == 0 || filepath.Dir(f.Path) == "/dev/dri" {
		others = append(others, CardPaths()...)
	}
	switch {
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("%w; %s", err, input.JoinGroup("video"))
	case unopened && len(others) > 0:
		return nil, fmt.Errorf("no framebuffer: %w; choose with -fb from %s", err, strings.Join(others, " "))
	case unopened:
		return nil, fmt.Errorf("no framebuffer: %w; %s", err, noScreenCure)
	}
	return fb, err
}

// isVirtual reports whether no panel shows the framebuffer.
func isVirtual(fb *display.Framebuffer) bool { return fb.Driver() == "" || fb.Driver() == "Virtual FB" }
