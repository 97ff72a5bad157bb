package platform

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"glowpop/internal/audio"
	"glowpop/internal/audio/alsa"
)

// Audio is what -audio and -mixer say. The zero value is auto for both.
type Audio struct {
	Output
	MixerOff bool
}

// Output is what -audio names. A device or a card may be unplugged.
type Output struct {
	None      bool
	Recording string // a WAV file
	Device    *alsa.Device
	CardID    string
}

// Set reads the value of -audio.
func (o *Output) Set(text string) error {
	path := text
	if target, err := filepath.EvalSymlinks(text); err == nil {
		path = target
	}
	device, isDevice := alsa.ParsePath(path)
	switch lower := strings.ToLower(text); {
	case lower == "auto":
		*o = Output{}
	case lower == "none":
		*o = Output{None: true}
	case isDevice:
		*o = Output{Device: &device}
	case strings.HasSuffix(lower, ".wav"):
		if info, err := os.Stat(text); err == nil && !info.Mode().IsRegular() {
			return errors.New("a recording needs a regular file; choose another name")
		}
		*o = Output{Recording: text}
	case isCardID(lower) && lower != "off": // "off" is probably a mistake for "none", so it is refused
		*o = Output{CardID: text}
	default:
		return errors.New("use auto, none, a .wav file, or a playback device such as /dev/snd/pcmC0D0p, or a card's id (glowpop doctor lists them)")
	}
	return nil
}

// isCardID follows the kernel's rules for an id, which is given in lower case.
func isCardID(text string) bool {
	const digits = "0123456789"
	return text != "" && len(text) < 16 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz_-"+digits) == "" && strings.Trim(text, digits) != ""
}

// IsNamed reports whether the user has chosen the card, and so wants to know if it fails.
func (o Output) IsNamed() bool { return o.Device != nil || o.CardID != "" }

// SetMixer reads the value of -mixer.
func (a *Audio) SetMixer(text string) error {
	a.MixerOff = strings.EqualFold(text, "off")
	if !a.MixerOff && !strings.EqualFold(text, "auto") {
		return errors.New("use auto or off")
	}
	return nil
}

// Sound is where the game's sounds go.
type Sound struct {
	Player audio.Player // nil for silence
	Cards  *Cards       // nil unless the sounds go to a card
	Close  func()       // must be called when the game has ended
}

// OpenSound touches no card. That waits for [Cards.Prepare], or for the first input.
func OpenSound(a Audio, screen *Screen, warn func(error)) (Sound, error) {
	switch {
	case a.Recording != "":
		recorder, err := audio.NewRecorder(a.Recording, warn)
		if err != nil {
			return Sound{}, fmt.Errorf("-audio: %w", WithCure(err))
		}
		return Sound{Player: recorder, Close: recorder.Close}, nil
	case a.None, !a.IsNamed() && isRegularFile(screen.Path):
		return Sound{Close: func() {}}, nil
	}
	cards := newCards(a, warn)
	return Sound{Player: cards.speaker, Cards: cards, Close: cards.close}, nil
}

func isRegularFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
