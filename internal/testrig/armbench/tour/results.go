//go:build linux

package main

import (
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"glowpop/internal/testrig/crowd"
)

// manyResults counts the start of a board that has been played a lot.
func (t *tour) manyResults() {
	for _, size := range []struct{ results, players int }{{1000, 100}, {10_000, 1000}, {100_000, 100}, {100_000, 10_000}} {
		data := folderWith(size.results, size.players)
		with := fmt.Sprintf(", with %d results and %d players", size.results, size.players)
		first := t.launch("-data", data)
		first.Await("home")
		t.count("All the work up to home, with no cache"+with, used(first.process), noTarget)
		stop(first.process)

		g := t.launch("-data", data)
		t.count("Start to the whole welcome picture"+with, g.firstFrame, startTarget)
		time.Sleep(betweenTaps)
		g.tap("Welcome to home"+with, "next", "home")
		t.count("All the work up to home"+with, used(g.process), noTarget)
		g.tap("Home to High scores"+with, "scores", "scores")
		t.report("Peak RSS, in MiB"+with, mebibytes(fmt.Sprintf("/proc/%d/status", g.process.Process.Pid), "", "VmHWM:"), noTarget)
		g.tap("Back to home", "back", "home")
		g.countAllWork("Progress"+with, "progress", "progress")
		g.Go("back", "home")
		g.Go("player", "players")
		g.countAllWork("a change of player"+with, "player/7", "home")
		stop(g.process)
		must(0, os.RemoveAll(data))
	}
}

func (g *game) countAllWork(name, zone, screen string) {
	time.Sleep(betweenTaps)
	before := used(g.process)
	g.Go(zone, screen)
	g.count("All the work of "+name, used(g.process)-before, noTarget)
}

func folderWith(results, players int) string {
	defer debug.SetGCPercent(debug.SetGCPercent(50))
	data := must(os.MkdirTemp("/tmp", ""))
	must(0, crowd.Write(data, "a", results, players))
	return data
}
