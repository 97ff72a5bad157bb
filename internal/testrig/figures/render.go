//go:build linux

package main

import (
	"fmt"
	"image"
	"os"
	"runtime"
	"time"

	"glowpop/display"
	"glowpop/internal/app"
	"glowpop/internal/bench"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/pixman"
)

func xrgb(size image.Point) display.Mode {
	mode, _ := display.ParseMode(fmt.Sprintf("%dx%d:xrgb8888", size.X, size.Y))
	return mode
}

// onDesk returns the app at its home screen, on a fake clock.
func onDesk(size image.Point) (*pilot.Pilot, *pilot.InProcess, *pilot.CountingMemory) {
	m := &pilot.CountingMemory{}
	fb, _ := display.NewVirtual(xrgb(size), m)
	rig, _ := pilot.NewInProcess("", fake.GEC6818, app.Config{Config: shell.Config{Config: launch.Config{Framebuffer: fb}}})
	p := &pilot.Pilot{Rig: rig, T: pilot.FailFunc(program.Exit)}
	p.Home()
	return p, rig, m
}

func memStats() (m runtime.MemStats) {
	runtime.ReadMemStats(&m)
	return m
}

func liveHeap() uint64 {
	runtime.GC()
	return memStats().HeapAlloc
}

func measureRenderer() error {
	if err := bench.Report(os.Stdout, 8*time.Second, pixman.Rivals); err != nil {
		return err
	}
	small, big := image.Pt(800, 480), image.Pt(2530, 1518)
	var contenders []bench.Contender
	var heaps []float64
	for _, size := range []image.Point{small, big} {
		fb, _ := display.NewVirtual(xrgb(size), nil)
		contenders = append(contenders, bench.NewScene(size).Ours(fb), bench.Copy(xrgb(size)))
		before := liveHeap()
		p, rig, _ := onDesk(size)
		p.Deal(20)
		p.PopBiggest()
		heaps = append(heaps, mib(liveHeap()-before))
		rig.Close()
	}
	times := bench.Race(3*time.Second, contenders...)
	row("ten times the pixels: time", "%.1f times (a plain copy: %.1f)", float64(times[2])/float64(times[0]), float64(times[3])/float64(times[1]))
	row("ten times the pixels: memory in play", "%.1f times (%.1f and %.1f MiB)", heaps[1]/heaps[0], heaps[0], heaps[1])

	p, rig, m := onDesk(small)
	defer rig.Close()
	p.Go("memory", "memory/menu")
	most := 0
	for v := range 25 {
		p.Put(0, p.Centre("vertex/%d", v))
		m.Written = 0
		p.Lift(0)
		most = max(most, m.Written)
	}
	row("written for a tap on a lamp, at most", "%.1f%% of the screen", 100*float64(most)/float64(4*small.X*small.Y))

	p.CatchUp()
	p.Go("back", "home")
	p.Deal(20)
	rig.Preload()
	var frames, allocations uint64
	for range 50 {
		p.PopBiggest()
		before := memStats().Mallocs
		rig.SetTracing(false)
		for end := rig.Now.Add(250 * time.Millisecond); rig.Deadline.Before(end); frames++ {
			rig.Now = rig.Deadline
			rig.Send(nil)
		}
		allocations += memStats().Mallocs - before
		rig.SetTracing(true)
	}
	row("allocations in animation frames", "%d in %d frames", allocations, frames)
	return nil
}
