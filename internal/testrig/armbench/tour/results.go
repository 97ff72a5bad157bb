//go:build linux

package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/notation"
	"glowpop/internal/rules/tactics"
)

// resultsTarget is what 100,000 results may add to the first frame, in millions of instructions.
const resultsTarget = 10

// manyResults counts the start of a board that has been played a lot.
func (t *tour) manyResults() {
	var empty time.Duration
	for _, n := range []int{0, 1000, 100_000} {
		data := folderWith(n)
		// The first run moves most of the results to the archive, as play would have done.
		first := t.launch("-data", data)
		first.Await("home")
		stop(first.process)

		g := t.launch("-data", data)
		if n == 0 {
			empty = g.firstFrame
		}
		with := fmt.Sprintf(", with %d results", n)
		t.count("Start to first frame"+with, g.firstFrame, startTarget)
		time.Sleep(betweenTaps)
		g.tap("Welcome to home"+with, "next", "home")
		g.tap("Home to High scores"+with, "scores", "scores")
		t.report("Peak RSS, in MiB"+with, mebibytes(fmt.Sprintf("/proc/%d/status", g.process.Process.Pid), "", "VmHWM:"), noTarget)
		g.readProgress(with)
		if n == 100_000 {
			t.count("What those add to the first frame", g.firstFrame-empty, resultsTarget)
		}
		stop(g.process)
		must(0, os.RemoveAll(data))
	}
	g := t.launch("-data", folderWithClass())
	t.count("Start to first frame, with a class", g.firstFrame, startTarget)
	stop(g.process)
}

// readProgress counts the whole wait for a player who has a hundredth of the results.
func (g *game) readProgress(with string) {
	g.tap("Back to home", "back", "home")
	g.ChangePlayer("Player7")
	g.Go("player", "players")
	before := used(g.process)
	g.Go("progress", "progress")
	g.count("All the work of Progress"+with, used(g.process)-before, noTarget)
}

// folderWithClass returns a folder in which 30 players have each saved a 10x10 game and Memory Master.
func folderWithClass() string {
	var text []byte
	for i := range 30 {
		game := must(bubbles.NewGame(bubbles.Deal{Size: 10, Number: 1 + i}))
		for range 10 {
			board := game.Board()
			game.Pop(tactics.Moves(&board)[0].Cell)
		}
		moves, _ := game.History()
		text = fmt.Appendf(text, `{"key":"games.bubbles@p%d","id":"b%[1]d","value":{"player":"p%[1]d","size":10,"deal":%d,"moves":%q,"played":10}}`+"\n", i, 1+i, notation.Of(moves))
		text = fmt.Appendf(text, `{"key":"games.memory@p%d","id":"m%[1]d","value":{"level":3,"interval_ms":1200}}`+"\n", i)
	}
	data := must(os.MkdirTemp("/tmp", ""))
	must(0, os.WriteFile(data+"/state.jsonl", text, 0o644))
	return data
}

// folderWith returns a folder in which each size has been played equally often.
func folderWith(results int) string {
	data := must(os.MkdirTemp("/tmp", ""))
	file := must(os.Create(data + "/results.jsonl"))
	defer file.Close()
	out := bufio.NewWriter(file)
	for i := range results {
		size := 10 + i%11
		fmt.Fprintf(out, `{"id":"%013d","order":%d,"time":"2030-01-31T12:00:00Z","game":"bubbles","player":"Player%d","entry":{"score":%d,"size":%d,"deal":%d,"assisted":false},"moves":%q}`+"\n",
			i, i, i%100, 1+i*7919%5000, size, 1+i, strings.Repeat("ab", size*size/4))
	}
	must(0, out.Flush())
	return data
}
