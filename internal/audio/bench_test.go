package audio

import "testing"

// BenchmarkASecondOfSound mixes at 48 kHz, with a new sound every so often.
func BenchmarkASecondOfSound(b *testing.B) {
	for _, c := range []struct {
		name      string
		sound     Sound
		gapMillis int
	}{
		{"lamps", Lamp(12), 500},
		{"pops", Pop(40), 200},
		{"storm", Win, 50}, // always as many voices as there can be
	} {
		b.Run(c.name, func(b *testing.B) {
			m := newMixer(rate)
			m.add(c.sound) // which makes its waves
			for b.Loop() {
				for block := range 1000 / blockMillis {
					if block*blockMillis%c.gapMillis == 0 {
						m.add(c.sound)
					}
					m.next()
				}
			}
		})
	}
}

// BenchmarkTheLargestWave is the most that the first use of a timbre adds.
func BenchmarkTheLargestWave(b *testing.B) {
	for b.Loop() {
		addHarmonics([]int32{8, 7, 6, 5, 4, 3, 2, 1})
	}
}
