//go:build linux

package main

import (
	"fmt"

	"golang.org/x/sys/unix"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/platform"
)

func (r *report) dataFolder(dir string) {
	r.topic = "data folder"
	_, tables, err := readScores(dir, app.Parts(cli.Games()), r.problem)
	if err != nil {
		r.problem(err)
		return
	}
	entries := 0
	for _, table := range tables {
		entries += len(table)
	}
	existing, storage := platform.NearestExisting(dir), platform.StorageOf(dir)
	var disk unix.Statfs_t
	if err := unix.Access(existing, unix.W_OK); err != nil {
		r.problem(fmt.Errorf("%s is not writable (%w), so scores are not kept; name another folder with -data", existing, err))
	} else if unix.Statfs(existing, &disk) == nil && disk.Blocks > 0 && disk.Bavail == 0 {
		r.problem(fmt.Errorf("%s is on a full disk; make room, or name another folder with -data", dir))
	} else if storage == platform.OverlayInRAM {
		r.problem(platform.OverlayError(dir))
	} else if storage == platform.InRAM {
		r.line("", dir+" is in RAM, so scores are lost at power-off; to keep them, name a folder on a disk with -data")
	} else {
		r.ok("%s is writable; high scores: %d", dir, entries)
	}
}
