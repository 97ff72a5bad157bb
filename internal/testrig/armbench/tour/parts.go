//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime/debug"
	"time"

	"glowpop/display"
	"glowpop/internal/bench"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/pixman"
)

var parts = map[string]func(*tour){
	"menus":      played((*game).menus),
	"memory":     played((*game).memory),
	"bubbles":    played((*game).bubbles),
	"hint":       played((*game).hint),
	"daily":      played((*game).daily),
	"puzzles":    played((*game).puzzles),
	"sizes":      played((*game).sizes),
	"journey":    played((*game).journey),
	"pinyin":     played((*game).pinyin),
	"players":    played((*game).players),
	"duel":       played((*game).duel),
	"comfort":    played((*game).comfort),
	"thermostat": (*tour).thermostat,
	"results":    (*tour).manyResults,
	"restart":    (*tour).restart,
	"game":       (*tour).wholeGame,
	"untraced":   (*tour).untraced,
	"frame":      (*tour).wholeFrame,
}

func played(moves func(*game)) func(*tour) {
	return func(t *tour) {
		g := t.start()
		moves(g)
		g.end()
	}
}

// restart starts twice with one data folder, which then has the theme's pictures.
func (t *tour) restart() {
	data := must(os.MkdirTemp("/tmp", ""))
	for _, name := range []string{"The first start", "A later start"} {
		g := t.launch("-data", data)
		t.count(name, g.firstFrame, noTarget)
		stop(g.process)
	}
}

func (g *game) menus() {
	g.tap("Home to High scores", "scores", "scores")
	g.tap("Back to home", "back", "home")
	g.tap("Home to Settings", "settings", "settings")
	g.tap("Changing a setting", "sleep", "settings")
	g.tap("Settings to calibration", "calibrate", "calibrate")
}

func (g *game) memory() {
	g.tap("Home to Memory Master", "memory", "memory/menu")
	g.tap("The first lamp", "vertex/11", "memory/menu")
	g.tap("Each page of help", "help", "memory/help")
	for g.CatchUp(); g.Screen == "memory/help"; g.CatchUp() {
		g.tap("Each page of help", "next", "memory/help", "memory/menu")
	}
	g.tapAndWait(pressTime, "Start of Memory Master", "start", "memory/show")
	g.Toggle(g.Watch()...)
	g.submit()
	asked := g.Watch()
	g.Toggle(append(asked[1:], pilot.Unasked(asked))...)
	g.submit()
	g.toRanking()
}

func (g *game) submit() {
	time.Sleep(betweenTaps)
	g.tap("An answer to its result", "submit", "memory/result")
}

// toRanking leaves the last screen of a game.
func (g *game) toRanking() {
	for g.CatchUp(); g.Screen != "scores"; g.CatchUp() {
		time.Sleep(betweenTaps)
		g.tap("A result to its ranking", "next", "name", "scores")
	}
}

func (g *game) deal(size int) {
	g.tap("Home to the name", "bubbles", "name")
	g.tap("Name to size", "next", "bubbles/setup")
	if size != g.State.Size {
		g.tap("Choosing a size", fmt.Sprint("size/", size), "bubbles/setup")
	}
	g.tap(fmt.Sprint("Start at n = ", size), "start", "bubbles/play")
}

func (g *game) biggest() (zone string) {
	g.CatchUp()
	c, _ := g.Biggest()
	return fmt.Sprintf("cell/%d/%d", c.Row, c.Column)
}

// finish plays to the end, and leaves time for the par and any celebration.
func (g *game) finish() {
	g.CatchUp()
	g.Finish()
	time.Sleep(4 * time.Second)
	g.CatchUp()
}

func (g *game) bubbles() {
	g.deal(10)
	g.tap("A pop at n = 10", g.biggest(), "bubbles/play")
	g.tap("Undo", "undo", "bubbles/play")
	g.tap("Asking before a new game", "new", "question")
	g.tap("Back to a game", "next", "bubbles/play")
	g.finish()
	g.tap("Watching the best line", "best", "bubbles/best")
	time.Sleep(2 * time.Second)
	g.tap("Back to a game", "next", "bubbles/over")
	g.toRanking()
}

const pops = 6

func (g *game) hint() {
	g.deal(20)
	for range pops {
		g.tap("A pop at n = 20", g.biggest(), "bubbles/play")
	}
	for i := range 3 {
		zone := g.biggest()
		g.tapAndWait(time.Duration(20+7*i)*time.Millisecond, "Asking for a hint", "hint", "bubbles/play")
		g.tap("A pop during a hint search", zone, "bubbles/play")
	}
	g.tap("Asking for a hint", "hint", "bubbles/play")
	g.tap("Back to home", "back", "home")
	g.tap("Back to a game", "bubbles", "bubbles/play")
}

// wholeGame is for finding the least RAM, so the tour keeps its own memory small.
func (t *tour) wholeGame() {
	defer debug.SetGCPercent(debug.SetGCPercent(10))
	t.report("Memory available before the game, in MiB", mebibytes("/proc/meminfo", "", "MemAvailable:"), noTarget)
	g := t.start()
	defer g.end()
	g.deal(20)
	g.tap("Asking for a hint", "hint", "bubbles/play")
	g.Until("a hint", func() bool { return g.State.Hint != nil })
	g.finish()
	g.toRanking()
}

