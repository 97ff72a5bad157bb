package audio

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// fakeBuzzer notes each change of pitch, with its time in milliseconds.
type fakeBuzzer struct {
	began time.Time
	hertz int
	notes []string
}

func (b *fakeBuzzer) Close() error { return nil }

func (b *fakeBuzzer) Tone(hertz int) error {
	if hertz != b.hertz {
		b.hertz, b.notes = hertz, append(b.notes, fmt.Sprint(time.Since(b.began).Milliseconds(), ":", hertz))
	}
	return nil
}

func TestABuzzerPlaysTheTuneOfEachSound(t *testing.T) {
	after := func(ms time.Duration) { time.Sleep(ms * time.Millisecond) }
	for want, play := range map[string]func(*Speaker){
		"0:784 70:0 90:1047 300:0": func(s *Speaker) { s.Play(Right); after(100); s.Wake(); after(1000) },
		"0:220 55:0 110:220 180:0": func(s *Speaker) { s.Play(Refusal); after(1000) },
		"0:2093 190:0":             func(s *Speaker) { s.Play(Lamp(0)); after(1000) },
		"0:880 35:0":               func(s *Speaker) { s.Play(Sound{clip: &clip{}}); after(1000) },
		"0:523 100:880 135:0":      func(s *Speaker) { s.Play(Tune); after(100); s.Play(Button); after(3000) },
		"0:523 50:0":               func(s *Speaker) { s.Play(Tune); after(50) }, // the program ends
		"":                         func(s *Speaker) { s.SetVolume(0); s.Play(Tune); after(1000) },
	} {
		synctest.Test(t, func(t *testing.T) {
			buzzer := &fakeBuzzer{began: time.Now()}
			speaker := NewSpeaker(func() (Device, error) { return buzzer, nil })
			play(speaker)
			speaker.Close()
			if got := strings.Join(buzzer.notes, " "); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestEveryBeepCanBeHeard(t *testing.T) {
	sounds := []Sound{Button, Refusal, Right, Wrong, Record, Win, Tune, Star(3)}
	for n := range 40 {
		sounds = append(sounds, Lamp(n), Pop(n))
	}
	for _, sound := range sounds {
		free := time.Duration(0)
		for _, b := range sound.beeps() {
			if b.start < free || b.end-b.start < 25*time.Millisecond {
				t.Errorf("%v has %+v", sound, b)
			}
			free = b.end + beepGap
		}
		if free == 0 {
			t.Errorf("%v is silent", sound)
		}
	}
}
