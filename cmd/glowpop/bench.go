//go:build linux

package main

import (
	"os"
	"time"

	"glowpop/internal/bench"
	"glowpop/internal/cli"
)

func benchmark(args []string) error {
	flags := cli.NewFlags("glowpop bench", "Usage: glowpop bench [flags]\n\nTimes a full 800x480 frame of 400 sprites, in RAM, against a plain copy and Go's image/draw.")
	var length time.Duration
	flags.TimeFlag(&length, 4*time.Second, "how long to run")
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	return bench.Report(os.Stdout, length, nil)
}
