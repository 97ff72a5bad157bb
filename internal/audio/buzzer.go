package audio

import (
	"cmp"
	"slices"
	"time"
)

// Buzzer is a device that plays one tone at a time, always equally loud.
type Buzzer interface {
	// Tone starts a pitch, in hertz. With 0, it stops.
	Tone(hertz int) error
	Device
}

// beep is a tone for a buzzer.
type beep struct {
	hertz      int
	start, end time.Duration
}

// beepGap separates two beeps. On a buzzer with one fixed pitch, only the rhythm is left.
const beepGap = 20 * time.Millisecond

// beeps returns the tune of a sound. Of the tones that start together, it has the loudest, or else the highest.
func (s Sound) beeps() (beeps []beep) {
	tones := s.tones()
	if s.clip != nil { // a recording has no notes
		tones = Button.tones()
	}
	slices.SortFunc(tones, func(a, b tone) int { return cmp.Or(a.start-b.start, b.level-a.level, int(b.note-a.note)) })
	for i, t := range tones {
		start := time.Duration(t.start) * time.Millisecond
		if i > 0 && t.start == tones[i-1].start {
			continue
		}
		if i > 0 {
			last := &beeps[len(beeps)-1]
			last.end = min(last.end, start-beepGap)
		}
		// A tone dies away and a buzzer does not, so half of the length is enough.
		beeps = append(beeps, beep{(t.note.millihertz() + 500) / 1000, start, start + time.Duration(t.length)*time.Millisecond/2})
	}
	return beeps
}

// buzzUntilIdle plays a request, and any that come meanwhile. Each new sound cuts the last one short.
func (s *Speaker) buzzUntilIdle(buzzer Buzzer, request Request) {
	defer buzzer.Tone(0)
	timer := time.NewTimer(0)
	defer timer.Stop()
	beeps, began := request.Sound.beeps(), time.Now()
	for len(beeps) > 0 {
		elapsed := time.Since(began)
		if elapsed >= beeps[0].end {
			beeps = beeps[1:]
			continue
		}
		hertz, until := 0, beeps[0].start
		if elapsed >= beeps[0].start {
			hertz, until = beeps[0].hertz, beeps[0].end
		}
		if err := buzzer.Tone(hertz); err != nil {
			return
		}
		timer.Reset(until - elapsed)
		select {
		case <-timer.C:
		case <-s.closing:
			return
		case request = <-s.requests:
			if request.Sound.kind != wake {
				beeps, began = request.Sound.beeps(), time.Now()
			}
		}
	}
}
