//go:build guest && linux

package guest

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"glowpop/internal/audio/alsa"
	"glowpop/internal/audio/codec"
	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
)

const soundDevice = "/dev/snd/pcmC0D0p"

func hasSoundCard() bool {
	_, err := os.Stat(soundDevice)
	return err == nil
}

// cardStatus is "closed", or else the state of the stream.
func cardStatus() string {
	status, _ := os.ReadFile("/proc/asound/card0/pcm0p/sub0/status")
	return string(status)
}

// mixerValues returns the first value of each control of card 0.
func mixerValues() map[string]int {
	values := map[string]int{}
	for _, c := range must(alsa.Device{}.Controls()) {
		values[c.Name] = c.Values[0]
	}
	return values
}

// setControl is amixer's cset.
func setControl(t *testing.T, name string, value int) {
	t.Helper()
	controls := must(alsa.Device{}.Controls())
	c := controls[slices.IndexFunc(controls, func(c codec.Control) bool { return c.Name == name })]
	if err := (alsa.Device{}).SetControl(codec.Change{Control: c, Value: value}.After()); err != nil {
		t.Fatal(err)
	}
}

func TestSoundDoctorFindsWhatSilencesACard(t *testing.T) {
	eventually(t, "the card", hasSoundCard)
	const doctor = "glowpop doctor | grep ' sound '"
	for _, c := range must(alsa.Device{}.Controls()) {
		setControl(t, c.Name, 0)
		expect(t, "glowpop doctor | grep ' mixer '", "ok      mixer        is silent, so the game sets", c.Name)
		expect(t, "glowpop doctor -mixer off | grep ' mixer '", "PROBLEM", fmt.Sprintf("amixer -c 0 cset numid=%d ", c.Number))
		setControl(t, c.Name, c.Values[0])
	}
	expect(t, "glowpop doctor -mixer off | grep -c ' mixer  .*is not muted'", "1")
	if got := sh(t, doctor); strings.Count(got, "\n") != 1 || !strings.Contains(got, `"QEMU USB Audio: USB Audio" plays 48000 Hz on 2 channels`) {
		t.Errorf("of a card in good order, got %q", got)
	}
	sh(t, "echo user:x:1000:1000::/tmp:/bin/sh >>/etc/passwd")
	expect(t, "su user -c '/usr/bin/glowpop doctor' | grep ' sound '", "PROBLEM", "usermod -aG audio")
	expect(t, "glowpop doctor -audio /dev/snd/pcmC7D0p | grep ' sound '", "PROBLEM", "plug the card in")
	other := must(alsa.Open(soundDevice))
	defer other.Close()
	expect(t, doctor, "busy; stop the program")
}

func isPlaying(card int) bool {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/asound/card%d/pcm0p/sub0/status", card))
	return len(status) > 0 && string(status) != "closed\n"
}

// hasPlayed reports whether an open card has taken some samples.
func hasPlayed(card int) bool {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/asound/card%d/pcm0p/sub0/status", card))
	return regexp.MustCompile(`hw_ptr\s*: [1-9]`).Match(status)
}

func TestSoundWithTheDeviceFilesOfAnOldMdev(t *testing.T) {
	eventually(t, "the card", hasSoundCard)
	sh(t, "cp -a /dev/snd/* /dev; mv /dev/snd /dev/away")
	defer sh(t, "mv /dev/away /dev/snd; rm /dev/pcm* /dev/control*")
	expect(t, "glowpop doctor -audio /dev/pcmC0D0p", `/dev/pcmC0D0p "QEMU USB Audio`, "is not muted")
	p, _ := start(t, plugDevices(t, fake.GEC6818), "")
	p.TapAt(image.Point{}) // which makes no sound
	eventually(t, "the card to be opened", func() bool { return isPlaying(0) })
}

