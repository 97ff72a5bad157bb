//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"glowpop/internal/testrig/vm"
)

// newDisk returns an image with an empty file system.
func newDisk(t *testing.T, mkfs ...string) string {
	need(t, mkfs[0])
	path := filepath.Join(t.TempDir(), "disk")
	os.WriteFile(path, nil, 0o644)
	os.Truncate(path, 300<<20)
	run(t, "", mkfs[0], append(mkfs[1:], path)...)
	return path
}

// card is what must be on one file system.
type card struct {
	started, ranked int // games
	others          int // results that were there before a save
}

func TestCuttingThePowerDuringASaveLosesAndDoublesNothing(t *testing.T) {
	needMachine(t, vm.ARM)
	t.Parallel()
	// The cards are slow, so that a save has moments between which to choose.
	const slow = ",throttling.iops-write=25"
	b := vm.Boot{Machine: vm.ARM, Files: vm.Files{
		"usr/bin/glowpop":     read(t, build(t, armv7, "cmd/glowpop")),
		"guest.test":          read(t, build(t, armv7, "internal/testrig/e2e/guest")),
		"etc/init.d/S50tests": "#!/bin/sh\nPATH=/usr/bin:/usr/sbin:/bin:/sbin /guest.test -test.v -test.run '^TestPowerCut'\npoweroff -f\n",
	}, Disks: []string{newDisk(t, "mkfs.vfat", "-F", "32") + slow, newDisk(t, "mkfs.exfat") + slow, newDisk(t, "mkfs.ext4", "-q", "-E", "lazy_itable_init=0") + slow}}
	cards := map[string]*card{"vfat": {}, "exfat": {}, "ext4": {}}

	const atTheRank = time.Hour
	whole := bootAndCut(t, b, cards, atTheRank)
	for _, percent := range []time.Duration{10, 25, 40, 60, 80} {
		bootAndCut(t, b, cards, whole*percent/100)
	}
	bootAndCut(t, b, cards, 0) // to see what the last cut has left
}

// bootAndCut checks the cards, and finishes a game on each. It cuts the power some time after the
// last move, or once every rank shows. It returns how long the saves had.
func bootAndCut(t *testing.T, b vm.Boot, cards map[string]*card, after time.Duration) time.Duration {
	console, powerOff := boot(t, b)
	var began time.Time
	ranks := 0
	for ranks < len(cards) && console.Scan() {
		t.Log(console.Text())
		word, rest, _ := strings.Cut(strings.TrimSpace(console.Text()), " ")
		kind, rest, _ := strings.Cut(rest, " ")
		switch c := cards[kind]; word {
		case "@found":
			var finished, saved, kept, others int
			fmt.Sscan(rest, &finished, &saved, &kept, &others)
			if finished < c.ranked || finished+saved != c.started || kept != c.started || others != c.others {
				t.Errorf("%s should have %+v, and has %d finished and %d saved games, %d old files and %d other results", kind, *c, finished, saved, kept, others)
			}
			c.started = finished + 1
		case "@added":
			c.others++
		case "@saving":
			began = time.Now()
			defer time.AfterFunc(after, powerOff).Stop()
		case "@ranked":
			c.ranked, ranks = c.started, ranks+1
			if rest == `"not-kept"` { // "damaged" is right, if the last cut has torn a line
				t.Errorf("%s shows the notice %s", kind, rest)
			}
		}
	}
	took := time.Since(began)
	powerOff()
	if began.IsZero() || after > time.Minute && ranks < len(cards) {
		t.Fatal("the games were not played")
	}
	return took
}

func TestOnAnOverlay(t *testing.T) {
	needMachine(t, vm.ARM)
	t.Parallel()
	files := vm.Files{"usr/bin/glowpop": read(t, build(t, armv7, "cmd/glowpop")), "push/boot-hook": read(t, filepath.Join(root, "deploy/boot-hook"))}
	runGuestTests(t, "Overlay", armv7, vm.Boot{Machine: vm.ARM, Files: files, Disks: []string{newDisk(t, "mkfs.ext4", "-q")}})
}
