//go:build linux

package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"time"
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
		if n == 100_000 {
			t.count("What those add to the first frame", g.firstFrame-empty, resultsTarget)
		}
		stop(g.process)
		must(0, os.RemoveAll(data))
	}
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
