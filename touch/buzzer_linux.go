package touch

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"glowpop/touch/ev"
)

// Buzzer is an event device that makes a sound, such as the kernel's pwm-beeper or gpio-beeper.
type Buzzer struct {
	file *os.File
	code uint16
}

// buzzerSounds asks sysfs, because opening every event device would be slow. It returns a set of SND_* codes.
func buzzerSounds(path string) uint64 {
	text, _ := os.ReadFile("/sys/class/input/" + filepath.Base(path) + "/device/capabilities/snd") // without it, there are none
	sounds, _ := strconv.ParseUint(strings.TrimSpace(string(text)), 16, 64)
	return sounds
}

// IsBuzzer reports whether an event device, such as /dev/input/event0, can make a sound.
func IsBuzzer(path string) bool { return buzzerSounds(path)&(1<<ev.SndBell|1<<ev.SndTone) != 0 }

// OpenBuzzer opens an event device for writing.
func OpenBuzzer(path string) (*Buzzer, error) {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	if buzzerSounds(path)&(1<<ev.SndTone) == 0 {
		return &Buzzer{file, ev.SndBell}, nil
	}
	return &Buzzer{file, ev.SndTone}, nil
}

// Tone starts a pitch, in hertz. With 0, it stops. A buzzer that has only a bell sounds at its own pitch.
func (b *Buzzer) Tone(hertz int) error {
	_, err := b.file.Write(bytesOf([]inputEvent{{kind: ev.Snd, code: b.code, value: int32(hertz)}, {kind: ev.Syn, code: ev.SynReport}}))
	return err
}

// Close does not stop the sound, because the kernel's console keeps the device open.
func (b *Buzzer) Close() error { return b.file.Close() }
