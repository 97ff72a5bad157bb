//go:build guest && linux

package guest

import (
	"slices"
	"sync"
	"syscall"
	"testing"

	"glowpop/internal/sim/fake"
	"glowpop/touch"
	"glowpop/touch/ev"
)

// buzzer is a uinput device with the sounds of pwm-beeper or gpio-beeper. It notes what is written to it.
type buzzer struct {
	*touch.Uinput
	mu    sync.Mutex
	heard []int32
}

func plugBuzzer(t *testing.T, sounds ...uint16) *buzzer {
	b := &buzzer{Uinput: plugWith(t, touch.Info{Name: "beeper"}, touch.Details{Sounds: sounds})}
	reader := must(touch.Open(pathOf("beeper")))
	t.Cleanup(func() { reader.Close() })
	go func() {
		for e, err := reader.Read(); err == nil; e, err = reader.Read() {
			b.mu.Lock()
			if e.Type == ev.Snd && e.Code == sounds[0] {
				b.heard = append(b.heard, e.Value)
			}
			b.mu.Unlock()
		}
	}()
	return b
}

func (b *buzzer) values() []int32 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.heard)
}

func (b *buzzer) await(t *testing.T, hertz int32) {
	t.Helper()
	eventually(t, "a tone", func() bool { return slices.Contains(b.values(), hertz) })
}

func (b *buzzer) awaitSilence(t *testing.T) {
	t.Helper()
	eventually(t, "silence", func() bool { heard := b.values(); return heard[len(heard)-1] == 0 })
}

func TestARMABuzzerPlaysWhereThereIsNoCard(t *testing.T) {
	devices := plugDevices(t, fake.GEC6818)
	for _, sounds := range [][]uint16{{ev.SndTone, ev.SndBell}, {ev.SndBell}} {
		b := plugBuzzer(t, sounds...)
		expect(t, "glowpop doctor; true", "is a buzzer")
		p, process := start(t, devices, "")
		p.Go("memory", "memory/menu")
		p.Toggle(0)
		b.await(t, 2093)
		b.awaitSilence(t)

		p.Put(0, p.Centre("vertex/24"))
		p.Lift(0)
		b.await(t, 73)
		process.Stop(syscall.SIGTERM) // in the middle of that long note
		b.awaitSilence(t)

		left := must(touch.OpenBuzzer(pathOf("beeper"))) // as by a game that was killed
		left.Tone(999)
		left.Close()
		b.await(t, 999)
		_, process = start(t, devices, "")
		b.awaitSilence(t)
		process.Stop(syscall.SIGTERM)
		b.Close()
	}
}
