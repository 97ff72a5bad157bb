//go:build guest && linux

package guest

import (
	"image"
	"image/color"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glowpop/display"
	"glowpop/internal/audio/alsa"
	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
)

// These tests run on the ARMv5 machine, which is QEMU's Versatile board.

func TestVersatileBothGamesAtTheFirstTry(t *testing.T) {
	expect(t, "glowpop doctor -data /scores", "armv5", "800x600:rgb565", "/scores is writable")
	p, _ := start(t, plugDevices(t, fake.GEC6818), "")
	see := screenPixels(t, 800, "bg")
	p.PlayMemory(see)
	p.PlayBubbles(see)
}

func TestVersatileTheThermostatClicksAndKeepsItsTargetWhenKilled(t *testing.T) {
	devices, data := plugDevices(t, fake.GEC6818), t.TempDir()
	start := func(flags ...string) (*pilot.Pilot, *pilot.Process) {
		process := must(pilot.Start(exec.Command("thermostat", append(flags, "-trace", "-", "-data", data)...)))
		t.Cleanup(func() { process.Stop(syscall.SIGTERM) })
		p := newPilot(t, process.Trace, devices)
		p.Await("thermostat")
		return p, process
	}
	p, process := start("-mixer", "off") // a killed program could not set the mixer back
	slider := p.Zones["target"]
	p.Drag(p.Centre("target"), image.Pt(slider[0]-5, slider[1]))
	p.Until("10 degrees", func() bool { return slices.Equal(p.State.Target, []int{100}) })
	process.Stop(syscall.SIGKILL)

	p, process = start()
	if !slices.Equal(p.State.Target, []int{100}) {
		t.Fatalf("after the kill, the target is %v tenths of a degree", p.State.Target)
	}
	eventually(t, "a click on the card", func() bool {
		p.Tap("warmer")
		return hasPlayed(0) && mixerValues()["Master Playback Switch"] == 1
	})
	p.Until("a warmer target", func() bool { return p.State.Target[0] > 100 })
	if status, stderr := process.Stop(syscall.SIGTERM); status != 0 || stderr != "" || inGraphics() {
		t.Errorf("status %d, %q; the console is in graphics mode: %v", status, stderr, inGraphics())
	}
}

func TestVersatileTheMixerIsOpenOnlyWhileTheGameRuns(t *testing.T) {
	atBoot, devices := mixerValues(), plugDevices(t, fake.GEC6818)
	if atBoot["Master Playback Switch"] != 0 || atBoot["PCM Playback Switch"] != 0 {
		t.Fatalf("the codec did not boot muted: %v", atBoot)
	}
	mixerIs := func(when string, changes map[string]int) {
		t.Helper()
		want := maps.Clone(atBoot)
		maps.Copy(want, changes)
		if diff := cmp.Diff(want, mixerValues()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", when, diff)
		}
	}
	play := func(flags string) *pilot.Process {
		p, process := start(t, devices, "", flags)
		p.Go("memory", "memory/menu")
		eventually(t, "the card to be opened", func() bool { return isPlaying(0) })
		return process
	}
	if out := sh(t, "glowpop doctor | grep ' mixer '"); strings.Count(out, "\n") != 1 || !strings.Contains(out, "is silent") || strings.Contains(out, "Mic") {
		t.Errorf("doctor says %q", out)
	}
	mixerIs("after doctor", nil)

	process := play("")
	// That is -19.5 dB for the outputs, and 0 dB before them.
	mixerIs("in play", map[string]int{"Master Playback Switch": 1, "Master Playback Volume": 50, "PCM Playback Switch": 1, "PCM Playback Volume": 23,
		"Headphone Playback Switch": 1, "Headphone Playback Volume": 50})
	if status, stderr := process.Stop(syscall.SIGTERM); status != 0 || stderr != "" {
		t.Errorf("status %d, %q", status, stderr)
	}
	mixerIs("after exit", nil)

	other := must(alsa.Open(soundDevice))
	process = play("")
	mixerIs("while another program has the card", nil)
	process.Stop(syscall.SIGTERM)
	other.Close()

	process = play("-mixer off")
	mixerIs("with -mixer off", nil)
	process.Stop(syscall.SIGTERM)

	process = play("")
	setControl(t, "Master Playback Volume", 60)
	process.Stop(syscall.SIGINT)
	mixerIs("after somebody's change in play", map[string]int{"Master Playback Volume": 60})

	somebodys := map[string]int{"Master Playback Switch": 1, "Master Playback Volume": 60, "PCM Playback Switch": 1, "PCM Playback Volume": 4}
	for name, value := range somebodys {
		setControl(t, name, value)
		defer setControl(t, name, atBoot[name])
	}
	play("")
	mixerIs("when somebody has set it", somebodys)
}

