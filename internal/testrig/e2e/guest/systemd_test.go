//go:build guest && linux

package guest

import (
	"image"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"

	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
)

// tail reads a file as it grows.
type tail struct {
	*os.File
	t *testing.T
}

func (f tail) Read(p []byte) (int, error) {
	for {
		n, err := f.File.Read(p)
		if err != io.EOF || f.t.Context().Err() != nil {
			return n, err
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// systemdBoard gives the machine its devices, and shows the game's journal if the test fails.
func systemdBoard(t *testing.T) *pilot.Devices {
	sh(t, "for m in $(grep -v vfb /modules/order); do insmod /modules/$m; done; true") // an earlier test may have loaded them
	loadVFB(t, 32)
	devices := plugDevices(t, fake.GEC6818)
	sh(t, "udevadm settle")
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(sh(t, "journalctl -n 30 -u glowpop"))
		}
	})
	return devices
}

func TestSystemdThePackage(t *testing.T) {
	h := systemdBoard(t)
	sh(t, "dpkg -i /1.0.0.deb")
	if out := sh(t, "systemd-analyze verify glowpop.service; systemctl is-active glowpop; true"); out != "inactive\n" {
		t.Errorf("after installing: %s", out)
	}

	headless := must(pilot.StartHeadless(exec.Command("glowpop", "-data", t.TempDir()), t.TempDir()+"/fb", image.Pt(320, 240), "rgb565"))
	p := &pilot.Pilot{Rig: headless, T: t}
	p.Home()
	p.Deal(10)
	p.Finish()
	headless.Stop(os.Interrupt)

	const trace, mainPID = "/var/lib/glowpop/trace", "/proc/$(systemctl show -P MainPID glowpop)"
	sh(t, `echo 'GLOWPOP_FLAGS="-seed 1 -trace `+trace+`"' >/etc/default/glowpop; systemctl enable --now glowpop`)
	p = followTrace(t, trace, h)
	p.Await("home")
	p.PlayBubbles(screenPixels(t, 800, "RGBA"))
	expect(t, "grep -E '^(CapEff|Seccomp):' "+mainPID+"/status; test $(stat -c %u "+mainPID+") != 0", "CapEff:\t0000000000000000\nSeccomp:\t2\n")
	if terminalOnShow() != "tty8" || !inGraphics() {
		t.Errorf("the service does not own the console: %s shows", terminalOnShow())
	}

	sh(t, "systemctl stop glowpop")
	if terminalOnShow() != "tty1" {
		t.Errorf("once it has stopped, %s shows", terminalOnShow())
	}

	// SIGABRT makes Go crash, with the status of a panic.
	sh(t, "systemctl start glowpop")
	for _, signal := range []string{"KILL", "ABRT"} {
		followTrace(t, trace, h).Await("home")
		sh(t, "systemctl kill -s "+signal+" glowpop")
	}
	followTrace(t, trace, h).Await("home")
	sh(t, "dpkg -i /1.0.1.deb")
	expect(t, mainPID+"/exe version", "glowpop 1.0.1")
	expect(t, "cat /etc/default/glowpop; glowpop scores -data /var/lib/glowpop", "-seed 1", "1  Player")

	sh(t, "dpkg --purge glowpop")
	expect(t, "systemctl is-active glowpop; ls /usr/bin/glowpop; cat /var/lib/glowpop/records-*", "inactive", "No such file", `"score":`)
	if inGraphics() || terminalOnShow() != "tty1" {
		t.Errorf("the console is dead, or %s shows", terminalOnShow())
	}

	// The half of deploy/push that runs on a board finds the same scores.
	expect(t, "sh /push/on-board boot $(wc -c </push/glowpop) </push/glowpop; systemctl is-enabled glowpop", "Glowpop is running", "enabled")
	expect(t, "glowpop scores -data /var/lib/glowpop; sh /push/on-board remove; systemctl is-active glowpop; true", "1  Player", "inactive")
	expect(t, "find /etc /run/systemd/generator -name '*glowpop*' | wc -l", "0")
}
