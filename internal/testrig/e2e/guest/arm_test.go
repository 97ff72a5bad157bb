//go:build guest && linux

package guest

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
	"glowpop/touch"
	"glowpop/touch/ev"
)

var typeB = fake.Model{Raw: image.Rect(0, 0, 4096, 4096), Slots: 5}

// The tablet and the keyboard come first among the devices, and never speak.
func TestARMBothGamesThroughUinput(t *testing.T) {
	p, _ := start(t, plugDevices(t, fake.GEC6818), "")
	see := screenPixels(t, 800, "BGRx")
	p.PlayMemory(see)
	p.PlayBubbles(see)
}

// tablet asks the host to move QEMU's own pointing device.
type tablet struct{ *pilot.Devices }

func (tablet) send(events ...string) {
	fmt.Printf(`@qmp {"execute":"input-send-event","arguments":{"events":[%s]}}`+"\n", strings.Join(events, ","))
}

func (t tablet) Put(_ int, at image.Point) {
	const axis = `{"type":"abs","data":{"axis":%q,"value":%d}}`
	t.send(fmt.Sprintf(axis, "x", (2*at.X+1)*16384/800), fmt.Sprintf(axis, "y", (2*at.Y+1)*16384/480), `{"type":"btn","data":{"down":true,"button":"left"}}`)
}

func (t tablet) Lift(int) { t.send(`{"type":"btn","data":{"down":false,"button":"left"}}`) }

func TestARMBothGamesThroughQEMUsTablet(t *testing.T) {
	p, _ := start(t, tablet{&pilot.Devices{}}, "", "-rotate 180")
	see := screenPixels(t, 800, "BGRx")
	p.PlayMemory(see)
	p.PlayBubbles(see)
}

// holds reports whether a process has a device open.
func holds(t *testing.T, process *pilot.Process, path string) bool {
	return strings.Contains(sh(t, fmt.Sprintf("ls -l /proc/%d/fd/; true", process.Process.Pid)), path+"\n")
}

func TestARMATouchscreenComesAndGoes(t *testing.T) {
	for _, named := range []bool{false, true} {
		h, flag := plugDevices(t, typeB), ""
		if named {
			flag = "-touch " + pathOf(h.Touchscreen.Info().Name)
		}
		p, process := start(t, h, "", flag)
		p.Go("memory", "memory/menu")
		p.Toggle(1)
		p.Put(0, p.Centre("vertex/2"))
		h.Touch.(*touch.Uinput).Close()
		other := plug(t, touch.Info{Name: "power key", Keys: []uint16{116}}) // which takes its number

		busy := func() string { return sh(t, fmt.Sprintf("cut -d' ' -f14,15 /proc/%d/stat", process.Process.Pid)) }
		eventually(t, "the game to be idle", func() bool { before := busy(); time.Sleep(time.Second); return busy() == before })

		h.Touchscreen = fake.NewTouchscreen(fake.GEC6818, screenSize())
		h.Touch = plug(t, h.Touchscreen.Info())
		eventually(t, "the new device to be opened", func() bool { return holds(t, process, pathOf(h.Touchscreen.Info().Name)) })
		time.Sleep(500 * time.Millisecond)
		p.Toggle(3)
		if !slices.Equal(p.State.Lit, []int{1, 3}) {
			t.Errorf("%v are lit", p.State.Lit)
		}
		process.Stop(syscall.SIGTERM)
		h.Touch.(*touch.Uinput).Close()
		other.Close()
	}
}

