//go:build linux

package e2e

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"glowpop/internal/testrig/pilot"
)

// browser is a rig whose finger is Chromium's mouse.
type browser struct {
	*pilot.Trace
	t     *testing.T
	ctx   context.Context
	box   box
	at    image.Point
	down  bool
	touch bool // a finger on a touchscreen, and not the mouse
}

func do[T any](b *browser, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func call[P, R any](b *browser, command cdp.Command[P, R], params P) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, command, params); err != nil {
		b.t.Fatal(err)
	}
}

// box is where the canvas lies in the window.
type box struct{ X, Y, Scale float64 }

func (b *browser) point() (x, y float64) {
	return b.box.X + (float64(b.at.X)+0.5)*b.box.Scale, b.box.Y + (float64(b.at.Y)+0.5)*b.box.Scale
}

func (b *browser) Put(_ int, at image.Point) {
	touchEvent, mouseEvent := input.DispatchTouchEventType("touchStart"), input.DispatchMouseEventType("mousePressed")
	if b.down && at != b.at {
		touchEvent, mouseEvent = "touchMove", "mouseMoved"
	}
	b.at, b.down = at, true
	if x, y := b.point(); b.touch {
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: touchEvent, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
	} else {
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: mouseEvent, X: x, Y: y, Button: "left", ClickCount: 1})
	}
}

func (b *browser) Lift(int) {
	b.down = false
	if x, y := b.point(); b.touch {
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	} else {
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseReleased", X: x, Y: y, Button: "left", ClickCount: 1})
	}
}

func (b *browser) Key(name string, down bool) {
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: map[bool]input.DispatchKeyEventType{true: "keyDown", false: "keyUp"}[down], Code: name})
}

func (b *browser) Pause(length time.Duration) { time.Sleep(length) }

func (b *browser) see(at image.Point) color.Color {
	p := do(b, chromedp.Evaluate[[4]int](fmt.Sprintf(`[...document.querySelector("canvas").getContext("2d").getImageData(%d, %d, 1, 1).data]`, at.X, at.Y)))
	return color.NRGBA{uint8(p[0]), uint8(p[1]), uint8(p[2]), uint8(p[3])}
}

// startChromium returns the context of its first tab.
func startChromium(t *testing.T) context.Context {
	need(t, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.WindowSize(700, 700), chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	do(&browser{t: t, ctx: ctx}, chromedp.Navigate("about:blank")) // which starts it
	return ctx
}

// await waits until an expression is true. chromedp's own Poll may ask the page before this one.
func (b *browser) await(expression string) {
	b.t.Helper()
	for start := time.Now(); !do(b, chromedp.Evaluate[bool](expression)); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			b.t.Fatalf("gave up waiting for %s", expression)
		}
	}
}

// typeText presses the key at some position, which has a character on it.
func (b *browser) typeText(position, character string) {
	for _, kind := range []input.DispatchKeyEventType{"keyDown", "keyUp"} {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: position, Key: character})
	}
}

// findCanvas must be called after each change of the canvas's place or size.
func (b *browser) findCanvas() {
	b.down = false
	b.box = do(b, chromedp.Evaluate[box](`((canvas, {x, y, width} = canvas.getBoundingClientRect()) => ({x, y, scale: width / canvas.width}))(document.querySelector("canvas"))`))
}

func (b *browser) resize(width, height int64, density float64) {
	call(b, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: density, Mobile: b.touch})
}
