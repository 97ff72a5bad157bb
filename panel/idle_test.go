package panel

import (
	"testing"
	"time"

	"glowpop/display"
	"glowpop/internal/launch"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/internal/values"
)

func TestWhenTheIdleTimerIsNextDue(t *testing.T) {
	for _, c := range []struct {
		visiting, wasWatched bool
		visit, sleep, want   time.Duration
	}{{true, false, 20, 30, 20}, {true, false, 40, 30, 30}, {true, false, 0, 30, 30}, {false, false, 20, 30, 30}, {true, true, 20, 30, 25}, {false, true, 20, 30, 30}} {
		timer := idleTimer{since: epoch, visiting: c.visiting, keepAwake: c.wasWatched}
		timer.passTime(epoch.Add(5))
		whileWatched := timer.deadline(c.visit, c.sleep)
		timer.keepAwake = false
		if got := timer.deadline(c.visit, c.sleep).Sub(epoch); got != c.want || whileWatched.IsZero() != c.wasWatched {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestAnAlarmWakesTheDisplayForAWholeTimeout(t *testing.T) {
	mode, _ := display.ParseMode("320x240:rgb565")
	fb, _ := display.NewVirtual(mode, nil)
	folder := ramdisk.New(nil)
	store, _ := values.Open(folder, nil)
	c := launch.Config{Name: "alarm", Framebuffer: fb, Folder: folder, Overrides: launch.Overrides{Sleep: new(time.Minute)}}
	r, _ := App{Name: "alarm", Start: func(*Host) Screen { return emptyScreen{} }}.Runtime(store, c, epoch)
	defer r.Loop.Close()
	expect := func(seconds time.Duration, want string) {
		t.Helper()
		r.Loop.Step(epoch.Add(seconds*time.Second), nil)
		r.Loop.Inspector().WaitForJobs()
		if got := r.Loop.Inspector().ScreenName(); got != want {
			t.Errorf("after %d s, the screen is %s, want %s", seconds, got, want)
		}
	}
	expect(0, "alarm")
	expect(60, "asleep")
	r.Host.Post(r.Host.Wake)
	expect(100, "alarm")
	expect(159, "alarm")
	expect(160, "asleep")
}