// untraced learns where to tap from one game, and plays it again without the trace.
func (t *tour) untraced() {
	g := t.start()
	g.deal(20)
	for range pops {
		g.tap("A pop at n = 20", g.biggest(), "bubbles/play")
	}
	g.end()
	process := t.command()
	must(0, process.Start())
	defer stop(process)
	for i, at := range g.taps {
		time.Sleep(betweenTaps)
		t.fingers.Put(0, at)
		time.Sleep(pressTime)
		before := used(process)
		t.fingers.Lift(0)
		time.Sleep(250 * time.Millisecond)
		switch pop := i - (len(g.taps) - pops); {
		case pop == 0:
			t.count("All work in the 250 ms after a pop, while par is worked out", used(process)-before, popTarget)
			time.Sleep(betweenTaps) // for par to be known
		case pop > 0:
			t.count("All work in the 250 ms after a pop, trace off", used(process)-before, popTarget)
		}
	}
}

func (g *game) daily() {
	g.tap("Home to the daily deal", "daily", "bubbles/play")
	g.tap("A pop in the daily deal", g.biggest(), "bubbles/play")
	g.finish()
	g.tap("Trying again", "retry", "bubbles/play")
}

func (g *game) puzzles() {
	g.tap("Home to the puzzles", "puzzles", "puzzles")
	g.tap("A page of puzzles", "page/next", "puzzles")
	g.tap("A page of puzzles", "page/previous", "puzzles")
	g.tap("Start of a puzzle", "puzzle/1", "bubbles/play")
	g.tap("Asking for a hint", "hint", "bubbles/play")
	for _, c := range puzzle.Solution(1) {
		g.tap("A pop in a puzzle", fmt.Sprintf("cell/%d/%d", c.Row, c.Column), "bubbles/play", "bubbles/over")
	}
	time.Sleep(4 * time.Second) // for the stars and the celebration
}

// sizes opens boards of other sizes than the parts above do.
func (g *game) sizes() {
	g.deal(13)
	g.tap("A pop at n = 13", g.biggest(), "bubbles/play")
	g.tap("Back to home", "back", "home")
	g.tap("Home to the puzzles", "puzzles", "puzzles")
	for page := 2; page <= 6; page++ {
		g.tap("A page of puzzles", "page/next", "puzzles")
		g.tap("Start of a puzzle", fmt.Sprint("puzzle/", 10*page-5), "bubbles/play")
		g.tap("A pop in a puzzle", g.biggest(), "bubbles/play")
		g.tap("A page of puzzles", "back", "puzzles")
	}
}

func (g *game) journey() {
	g.tap("Home to Journey", "journey", "journey/show")
	g.tap("Each page of help", "help", "journey/help")
	g.tapAndWait(pressTime, "Back to a game", "next", "journey/show")
	route := g.WatchRoute()
	for i, stop := range route {
		wait := betweenTaps
		if i == len(route)-1 {
			wait = pressTime // the next round is to be watched
		}
		g.tapAndWait(wait, "A stop in Journey", fmt.Sprint("vertex/", stop), "journey/answer", "journey/show")
	}
	for g.Screen == "journey/show" {
		wrong := fmt.Sprint("vertex/", pilot.Unasked(g.WatchRoute()))
		g.tapAndWait(pressTime, "A stop in Journey", wrong, "journey/show", "journey/result")
	}
	g.toRanking()
}

func (g *game) pinyin() {
	g.tap("Home to the name", "bubbles", "name")
	g.tap("Name to pinyin", "pinyin", "name")
	for _, letter := range "zhi" {
		g.tap("A letter of pinyin", "key/"+string(letter), "name")
	}
	g.tap("A page of characters", "page/next", "name")
	g.tap("Choosing a character", "candidate/0", "name")
}

// wholeFrame runs in the tour itself, which is built for ARMv7.
func (t *tour) wholeFrame() {
	if t.build != "armv7" {
		return
	}
	for _, format := range []string{"xrgb8888", "rgb565"} {
		mode := must(display.ParseMode("800x480:" + format))
		fb := must(display.NewVirtual(mode, nil))
		scene := bench.NewScene(fb.Bounds().Max)
		contenders := append([]bench.Contender{scene.Ours(fb)}, pixman.Rivals(scene, mode)...)
		for i, took := range bench.Race(0, contenders...) {
			t.count(fmt.Sprintf("A whole frame in %s, %s", format, contenders[i].Name), took, noTarget)
		}
	}
}

// thermostat counts the example of package panel.
func (t *tour) thermostat() {
	g := t.launchCommand(exec.Command("/"+t.build+"-thermostat", "-trace", "-", "-data", must(os.MkdirTemp("/tmp", ""))), "thermostat")
	defer stop(g.process)
	t.count("The thermostat: start to its whole picture", g.firstFrame, kitTarget)
	time.Sleep(betweenTaps / 2)
	for _, zone := range []string{"warmer", "cooler", "power"} { // a lift on the slider waits 60 ms, which the clock would count
		g.tap("The thermostat: a tap", zone, "thermostat")
	}
	t.report("The thermostat: peak RSS, in MiB", mebibytes(fmt.Sprintf("/proc/%d/status", g.process.Process.Pid), "", "VmHWM:"), noTarget)
}
