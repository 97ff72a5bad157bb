package audio

import "slices"

const (
	// maxHeard bounds the work. When another voice starts, the one nearest its end fades out.
	maxHeard = 4
	// maxVoices also counts the voices that wait or fade. A sound that would exceed it is not played.
	maxVoices = 32
	// ceiling is the most that all voices' gains add up to, and so no sample is larger.
	ceiling = fullScale * 95 / 100
)

// mixer turns sounds into samples of one channel, a block at a time.
type mixer struct {
	rate   int
	volume int32 // a gain, up to fullScale
	voices []voice
	block  []int16
}

func newMixer(rate int) *mixer {
	return &mixer{rate: rate, volume: fullScale, block: make([]int16, rate*blockMillis/1000)}
}

// setVolume squares the percentage, since the ear hears ratios: 50 is 12 dB down, and 10 is 40.
func (m *mixer) setVolume(percent int) { m.volume = int32(percent * percent * fullScale / (100 * 100)) }

func (m *mixer) add(s Sound) {
	if s.clip != nil && len(m.voices) < maxVoices {
		m.voices = append(m.voices, newClipVoice(s.clip, m.rate))
	}
	tones := s.tones()
	if len(m.voices)+len(tones) > maxVoices {
		return
	}
	for _, t := range tones {
		m.voices = append(m.voices, newVoice(t, m.rate))
	}
}

func (m *mixer) silent() bool { return len(m.voices) == 0 }

// next returns the next block, which is valid until the next call.
func (m *mixer) next() []int16 {
	m.age()
	var levels [maxVoices]int32
	var total int32
	for i := range m.voices {
		levels[i] = m.voices[i].envelope()
		total += levels[i]
	}
	// Turning all voices down together, and smoothly, distorts none of them.
	volume := m.volume
	if total > ceiling {
		volume = volume * ceiling / total
	}
	clear(m.block)
	for i := range m.voices {
		if v := &m.voices[i]; v.age > 0 {
			v.addTo(m.block, levels[i]*volume>>15)
		}
	}
	for i := len(m.voices) - 1; i >= 0; i-- {
		if m.voices[i].ended() {
			m.voices = slices.Delete(m.voices, i, i+1)
		}
	}
	return m.block
}

// age moves every voice on by a block.
func (m *mixer) age() {
	heard := 0
	for i := range m.voices {
		v := &m.voices[i]
		v.age++
		if v.fading > 0 {
			v.fading++
		} else if v.age > 0 {
			heard++
		}
	}
	for range heard - maxHeard {
		m.mostFaded().fading = 1
	}
}

// mostFaded returns the voice that is nearest its end.
func (m *mixer) mostFaded() (faded *voice) {
	for i := range m.voices {
		v := &m.voices[i]
		if v.age > 0 && v.fading == 0 && (faded == nil || v.left() < faded.left()) {
			faded = v
		}
	}
	return faded
}

// rest returns all that is still to be heard, and leaves the mixer as it was.
func (m *mixer) rest() (samples []int16) {
	ahead := *m
	ahead.voices = slices.Clone(m.voices)
	blocks := 0
	for _, v := range m.voices {
		blocks = max(blocks, int(v.length-v.age))
	}
	samples = make([]int16, 0, blocks*len(m.block))
	for !ahead.silent() {
		samples = append(samples, ahead.next()...)
	}
	return samples
}

// Samples returns a whole sound, on one channel, at a rate in hertz and a volume from 0 to 100.
func (s Sound) Samples(rate, volume int) []int16 {
	m := newMixer(rate)
	m.setVolume(volume)
	m.add(s)
	return m.rest()
}