func TestVersatileTheSelfTestFindsNothingOnThisBoard(t *testing.T) {
	devices, data := plugDevices(t, typeB), t.TempDir()
	devices.Put(0, image.Pt(75, 75)) // so that the kernel leaves out the position of the first target
	devices.Lift(0)
	process := must(pilot.Start(exec.Command("glowpop", "check", "-trace", "-", "-data", data, "-report", data+"/report")))
	defer process.Stop(syscall.SIGTERM)
	p := newPilot(t, process.Trace, devices)
	p.SelfTest(pilot.Owner{See: screenPixels(t, 800, "bg"), Handle: func() bool {
		switch p.Screen {
		case "check/buttons":
			p.Type("KeyS KeyE KeyC ArrowUp ArrowDown ArrowLeft ArrowRight Enter Escape")
			return true
		case "check/sound":
			eventually(t, "the tune", func() bool { return isPlaying(0) && mixerValues()["Master Playback Switch"] == 1 })
		case "check/border":
			if corner := seeFromOutside(image.Pt(799, 599)); corner != (color.RGBA{248, 252, 248, 255}) && corner != (color.RGBA{255, 255, 255, 255}) {
				t.Errorf("the corner is %v", corner)
			}
		}
		return false
	}})
	p.Tap("next")
	if status, stderr := process.Stop(nil); status != 0 || p.State.Problems != 0 || stderr != "" {
		t.Errorf("status %d, %d problems and %q", status, p.State.Problems, stderr)
	}
	expect(t, "cat "+data+"/report", "was heard", "these work: up, down, left, right, accept, back", "The start takes", "A whole picture takes", "A tap takes", "A save takes")
	expect(t, "glowpop touches "+data+"/report | grep up | head -n 5", "up 0 75 75\nup 1 725 75\nup 2 725 525\nup 3 75 525\nup 4 400 300\n")
}

// This card states no preferred depth. At 32 bits, it really does cross red and blue.
func TestVersatileItsCardGetsAFormatThatWorks(t *testing.T) {
	devices, data := plugDevices(t, fake.GEC6818), t.TempDir()
	process := must(pilot.Start(exec.Command("glowpop", "check", "-trace", "-", "-data", data, "-report", data+"/report",
		"-audio", "none", "-fb", card, "-fb-mode", "800x600:xrgb8888")))
	newPilot(t, process.Trace, devices).SelfTest(pilot.Owner{See: seeFromOutside})
	process.Stop(syscall.SIGTERM)
	const cure = "-fb-mode 800x600:xbgr8888:3200"
	expect(t, "grep PROBLEM "+data+"/report", "crossed. Start the game with "+cure)

	for _, flags := range []string{"", cure} {
		p, process := start(t, devices, "", "-fb", card, flags)
		p.Go("memory", "memory/menu")
		p.Toggle(11)
		p.SeeLamp(seeFromOutside, 11)
		process.Stop(syscall.SIGTERM)
	}
}

// This card has a real vertical blank, 60 times a second. A slow host can only make the waits longer.
func TestVersatileTheRefreshCanBeWaitedFor(t *testing.T) {
	for _, path := range []string{"/dev/fb0", card} {
		fb := must(display.OpenDevice(path, os.O_RDWR, nil))
		fb.Blank(false)
		display.NewScreen(fb, 0).Present()
		began := time.Now()
		for range 30 {
			if err := fb.WaitForRefresh(); err != nil {
				t.Fatalf("%s: %v", path, err)
			}
		}
		if took := time.Since(began); took < 400*time.Millisecond {
			t.Errorf("%s: 30 refreshes took only %v", path, took)
		}
		fb.Close()
	}
}
