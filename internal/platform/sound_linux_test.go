package platform

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sys/unix"

	"glowpop/internal/audio"
	"glowpop/internal/audio/alsa"
)

func TestValuesOfAudio(t *testing.T) {
	for text, want := range map[string]Output{
		"auto": {}, "None": {None: true}, "Out.WAV": {Recording: "Out.WAV"},
		"vc4hdmi0": {CardID: "vc4hdmi0"}, "/dev/pcmC1D0p": {Device: &alsa.Device{Card: 1}},
		"/dev/snd/pcmC91D2p": {Device: &alsa.Device{Card: 91, Number: 2}},
	} {
		var got Output
		if err := got.Set(text); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: got %+v and %v", text, got, err)
		}
	}
	fifo := filepath.Join(t.TempDir(), "fifo.wav")
	unix.Mkfifo(fifo, 0o600)
	for _, text := range []string{"", "hw:0,0", "out.mp3", "/dev/null", "/dev/snd/pcmC0D0c", "/dev/snd/controlC0", "1", "off", "longer-than-any-id", fifo} {
		if err := new(Output).Set(text); err == nil {
			t.Errorf("accepted %q", text)
		}
	}
}

func TestAutoIsSilentWhenTheScreenIsAFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "fb")
	os.WriteFile(file, nil, 0o600)
	for screen, silent := range map[string]bool{file: true, os.DevNull: false} {
		sound, err := OpenSound(Audio{}, &Screen{Path: screen}, nil)
		if err != nil || (sound.Player == nil) != silent {
			t.Fatalf("%s: got %v and %v", screen, sound.Player, err)
		}
		sound.Close()
	}
}

// numberedCard gives its number as its rate, and always stalls.
type numberedCard int

func (c numberedCard) Rate() int         { return int(c) }
func (numberedCard) Write([]int16) error { return alsa.ErrStalled }
func (numberedCard) Close() error        { return nil }

// chooserOf has a card for each error, which is what opening it gives.
func chooserOf(warnings *[]string, failures ...error) *Cards {
	var devices []SoundDevice
	for card := range failures {
		devices = append(devices, SoundDevice{Device: alsa.Device{Card: card}, Description: alsa.Description{CardID: fmt.Sprint("card", card)}})
	}
	return &Cards{
		speaker: audio.NewSpeaker(nil),
		list:    func() []SoundDevice { return devices },
		open:    func(d SoundDevice) (audio.Device, error) { return numberedCard(d.Card), failures[d.Card] },
		warn:    func(err error) { *warnings = append(*warnings, err.Error()) },
	}
}

func TestBusyAndStalledCardsArePassedOver(t *testing.T) {
	var warnings []string
	chooser := chooserOf(&warnings, unix.EBUSY, nil, nil)
	for _, want := range []int{1, 2, 1, 2} {
		card, err := chooser.openFirst()
		if err != nil || card.(audio.Output).Rate() != want {
			t.Fatalf("got %v and %v, want card %d", card, err, want)
		}
		if err := card.(audio.Output).Write(nil); !errors.Is(err, alsa.ErrStalled) || warnings != nil {
			t.Fatalf("got %v, and warnings %q", err, warnings)
		}
	}
}

func TestOnlyWhatTheUserCanCureIsWarnedOfAndOnlyOnce(t *testing.T) {
	for _, c := range []struct {
		failures []error
		named    bool
		want     string
	}{
		{nil, false, ""},
		{[]error{unix.EBUSY}, false, ""},
		{[]error{unix.EBUSY}, true, "stop the program"},
		{[]error{unix.EACCES}, false, "usermod -aG audio"},
		{[]error{unix.EINVAL}, false, "routing"},
		{nil, true, `no sound card has the id "Card0"`},
	} {
		var warnings []string
		chooser := chooserOf(&warnings, c.failures...)
		if c.named {
			chooser.output.CardID = "Card0"
		}
		chooser.openFirst()
		chooser.openFirst()
		if len(warnings) != min(len(c.want), 1) || !strings.Contains(strings.Join(warnings, ""), c.want) {
			t.Errorf("%v: got %q, want %q", c.failures, warnings, c.want)
		}
	}
}

func TestACardIsChosenByItsIDWhateverItsNumber(t *testing.T) {
	device := func(card, number int, id string, unconnected bool) SoundDevice {
		return SoundDevice{Device: alsa.Device{Card: card, Number: number}, Description: alsa.Description{CardID: id, MonitorUnknown: unconnected}}
	}
	today := []SoundDevice{device(0, 0, "Jack", false), device(1, 0, "HDMI", true), device(1, 1, "HDMI", false), device(2, 0, "Speaker", false)}
	tomorrow := []SoundDevice{device(0, 0, "Speaker", false), device(1, 0, "Jack", false)}
	for _, c := range []struct {
		all              []SoundDevice
		named, preferred string
		want             string
	}{
		{today, "", "", "0,0 1,1 2,0 1,0"},
		{today, "", "Speaker", "2,0 0,0 1,1 1,0"},
		{tomorrow, "", "Speaker", "0,0 1,0"},
		{tomorrow, "", "HDMI", "0,0 1,0"},
		{today, "speaker", "Jack", "2,0"},
		{today, "HDMI", "", "1,1 1,0"},
		{tomorrow, "HDMI", "", `no sound card has the id "HDMI" (the ids are [Speaker Jack])`},
	} {
		devices, err := Output{CardID: c.named}.Choose(c.all, c.preferred)
		var got []string
		for _, d := range devices {
			got = append(got, fmt.Sprint(d.Card, ",", d.Number))
		}
		if err != nil {
			got = append(got, err.Error())
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("named %q and preferred %q: got %v, want %s", c.named, c.preferred, got, c.want)
		}
	}
}

func TestAPreferredCardHasAFallbackAndAnOnlyCardHasNone(t *testing.T) {
	cards := chooserOf(new([]string), nil, unix.EBUSY)
	cards.Prefer("card1")
	if card, err := cards.openFirst(); err != nil || card.(audio.Output).Rate() != 0 || cards.List()[0] != "card1" {
		t.Errorf("got %v and %v, from %v", card, err, cards.List())
	}
	cards.UseOnly("card1")
	if _, err := cards.openFirst(); !errors.Is(err, unix.EBUSY) {
		t.Errorf("got %v", err)
	}
}

func TestABuzzerIsUsedWithNoCardOrByChoice(t *testing.T) {
	for _, c := range []struct {
		cards     []error
		preferred string
		want      string
	}{{nil, "", "buzzer"}, {[]error{nil}, "", "card0"}, {[]error{nil}, "buzzer", "buzzer"}, {[]error{unix.EBUSY}, "", "card0"}} {
		cards, tried := chooserOf(new([]string), c.cards...), ""
		all := append([]SoundDevice{{Device: alsa.Device{Card: -1}, Description: alsa.Description{CardID: "buzzer"}, Buzzer: "/dev/input/event0"}}, cards.list()...)
		cards.list = func() []SoundDevice { return all }
		cards.open = func(d SoundDevice) (audio.Device, error) {
			tried += d.CardID
			if d.Buzzer != "" {
				return numberedCard(0), nil
			}
			return numberedCard(0), c.cards[0]
		}
		cards.Prefer(c.preferred)
		cards.stalled = []alsa.Device{{Card: 0}}
		cards.openFirst()
		if tried != c.want {
			t.Errorf("%+v: tried %s", c, tried)
		}
	}
}
