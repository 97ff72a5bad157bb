//go:build guest && linux

package guest

import (
	"fmt"
	"image"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
)

// The machine of these tests has two screens on one card. The kernel is told that the first has its right side up.

// rotationWith starts the game, and reads the setting.
func rotationWith(t *testing.T, devices fingers, before, flags string) int {
	p, process := start(t, devices, before, flags)
	defer process.Stop(syscall.SIGTERM)
	p.Go("settings", "settings")
	return p.State.Rotation
}

func TestScreensASidewaysPanelIsTurnedUnlessAPersonHasChosen(t *testing.T) {
	devices := plugDevices(t, fake.GEC6818)
	const console = "/sys/class/graphics/fbcon/rotate"
	sh(t, "echo '51200 0 0 0 52429 0 65536 800 480 2' >/tmp/pointercal")
	for _, c := range []struct {
		before, flags string
		want          int
	}{
		{"echo 0 >" + console + ";", "", 90}, // from the connector
		{"", "-fb " + card + ":Virtual-1", 90},
		{"", "-rotate 0", 0},
		{"", "-pointercal /tmp/pointercal", 180},
		{"echo 3 >" + console + ";", "", 270},
	} {
		if got := rotationWith(t, devices, c.before, c.flags); got != c.want {
			t.Errorf("%s glowpop %s: turned by %d, want %d", c.before, c.flags, got, c.want)
		}
	}
	data := "-data " + t.TempDir()
	p, process := start(t, devices, "", data)
	p.Go("settings", "settings")
	p.Tap("rotation")
	p.Until("the next rotation", func() bool { return p.State.Rotation == 0 })
	process.Stop(syscall.SIGTERM)
	if got := rotationWith(t, devices, "", data); got != 0 {
		t.Errorf("the saved setting gave way to %d", got)
	}
}

// uprightPanel is a touchscreen whose driver swaps and inverts its axes, to match a picture that is turned by 90 degrees.
type uprightPanel struct{ *pilot.Devices }

func (u uprightPanel) Put(finger int, at image.Point) {
	u.Devices.Put(finger, image.Pt(at.Y, u.Touchscreen.Screen.Y-1-at.X))
}

func TestScreensTouchesThatAreUprightAlreadyAreNotTurned(t *testing.T) {
	sh(t, "echo 1 >/sys/class/graphics/fbcon/rotate")
	defer sh(t, "echo 0 >/sys/class/graphics/fbcon/rotate")
	devices := uprightPanel{plugPanel(t, "Goodix Capacitive TouchScreen", "", image.Pt(screenSize().Y, screenSize().X))}
	expect(t, "glowpop doctor; true", "are not turned again")
	for flags, want := range map[string]int{"": 90, "-rotate 180": 180} {
		if got := rotationWith(t, devices, "", flags); got != want {
			t.Errorf("glowpop %s: turned by %d", flags, got)
		}
	}
}

func TestScreensOneOfACardsScreensIsNamed(t *testing.T) {
	expect(t, "glowpop -fb "+card+":DSI-1 2>&1; echo $?", `no screen is connected to "DSI-1"; choose from Virtual-1 Virtual-2`+"\n1\n")
	expect(t, "glowpop doctor -fb-mode 800x600:xrgb8888 -fb "+card+":Virtual-2", card+":Virtual-2 is a KMS screen")
	start(t, nil, "", "-fb", card+":Virtual-2", "-fb-mode 640x480:xrgb8888")
	for screen, width := range map[int]string{1: "3 32", 2: "2 128"} { // 800 and 640, as two bytes of the PNG's header
		expect(t, fmt.Sprintf("glowpop screenshot -fb %s:Virtual-%d /tmp/shot.png; od -An -tu1 -j18 -N2 /tmp/shot.png | xargs", card, screen), width)
	}
}

// Unbinding the driver removes its devices, as the kernel does to simplefb. Binding it makes new ones.
func TestScreensTheGameMovesToTheDriverThatReplacesItsOwn(t *testing.T) {
	const driver = "/sys/bus/virtio/drivers/virtio_gpu/"
	replaceDriver := "cd " + driver + "; d=$(ls -d virtio*); echo $d >unbind; echo $d >bind"
	devices, trace := plugDevices(t, fake.GEC6818), t.TempDir()+"/trace"
	startByScript(t, "-trace "+trace)
	followTrace(t, trace, devices).Await("home")
	sh(t, replaceDriver)
	p := followTrace(t, trace, devices)
	p.Await("home")
	p.Go("memory", "memory/menu")
	p.Toggle(11)
	p.SeeLamp(seeFromOutside, 11)
	expect(t, initScript+" stop; cat "+gameLog, "/dev/fb0 has gone")

	process := must(pilot.Start(exec.Command("sh", "-c", "exec glowpop -trace - -data /tmp/played -fb $(ls /dev/dri/card*)")))
	newPilot(t, process.Trace, devices).Await("home")
	sh(t, replaceDriver)
	if status, stderr := process.Stop(nil); status != 1 || !strings.Contains(stderr, "has gone") {
		t.Errorf("on KMS: status %d, %q", status, stderr)
	}
}
