package app_test

import (
	"os"
	"runtime"
	"testing"
	"time"

	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestNothingAVisitorDoesQuitsOrChangesTheSettings(t *testing.T) {
	m := newMonkey(3)
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{Unattended: apptest.VisitTime, State: apptest.FullTables()})
	for move := range 1500 {
		m.move(g)
		if move%50 == 0 {
			g.Type("ControlLeft+KeyC")
		}
		g.CatchUp()
		if g.App.Quitting() || g.Screen == "settings" || g.Screen == "farewell" {
			t.Fatalf("move %d led to %s", move, g.Screen)
		}
	}
	if g.Store.State.Settings() != (store.Settings{}) || g.Store.Calibration != "" || len(g.Stored().Scores.Memory) < 10 {
		t.Errorf("it saved %+v", g.Store)
	}
}

// footprint is what could grow: the live heap, the goroutines, the descriptors and the data folder.
type footprint struct{ heap, goroutines, descriptors, files, bytes int }

func footprintOf(dir string) footprint {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	descriptors, _ := os.ReadDir("/proc/self/fd")
	files, _ := os.ReadDir(dir)
	f := footprint{heap: int(memory.HeapAlloc), goroutines: runtime.NumGoroutine(), descriptors: len(descriptors), files: len(files)}
	for _, file := range files {
		if info, err := file.Info(); err == nil {
			f.bytes += int(info.Size())
		}
	}
	return f
}

// visit is one visitor, who may finish a game, walk away from one, or only poke about.
func visit(g *apptest.Game, m *monkey) {
	g.Go("next", "home")
	switch m.random.IntN(4) {
	case 0:
		g.Deal(10)
		g.Finish()
	case 1:
		g.Deal(10 + m.random.IntN(11))
		g.Tap("hint")
	case 2:
		g.Go("memory", "memory/menu")
		g.Tap("start")
		g.Answer(g.Watch()...)
		g.Answer(pilot.Unasked(g.Watch()))
	default:
		for range 40 {
			m.move(g)
		}
		for finger := range 4 {
			g.Lift(finger)
		}
	}
	g.Pause(10 * time.Minute)
	g.CatchUp()
}

func TestAWeekOfVisitorsLeavesNothingGrowing(t *testing.T) {
	visitors := 12 // a day
	if *long {
		visitors = 100
	}
	dir, m := t.TempDir(), newMonkey(5)
	kept, state, err := store.Open(store.Disk(dir), pilot.Parts(), func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(kept.Close)
	g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{Store: kept, State: state, Unattended: apptest.VisitTime, Sleep: new(2 * time.Minute)})
	g.Await("asleep")
	var days []footprint
	for range 7 {
		for range visitors {
			visit(g, m)
		}
		g.Pause(24*time.Hour - time.Duration(visitors)*12*time.Minute)
		days = append(days, footprintOf(dir))
	}
	t.Logf("%+v", days)
	// Only the archive keeps growing, by a line for each finished game.
	const fullFolder = 256 << 10
	early, last := days[2], days[6] // the caches of sprites and strings fill in the first days
	if last.heap > early.heap+512<<10 || last.goroutines > early.goroutines+2 || last.descriptors > early.descriptors || last.files > 20 || last.bytes > fullFolder {
		t.Errorf("it grew from %+v to %+v", early, last)
	}
}