func TestSoundACardIsChosenByItsID(t *testing.T) {
	eventually(t, "the card", hasSoundCard)
	fmt.Println(`@qmp {"execute":"device_add","arguments":{"driver":"usb-audio","id":"other","audiodev":"silent"}}`)
	awaitOutput(t, "ls /dev/snd", "pcmC1D0p")
	devices, data := plugDevices(t, fake.GEC6818), " -data "+t.TempDir()
	playsOn := func(card int, flags string) *pilot.Pilot {
		t.Helper()
		sh(t, "killall glowpop; while pidof glowpop && [ -e /proc/$(pidof glowpop)/exe ]; do sleep 1; done")
		p, _ := start(t, devices, "", flags+data)
		p.Go("settings", "settings")
		eventually(t, fmt.Sprint("card ", card), func() bool { return isPlaying(card) && !isPlaying(1-card) })
		return p
	}
	rename := func(first, second string) {
		sh(t, "cd /sys/class/sound; printf a >card0/id; printf b >card1/id; printf "+first+" >card0/id; printf "+second+" >card1/id")
	}
	rename("Jack", "Speaker")
	playsOn(1, "-audio speaker")
	p := playsOn(0, "")
	p.Tap("sound-card")
	eventually(t, "the tune on the second card", func() bool { return isPlaying(1) && !isPlaying(0) })
	playsOn(1, "")
	rename("Speaker", "Jack") // as after another boot
	playsOn(0, "")
	playsOn(1, "-audio Jack")
	expect(t, "glowpop doctor -audio TV; true", `PROBLEM sound        no sound card has the id "TV" (the ids are [Speaker Jack])`)
	sh(t, "killall glowpop")
	fmt.Println(`@qmp {"execute":"device_del","arguments":{"id":"other"}}`)
	awaitOutput(t, "ls /dev/snd/pcmC1D0p", "No such file")
}

func TestSoundGoesOnAfterAnUnderrun(t *testing.T) {
	eventually(t, "the card", hasSoundCard)
	card := must(alsa.Open(soundDevice))
	defer card.Close()
	for range 3 {
		if err := card.Write(make([]int16, card.Rate()/10)); err != nil {
			t.Fatal(err)
		}
		eventually(t, "the card to run dry", func() bool { return strings.Contains(cardStatus(), "XRUN") })
	}
}

// The host listens for lamps 7 and 9 on the first card, and for 12 on the second.
func TestSoundOfAGameWhileTheCardComesAndGoes(t *testing.T) {
	eventually(t, "the card", hasSoundCard)
	p, process := start(t, plugDevices(t, fake.GEC6818), "")
	isClosed := func() bool { return cardStatus() == "closed\n" }
	// Each lamp goes on, off and on again, since a busy host leaves gaps in a recording.
	sound := func(vertex int) {
		for range 3 {
			p.Toggle(vertex)
			eventually(t, "the card to be opened", func() bool { return !isClosed() })
			time.Sleep(1500 * time.Millisecond)
		}
	}
	if !isClosed() {
		t.Error("the card was opened before any input")
	}
	p.Go("memory", "memory/menu")
	sound(7)
	time.Sleep(10 * time.Second)
	if isClosed() {
		t.Error("the card was closed between two sounds")
	}
	eventually(t, "the card to be closed", isClosed)
	wakeUps := func() string { return sh(t, fmt.Sprintf("grep ctxt /proc/%d/task/*/status", process.Process.Pid)) }
	eventually(t, "two seconds without a wake-up", func() bool {
		before := wakeUps()
		time.Sleep(2 * time.Second)
		return wakeUps() == before
	})

	other := must(alsa.Open(soundDevice))
	p.Toggle(1) // while another program has the card
	other.Close()
	sound(9)

	fmt.Println(`@qmp {"execute":"device_del","arguments":{"id":"card"}}`) // while it is open
	eventually(t, "the card to go", func() bool { return !hasSoundCard() && cardStatus() == "" })
	p.Toggle(2)
	fmt.Println(`@qmp {"execute":"device_add","arguments":{"driver":"usb-audio","audiodev":"second","buffer":192000}}`)
	eventually(t, "the card to come back", hasSoundCard)
	sound(12)

	if want := []int{1, 2, 7, 9, 12}; !slices.Equal(p.State.Lit, want) {
		t.Errorf("%v are lit, want %v", p.State.Lit, want)
	}
	status, stderr := process.Stop(syscall.SIGTERM)
	if status != 0 || stderr != "" {
		t.Errorf("status %d, and %q", status, stderr)
	}
}

// The kernel lays out a control's values differently with 64 bits. Only this machine has a card and such a kernel.
func TestSystemdAMixerIsReadAndSetWith64Bits(t *testing.T) {
	systemdBoard(t)
	before := mixerValues()
	want := map[string]int{"Master Volume": -7, "External I/O Box": 0}
	for name, value := range want {
		setControl(t, name, value)
		defer setControl(t, name, before[name])
	}
	var got []string
	for _, c := range must(alsa.Device{}.Controls()) {
		if _, set := want[c.Name]; set {
			got = append(got, fmt.Sprint(c.Values, c.Least, c.Most, c.Items, c.Scale))
		}
	}
	if text := strings.Join(got, "; "); text != "[-7 -7] -50 100 [] [1 8 -4500 30]; [0] 0 0 [None CD Player] []" {
		t.Errorf("got %s", text)
	}
}
