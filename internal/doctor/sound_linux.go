package doctor

import (
	"errors"
	"fmt"

	"glowpop/internal/audio/alsa"
	"glowpop/internal/audio/codec"
	"glowpop/internal/platform"
)

func (e *examiner) sound(choice platform.Audio, preferred string) {
	e.topic = "sound"
	switch {
	case choice.None:
		e.ok("off, by -audio none")
	case choice.Recording != "":
		e.ok("recorded in %s, and not played", choice.Recording)
	default:
		e.soundCards(choice, preferred)
	}
}

// soundCards tries the devices in the game's order. Every game can be played in silence, so having
// no card is not a problem.
func (e *examiner) soundCards(choice platform.Audio, preferred string) {
	devices, err := choice.Choose(platform.SoundDevices(), preferred)
	if errors.Is(err, platform.ErrNoSoundCard) {
		e.note("there is no sound card or buzzer, so the game is silent; plug one in, or load its driver with modprobe")
		return
	}
	if err != nil {
		e.problem(platform.WithSoundCure(err))
		return
	}
	texts, failures, used := make([]string, len(devices)), make([]error, len(devices)), 0
	for i, device := range devices {
		texts[i], failures[i] = describeSoundDevice(device)
		if failures[i] == nil && failures[used] != nil && device.Buzzer == "" {
			used = i
		}
	}
	for i, err := range failures {
		switch {
		case err == nil && i == used && devices[i].MonitorUnknown:
			e.note(texts[i] + "; glowpop check plays a tune on it")
		case err == nil && i == used:
			e.ok("%s", texts[i])
		case err == nil:
			e.note(texts[i] + "; -audio chooses it")
		case i == used && choice.NeedsCure(err) && !mayOpenAfterMixer(devices[i], err, choice):
			e.problem(platform.WithSoundCure(err))
		default:
			e.note(platform.WithSoundCure(err).Error())
		}
	}
	if devices[used].Buzzer == "" {
		e.mixer(devices[used].Device, choice.MixerOff)
	}
}

// mayOpenAfterMixer reports whether a device may lack only the routes that the game will switch on.
func mayOpenAfterMixer(device platform.SoundDevice, err error, choice platform.Audio) bool {
	controls, _ := device.Controls() // a mixer that cannot be read will not be changed
	return platform.IsUnrouted(err) && !choice.MixerOff && len(codec.Open(controls)) > 0
}

func describeSoundDevice(device platform.SoundDevice) (string, error) {
	if device.Buzzer != "" {
		return describeBuzzer(device)
	}
	pcm, err := alsa.Open(device.Path())
	if err != nil {
		return "", err
	}
	defer pcm.Close()
	format := pcm.Format()
	text := fmt.Sprintf("%s %q plays %d Hz on %d channels, with a buffer of %d ms; its card's id is %s",
		device.Path(), device.Name, format.Rate, format.Channels, format.Buffer*1000/format.Rate, device.CardID)
	if device.MonitorUnknown {
		text += "; whether its monitor has speakers is not known"
	}
	return text, nil
}

func describeBuzzer(device platform.SoundDevice) (string, error) {
	buzzer, err := device.Open()
	if err != nil {
		return "", err
	}
	buzzer.Close()
	return fmt.Sprintf("%s is a buzzer, which plays each sound as a tune; its id is %s", device.Buzzer, device.CardID), nil
}
