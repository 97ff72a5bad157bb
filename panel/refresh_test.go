package panel_test

import (
	"context"
	"errors"
	"image"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"glowpop/display"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/internal/values"
	"glowpop/panel"
	"glowpop/touch"
)

// film moves for a second, at 16 ms a frame.
type film struct {
	screen
	end time.Time
}

func (f film) Advance(now time.Time) time.Time {
	if now.Before(f.end) {
		return now.Add(16 * time.Millisecond)
	}
	return time.Time{}
}

// This test runs on synctest's clock, which moves only when every goroutine sleeps.
func TestFramesStartAtTheRefreshIfTheDriverGivesOne(t *testing.T) {
	const sixtyHertz, fiftyHertz = time.Second / 60, time.Second / 50
	for name, c := range map[string]struct {
		period time.Duration
		wait   func() error // for a driver with no period
	}{
		"60 Hz":             {period: sixtyHertz},
		"50 Hz":             {period: fiftyHertz},
		"it does not wait":  {wait: func() error { return nil }},
		"it fails":          {wait: func() error { return errors.ErrUnsupported }},
		"it only times out": {wait: func() error { time.Sleep(time.Second); return nil }},
	} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			var waits, steps, frames, onRefresh atomic.Int32
			var tappedAt atomic.Int64
			mode, _ := display.ParseMode("320x240:rgb565")
			config := launch.Config{Folder: ramdisk.New(nil), Warn: func(err error) { t.Error(err) }}
			config.Framebuffer, _ = display.NewVirtual(mode, nil)
			config.WaitForRefresh = func() error {
				waits.Add(1)
				if c.period == 0 {
					return c.wait()
				}
				time.Sleep(c.period - time.Since(began)%c.period)
				return nil
			}
			config.Timings = func(step launch.Timing) {
				steps.Add(1)
				if step.Cause == "timer" && step.Began < time.Second {
					frames.Add(1)
					if c.period != 0 && step.Began%c.period == 0 {
						onRefresh.Add(1)
					}
				}
			}
			store, _ := values.Open(config.Folder, nil)
			r, _ := panel.App{Name: "film", Start: func(*panel.Host) panel.Screen {
				return film{screen{tap: func() { tappedAt.Store(int64(time.Since(began))) }}, began.Add(time.Second)}
			}}.Runtime(store, config, began)
			ctx, stop := context.WithCancel(t.Context())
			events := make(chan input.Event, 2)
			go r.Loop.Run(ctx, events)

			const lift = 513 * time.Millisecond // while the loop waits for a refresh
			for _, phase := range []touch.Phase{touch.Down, touch.Up} {
				time.Sleep(lift / 2)
				events <- input.Touch{Contact: touch.Contact{Phase: phase, At: image.Pt(9, 9), Time: time.Since(began)}, Range: image.Rect(0, 0, 320, 240), Protocol: input.TypeB}
			}
			time.Sleep(5 * time.Second)
			busy := waits.Load() + steps.Load()
			time.Sleep(time.Hour)
			if idle := waits.Load() + steps.Load() - busy; idle != 0 || time.Duration(tappedAt.Load()) != lift {
				t.Errorf("%s: %d wake-ups while idle, and the tap came at %v", name, idle, time.Duration(tappedAt.Load()))
			}
			if c.period != 0 && onRefresh.Load() < int32(time.Second/c.period)-3 || c.period != 0 && frames.Load()-onRefresh.Load() > 2 {
				t.Errorf("%s: %d of %d frames began at a refresh", name, onRefresh.Load(), frames.Load())
			}
			if c.period == 0 && (waits.Load() > 4 || frames.Load() < 58 || frames.Load() > 68) {
				t.Errorf("%s: it was asked %d times, and there were %d frames", name, waits.Load(), frames.Load())
			}
			stop()
			time.Sleep(time.Minute)
		})
	}
}
