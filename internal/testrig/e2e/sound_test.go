//go:build linux

package e2e

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"glowpop/internal/testrig/listen"
	"glowpop/internal/testrig/vm"
)

// usbCard plugs in a sound card, which plays into the audiodev named "first".
var usbCard = []string{"-device", "qemu-xhci", "-device", "usb-audio,id=card,audiodev=first,buffer=192000"}

func TestAUSBSoundCardOnTheARMKernel(t *testing.T) {
	needMachine(t, vm.ARM)
	t.Parallel()
	dir := t.TempDir()
	recordings := []string{"-audiodev", "none,id=silent"}
	for _, name := range []string{"first", "second"} {
		recordings = append(recordings, "-audiodev", "wav,id="+name+",out.frequency=48000,path="+filepath.Join(dir, name))
	}
	files := vm.Files{"usr/bin/glowpop": read(t, build(t, armv7, "cmd/glowpop"))}
	runGuestTests(t, "Sound", armv7, vm.Boot{Machine: vm.ARM, Files: files, QEMU: append(recordings, usbCard...)})
	for name, wants := range map[string][]int{"first": {7, 9}, "second": {12}} {
		heard := listen.Lamps(wavSamples(t, filepath.Join(dir, name), 2), 48000)
		for _, want := range wants {
			if !slices.Contains(heard, want) {
				t.Errorf("the %s card played lamps %v, and not %d", name, heard, want)
			}
		}
	}
}

func wavSamples(t *testing.T, path string, channels int) []int16 {
	const headerSize = 44
	return listen.Decode([]byte(read(t, path))[headerSize:], channels)
}

func TestARecordingHoldsTheTuneAfterAKill(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.wav")
	g := play(t, glowpop(t, "-data", t.TempDir(), "-audio", path), "rgb565")
	heard := func() []int {
		data := []byte(read(t, path))
		size := binary.LittleEndian.Uint32(data[40:]) // what the header owns to
		return listen.Lamps(listen.Decode(data[44:][:min(int(size), len(data)-44)], 1), 48000)
	}
	g.Home()
	g.Go("memory", "memory/menu")
	tune := []int{0, 14, 6}
	for _, vertex := range tune {
		g.Toggle(vertex)
		for start := time.Now(); !slices.Contains(heard(), vertex); time.Sleep(50 * time.Millisecond) {
			if time.Since(start) > time.Minute {
				t.Fatalf("lamp %d is not among %v", vertex, heard())
			}
		}
		time.Sleep(400 * time.Millisecond) // so that each note stands alone
	}
	g.Stop(os.Kill)
	others := func(vertex int) bool { return !slices.Contains(tune, vertex) } // a button's note is in the scale too
	if got := slices.DeleteFunc(heard(), others); !slices.Equal(got, tune) {
		t.Errorf("heard %v, want %v", got, tune)
	}
}

func TestAWrongAudioGetsOneLineWithTheCure(t *testing.T) {
	dir := t.TempDir()
	for value, want := range map[string]struct {
		status int
		cure   string
	}{
		"hw:0,0":                              {2, "use auto, none, a .wav file, or a playback device"},
		filepath.Join(dir, "absent", "a.wav"): {1, "check the path"},
	} {
		_, stderr, status := finish(glowpop(t, "-data", dir, "-fb", filepath.Join(dir, "fb"), "-fb-mode", "800x480:rgb565", "-audio", value))
		if status != want.status || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, want.cure) {
			t.Errorf("%s: status %d and %q", value, status, stderr)
		}
	}
}

func TestPlayGoesOnWhileTheNamedCardIsAbsent(t *testing.T) {
	g := play(t, glowpop(t, "-data", t.TempDir(), "-audio", "/dev/snd/pcmC99D0p"), "rgb565")
	g.Home()
	g.Go("memory", "memory/menu")
	g.Toggle(1, 2)
	status, stderr := g.Stop(syscall.SIGTERM)
	if status != 0 || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, "plug the card in") {
		t.Errorf("status %d and %q", status, stderr)
	}
}