func TestARMAnOverflowCancelsTheTap(t *testing.T) {
	for name, model := range map[string]fake.Model{"single": fake.GEC6818, "type B": typeB} {
		t.Run(name, func(t *testing.T) {
			h := plugDevices(t, model)
			flood := func(at image.Point) {
				for i := range 1500 {
					h.Put(0, at.Add(image.Pt(i%5, i%3)))
				}
				h.Put(0, at)
				h.Lift(0)
			}
			witness := must(touch.Open(pathOf(h.Touchscreen.Info().Name))) // once the game runs, it would hear nothing
			defer witness.Close()
			flood(image.Point{})
			if e := must(witness.Read()); e.Type != ev.Syn || e.Code != ev.SynDropped {
				t.Fatalf("the queue did not overflow: it starts with %+v", e)
			}
			p, process := start(t, h, "")
			p.Go("memory", "memory/menu")
			at, see := p.Centre("vertex/11"), screenPixels(t, 800, "BGRx")
			rim := at.Add(image.Pt(34, 0))
			before := see(rim)
			p.Put(0, at)
			eventually(t, "the press to show", func() bool { return see(rim) != before })

			process.Process.Signal(syscall.SIGSTOP)
			time.Sleep(300 * time.Millisecond)
			flood(at)
			process.Process.Signal(syscall.SIGCONT)
			eventually(t, "the press to be cancelled", func() bool { return see(rim) == before })
			// The next tap is on the same spot, so the kernel sends no position: only asking gives one.
			p.Pause(300 * time.Millisecond)
			p.Toggle(11)
			p.Toggle(12)
			if !slices.Equal(p.State.Lit, []int{11, 12}) {
				t.Errorf("%v are lit", p.State.Lit)
			}
		})
	}
}

func TestARMValuesFromBeforeOpening(t *testing.T) {
	for _, model := range []fake.Model{fake.GEC6818, typeB} {
		h := plugDevices(t, model)
		tap := func() { h.Touch.Write(append(h.Touchscreen.Put(0, image.Pt(300, 200)), h.Touchscreen.Lift(0)...)...) }
		tap()
		process := must(pilot.Start(exec.Command("glowpop", "touches")))
		eventually(t, "the device to be opened", func() bool { return holds(t, process, pathOf(h.Touchscreen.Info().Name)) })
		time.Sleep(time.Second)
		tap()
		if got := string(must(process.Next(true))) + string(must(process.Next(true))); got != "down 0 299 199\nup 0 299 199\n" && got != "down 0 300 200\nup 0 300 200\n" {
			t.Errorf("got %q", got)
		}
		process.Stop(os.Kill)
		h.Touch.(*touch.Uinput).Close()
	}
}

func TestARMKeyboardPlayKeepsItsKeysFromTheShell(t *testing.T) {
	typed := shell(t)
	p, process := start(t, &pilot.Devices{Keyboard: plug(t, fake.Keyboard())}, "")
	p.Type("ArrowUp ArrowRight Enter")
	p.Await("name")
	p.Type("KeyK KeyE KeyY Enter")
	p.Await("bubbles/setup")
	if p.State.Name != "key" {
		t.Errorf("the name is %q", p.State.Name)
	}
	p.Type("Enter")
	p.Await("bubbles/play")
	c, size := p.Biggest()
	for _, digit := range fmt.Sprint(c.Row, c.Column) {
		p.Type(strings.Replace("Digit"+string(digit), "Digit ", "Space", 1))
	}
	p.Type("Enter")
	p.Until("the pop", func() bool { return p.State.Score == size*size })
	p.Type("Escape")
	p.Await("home")
	if line := typed(); line != "" {
		t.Errorf("the shell got %q", line)
	}
	p.Type("ControlLeft+KeyC")
	if status, stderr := process.Stop(nil); status != 0 || inGraphics() {
		t.Errorf("after Ctrl-C: status %d, %q", status, stderr)
	}
	p.Type("KeyL KeyS Enter")
	if typed() != "ls\n" {
		t.Error("the shell did not get its keyboard back")
	}
}

