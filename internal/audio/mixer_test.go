package audio

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"glowpop/internal/testrig/listen"
)

const rate = 48000

func everySound() []Sound {
	sounds := []Sound{Button, Refusal, Right, Wrong, Record, Win, Star(1), Star(2), Star(3)}
	for n := range 25 {
		sounds = append(sounds, Lamp(n), Pop(2+2*n))
	}
	return sounds
}

func cents(got, want float64) float64 { return math.Abs(1200 * math.Log2(got/want)) }

func peak(samples []int16) int { return max(int(slices.Max(samples)), -int(slices.Min(samples))) }

// mainPitch listens from 40 to 120 ms, when any slide is over.
func mainPitch(s Sound, rate int) float64 {
	samples := append(s.Samples(rate, 100), make([]int16, rate/8)...)
	return listen.Pitch(samples[rate*40/1000:rate*120/1000], rate)
}

// sharpestEdge returns the peak of what lies far above every note, which is what a click is made
// of. Each difference of neighbours doubles the highest pitches and shrinks the low ones, so a
// jump of 100 in the samples comes out as 49, and the top lamp as almost nothing.
func sharpestEdge(samples []int16) float64 {
	const order = 8
	x := make([]float64, len(samples)+2*order)
	for i, sample := range samples {
		x[order+i] = float64(sample)
	}
	for range order {
		for i := range len(x) - 1 {
			x[i] = x[i+1] - x[i]
		}
		x = x[:len(x)-1]
	}
	return max(slices.Max(x), -slices.Min(x)) / 71
}

// A jump of 1% of full scale is an edge of 160.
const softEdge = 160

func TestEachLampHasItsOwnNoteAtAnyRate(t *testing.T) {
	for _, rate := range []int{22050, 44100, 48000} {
		for vertex := range 25 {
			if got, want := mainPitch(Lamp(vertex), rate), listen.LampPitch(vertex); cents(got, want) > 11 {
				t.Errorf("at %d Hz, lamp %d is at %.1f Hz, want %.1f", rate, vertex, got, want)
			}
		}
	}
}

func TestANoteTooHighForTheCardDropsAnOctave(t *testing.T) {
	if got, want := mainPitch(Lamp(0), 4000), listen.LampPitch(5); cents(got, want) > 11 {
		t.Errorf("got %.1f Hz, want %.1f", got, want)
	}
}

func TestLampsAreAboutEquallyLoudOnASmallSpeaker(t *testing.T) {
	var levels []float64
	for vertex := range 25 {
		samples, power := Lamp(vertex).Samples(rate, 100)[:rate/5], 0.0
		for harmonic := 1.0; harmonic <= 8; harmonic++ {
			if pitch := harmonic * listen.LampPitch(vertex); pitch > 400 && pitch < 8000 {
				power += math.Pow(listen.Strength(samples, rate, pitch), 2)
			}
		}
		levels = append(levels, 10*math.Log10(power))
	}
	if spread := slices.Max(levels) - slices.Min(levels); spread > 8 {
		t.Errorf("above 400 Hz, the lamps' levels are %.0f dB", levels)
	}
}

func TestABiggerPopIsLowerLongerAndLouder(t *testing.T) {
	sizes := []int{2, 3, 4, 5, 6, 8, 11, 15, 20, 30, 400}
	for i, size := range sizes[1:] {
		small, big := Pop(sizes[i]), Pop(size)
		a, b := small.Samples(rate, 100), big.Samples(rate, 100)
		if mainPitch(big, rate) >= mainPitch(small, rate) || len(b) <= len(a) || listen.Level(b[:len(a)]) <= listen.Level(a) {
			t.Errorf("a pop of %d is no heavier than one of %d", size, sizes[i])
		}
	}
}

func TestTheStarsRise(t *testing.T) {
	first, second, third := mainPitch(Star(1), rate), mainPitch(Star(2), rate), mainPitch(Star(3), rate)
	if first >= second || second >= third {
		t.Errorf("the stars are at %.0f, %.0f and %.0f Hz", first, second, third)
	}
}

func TestEverySoundIsPromptShortAndSoftAtTheEdges(t *testing.T) {
	for _, s := range append(everySound(), Lamp(-1), Lamp(99), Pop(0), Star(0), Star(9)) {
		samples := s.Samples(rate, 100)
		top := peak(samples)
		switch {
		case top < fullScale/8 || len(samples) > rate*3/2:
			t.Errorf("%v has a peak of %d, and %d samples", s, top, len(samples))
		case peak(samples[:rate/100]) < top/3:
			t.Errorf("%v is not heard within 10 ms", s)
		case peak(samples[:rate/1000]) > top/8 || peak(samples[len(samples)-rate/1000:]) > 4:
			t.Errorf("%v starts or ends abruptly", s)
		case sharpestEdge(samples) > softEdge:
			t.Errorf("%v has an edge of %.0f", s, sharpestEdge(samples))
		}
	}
}

// A sum too large for a sample would wrap round, and be the sharpest edge of all.
func TestAStormOfSoundsNeitherClipsNorClicks(t *testing.T) {
	random, sounds, m := rand.New(rand.NewPCG(1, 2)), everySound(), newMixer(rate)
	var samples []int16
	for block := range 10000 {
		if random.IntN(10) == 0 {
			m.add(sounds[random.IntN(len(sounds))])
		}
		if block%1000 == 0 {
			for range 50 {
				m.add(Lamp(12)) // all in step, which is the loudest there can be
			}
			m.setVolume(100 - block/1000%2*70)
		}
		samples = append(samples, m.next()...)
	}
	samples = append(samples, m.rest()...)
	if top := peak(samples); top > ceiling+maxVoices || top < ceiling*3/4 {
		t.Errorf("the peak is %d", top)
	}
	if edge := sharpestEdge(samples); edge > softEdge {
		t.Errorf("there is an edge of %.0f", edge)
	}
}

func TestANewSoundIsHeardOverManyOthers(t *testing.T) {
	m := newMixer(rate)
	for _, vertex := range []int{24, 23, 22, 21, 20, 19, 18, 17} {
		m.add(Lamp(vertex))
		for range 15 {
			m.next()
		}
	}
	m.add(Lamp(1))
	if got := listen.Strength(m.rest()[:rate/20], rate, listen.LampPitch(1)); got < fullScale/20 {
		t.Errorf("its strength is %.0f", got)
	}
}

func TestVolumeFollowsTheEar(t *testing.T) {
	full := listen.Level(Win.Samples(rate, 100))
	for volume, want := range map[int]float64{70: -6, 50: -12, 25: -24, 10: -40} {
		if got := 20 * math.Log10(listen.Level(Win.Samples(rate, volume))/full); math.Abs(got-want) > 0.5 {
			t.Errorf("volume %d is %.1f dB, want %.0f", volume, got, want)
		}
	}
	if peak(Win.Samples(rate, 0)) != 0 || peak(Button.Samples(rate, 2)) == 0 {
		t.Error("volume 0, and that alone, should be silent")
	}
}
