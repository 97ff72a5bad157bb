//go:build guest && linux

package guest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
)

const (
	initScript = "/push/S99glowpop"
	gameLog    = "/var/log/glowpop.log"
)

// startByScript starts the game as rcS does. These tests are themselves run by BusyBox init's rcS.
func startByScript(t *testing.T, flags string) {
	t.Cleanup(func() { sh(t, initScript+" stop; rm -rf /etc/default/glowpop /var/lib/glowpop "+gameLog+"*") })
	sh(t, `mkdir -p /etc/default; echo 'GLOWPOP_FLAGS="`+flags+`"' >/etc/default/glowpop; `+initScript+" start")
}

// replaceGame puts a shell script in the game's place, for faults that the game does not have.
func replaceGame(t *testing.T, script string) {
	sh(t, "mv /usr/bin/glowpop /usr/bin/glowpop.real")
	t.Cleanup(func() { sh(t, "mv /usr/bin/glowpop.real /usr/bin/glowpop") })
	writeProgram(t, "/usr/bin/glowpop", "#!/bin/sh\n[ \"$1\" != doctor ] || exit\n"+script)
}

func awaitOutput(t *testing.T, script, want string) {
	t.Helper()
	eventually(t, script+" to say "+want, func() bool { return strings.Contains(sh(t, script+"; true"), want) })
}

// followTrace waits for a game to make its trace file. It removes the file's name, so that the
// next game makes a new one.
func followTrace(t *testing.T, path string, with fingers) *pilot.Pilot {
	t.Helper()
	awaitOutput(t, "ls "+path+" 2>/dev/null", path)
	file := must(os.Open(path))
	sh(t, "rm "+path)
	return newPilot(t, pilot.NewTrace(tail{file, t}), with)
}

func TestARMTheGameReturnsAfterItIsKilled(t *testing.T) {
	devices, trace := plugDevices(t, fake.GEC6818), filepath.Join(t.TempDir(), "trace")
	startByScript(t, "-unattended 10m -trace "+trace)
	followTrace(t, trace, devices).Await("home")

	// SIGABRT makes Go crash, with the status of a panic, and SIGTERM ends it cleanly.
	for _, signal := range []string{"KILL", "ABRT", "TERM"} {
		sh(t, "kill -"+signal+" $(pidof glowpop)")
		p := followTrace(t, trace, devices)
		p.Await("home")
		p.Go("scores", "scores")
	}

	sh(t, "kill -9 $(pidof glowpop); "+initScript+" stop")
	awaitOutput(t, "grep -qs glowpop /proc/[0-9]*/comm || echo gone", "gone")
	if inGraphics() {
		t.Error("the console is dead")
	}
}

func TestARMACleanExitIsFinalUnlessUnattended(t *testing.T) {
	replaceGame(t, "echo run")
	for flags, want := range map[string]string{
		"-kiosk":                       "is stopped\nrun\n.",
		"-unattended 2m -unattended 0": "is stopped\nrun\n.",
		"-unattended 2m -kiosk":        "again in 1 s\nrun\n",
		"--unattended=90s":             "again in 1 s\nrun\n",
	} {
		t.Run(flags, func(t *testing.T) {
			startByScript(t, flags)
			awaitOutput(t, initScript+" status; cat "+gameLog+"; echo .", want)
		})
	}
}

func TestARMThePausesGrowWhileTheGameKeepsFailing(t *testing.T) {
	replaceGame(t, "exit 2")
	startByScript(t, "")
	awaitOutput(t, "grep -o 'in [0-9]* s' "+gameLog, "in 1 s\nin 2 s\nin 4 s\n")
	expect(t, initScript+" stop; "+initScript+" status; true", "is stopped")
}

func TestARMTheLogStaysSmall(t *testing.T) {
	replaceGame(t, "head -c 2000000 /dev/zero; echo; echo the end")
	startByScript(t, "")
	awaitOutput(t, "cat "+gameLog+"* | tr -d '\\0'", "the end")
	if size := must(strconv.Atoi(strings.TrimSpace(sh(t, "cat "+gameLog+"* | wc -c")))); size > 384<<10 {
		t.Errorf("the logs hold %d bytes", size)
	}
}

func TestARMAFullLogDoesNotHoldUpTheGame(t *testing.T) {
	sh(t, "mkdir -p /var/log; mount -t tmpfs -o size=8k log /var/log")
	t.Cleanup(func() { sh(t, "umount -l /var/log") })
	done := filepath.Join(t.TempDir(), "done")
	replaceGame(t, "head -c 500000 /dev/zero && echo printed >"+done)
	startByScript(t, "")
	awaitOutput(t, "cat "+done, "printed")
}

func TestARMStopWaitsForASlowSave(t *testing.T) {
	replaceGame(t, "trap 'sleep 15; echo saved; exit' TERM; echo playing; while true; do sleep 1; done")
	startByScript(t, "")
	awaitOutput(t, "cat "+gameLog, "playing")
	expect(t, initScript+" stop; "+initScript+" status; true", "finish saving. Keep the power on.\nglowpop is stopped")
	awaitOutput(t, "cat "+gameLog, "saved")
}

// This kernel can be given the effects of Linux 3.4 and its BusyBox: the restarter loses its name, and grep has no -x.
func TestARMStopWorksOnAnOldSystem(t *testing.T) {
	sh(t, "mkdir -p /old")
	writeProgram(t, "/old/grep", "#!/bin/sh\ncase $1 in -*x*) exit 2 ;; esac\nexec busybox grep \"$@\"")
	t.Setenv("PATH", "/old:"+os.Getenv("PATH"))
	startByScript(t, "-unattended 10m")
	awaitOutput(t, initScript+" status", "is running")
	expect(t, "cat /proc/$(head -n 1 /var/run/glowpop.pid)/comm", "S99glowpop\n") // it has not tried to rename itself
	expect(t, initScript+" stop; sleep 3; "+initScript+" status; true", "is stopped")
}

func TestARMThePIDFileMayBeStaleOrHaveNoUsualPlace(t *testing.T) {
	bystander := exec.Command("sleep", "600")
	bystander.Start()
	defer bystander.Process.Kill()
	replaceGame(t, "exit 2")
	for _, text := range []string{"", "garbage", "%d", "%d\\nanother-boot 5"} {
		sh(t, fmt.Sprintf("printf '%s\\n' %d >/var/run/glowpop.pid", text, bystander.Process.Pid))
		expect(t, initScript+" stop; "+initScript+" status; true", "is stopped")
	}
	expect(t, fmt.Sprintf("cat /proc/%d/stat", bystander.Process.Pid), "(sleep) S")

	sh(t, "mkdir -p /run; for d in /var/run /run; do mount -t tmpfs -o ro none $d; done")
	t.Cleanup(func() { sh(t, "umount /var/run /run") })
	startByScript(t, "")
	expect(t, initScript+" start; cat /dev/glowpop.pid", sh(t, "cat /dev/glowpop.pid")) // a second start changes nothing
	awaitOutput(t, initScript+" status", "about to start again")
	expect(t, initScript+" stop; "+initScript+" status; ls /dev/glowpop.pid; true", "is stopped", "No such file")
}