func TestARMAnotherTerminal(t *testing.T) {
	p, _ := start(t, plugDevices(t, fake.GEC6818), "")
	see, spot := screenPixels(t, 800, "BGRx"), image.Pt(400, 470)
	ours := see(spot)
	sh(t, "echo a login prompt >/dev/tty2")
	p.Type("ControlLeft+AltLeft+F2")
	eventually(t, "the second terminal", func() bool { return terminalOnShow() == "tty2" && see(spot) != ours })
	p.Tap("settings")
	time.Sleep(time.Second)
	if see(spot) == ours {
		t.Error("the game drew over the second terminal")
	}
	p.Type("ControlLeft+AltLeft+F1")
	eventually(t, "the repaint", func() bool { return see(spot) == ours })
	p.Go("scores", "scores")
}

func TestARMTheConsoleIsGivenBack(t *testing.T) {
	h := plugDevices(t, fake.GEC6818)
	for _, signal := range []os.Signal{nil, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, os.Kill} {
		p, process := start(t, h, "")
		if !inGraphics() {
			t.Fatal("the console was not borrowed")
		}
		if signal == nil {
			p.Tap("quit")
		}
		status, _ := process.Stop(signal)
		if signal == os.Kill {
			expect(t, "glowpop doctor; glowpop doctor -reset-console", "in graphics mode")
		} else if status != 0 {
			t.Errorf("after %v, the status is %d", signal, status)
		}
		if inGraphics() {
			t.Errorf("after %v, the console is dead", signal)
		}
	}
	for _, before := range []string{"TSLIB_CONSOLEDEVICE=none", "mv /dev/tty0 /dev/away;"} {
		p, process := start(t, h, before)
		sh(t, "mv /dev/away /dev/tty0 2>/dev/null; true")
		p.Go("scores", "scores")
		if inGraphics() {
			t.Errorf("with %s, the console was borrowed", before)
		}
		process.Stop(syscall.SIGTERM)
	}
}

func TestARMABlankedScreenIsWoken(t *testing.T) {
	power := func() string { return sh(t, "cat /sys/class/drm/card0-*/dpms") }
	sh(t, "echo 4 >/sys/class/graphics/fb0/blank")
	if power() != "Off\n" {
		t.Fatal("the screen was not blanked")
	}
	sh(t, "glowpop doctor; true")
	if power() != "Off\n" {
		t.Error("doctor has woken the screen")
	}
	start(t, nil, "TSLIB_CONSOLEDEVICE=none")
	if power() != "On\n" {
		t.Error("the screen is still off")
	}
}

func TestARMMissingDevicesAndPermissions(t *testing.T) {
	expect(t, "glowpop -fb /dev/fb1 2>&1; echo $?", "choose with -fb from /dev/fb0\n1\n")
	expect(t, "glowpop doctor", "/dev/fb0 is 800x480:xrgb8888:3200", `Tablet" is a touchscreen, 0..32767 by 0..32767`, "is a keyboard")
	sh(t, "echo user:x:1000:1000::/tmp:/bin/sh >>/etc/passwd")
	expect(t, "su user -c /usr/bin/glowpop 2>&1; echo $?", "permission denied; run as root, or run sudo usermod -aG video $USER and log in again\n1\n")
	expect(t, "su user -c '/usr/bin/glowpop doctor'; true", "usermod -aG video", "usermod -aG input")
	expect(t, "glowpop screenshot /tmp/shot.png; head -c 4 /tmp/shot.png", "PNG")
}

func TestARMPlayGoesOnWithAReadOnlyOrFullDisk(t *testing.T) {
	h := plugDevices(t, fake.GEC6818)
	for cause, setUp := range map[string]string{"read-only": "mount -o remount,ro /disk", "no space": "cat /dev/zero >/disk/filler"} {
		sh(t, "mkdir -p /disk; mount -t tmpfs -o size=16k disk /disk; "+setUp+"; true")
		p, process := start(t, h, "", "-data /disk")
		p.Deal(10)
		p.Until("the notice", func() bool { return p.Notice == "not-kept" })
		p.PopBiggest()
		p.PopBiggest()
		if _, stderr := process.Stop(syscall.SIGTERM); strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, cause) {
			t.Errorf("%s: %q", cause, stderr)
		}
		sh(t, "umount /disk")
	}
}
