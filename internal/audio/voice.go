package audio

// Loudness and pitch are worked out once a block. Times here are counted in blocks.
const (
	blockMillis  = 2
	attackBlocks = 4
	slideBlocks  = 20
	fadeBlocks   = 4 // for a voice that must stop early
)

// voice is a tone or a clip that is playing, or is waiting to start.
type voice struct {
	wave        *wave
	clip        *clip  // played in place of the wave, if not nil
	age, length int32  // age is negative while it waits
	decay       int32  // 2³⁰ over the length, since dividing is slow
	level       int32  // the peak of its envelope
	fading      int32  // blocks since it was told to stop early
	phase       uint32 // a whole cycle of the wave is 2³²; for a clip, the position in it
	step        uint32 // of the phase, for each sample, once the slide is over
	slide       int32  // added to step for each block of the slide that remains
	gain        int32  // at the end of the last block
}

func newVoice(t tone, rate int) voice {
	// Whatever is above half the rate would come back as another pitch.
	limit := rate * 450 // in millihertz
	if t.timbre.harmonics*t.note.millihertz() > limit {
		t.timbre = pure
	}
	for t.note.millihertz() > limit {
		t.note -= octave
	}
	step := func(n note) int64 { return int64(n.millihertz()) << 32 / int64(rate*1000) }
	return voice{
		wave:   t.timbre.wave(),
		age:    int32(-t.start / blockMillis),
		length: int32(t.length / blockMillis),
		decay:  int32(1 << 30 / (t.length / blockMillis)),
		level:  int32(t.level * fullScale / 100),
		step:   uint32(step(t.note)),
		slide:  int32((step(t.note+note(t.slide)) - step(t.note)) / slideBlocks),
	}
}

// envelope returns how loud the voice is at its age: an S-shaped rise, and a cubic fall, which
// is much like a bell's and yet reaches zero.
func (v *voice) envelope() int32 {
	if v.age <= 0 {
		return 0
	}
	level := v.level
	if v.clip == nil { // a clip has its own shape
		left := v.left()
		level = level * left >> 15 * left >> 15 * left >> 15
	}
	if v.age < attackBlocks {
		level = level * [attackBlocks]int32{0, 5, 16, 27}[v.age] >> 5
	}
	if v.fading > 0 {
		level = level * (fadeBlocks - v.fading) / fadeBlocks
	}
	return level
}

// left returns how much of its length is to come, where all of it is 2¹⁵.
func (v *voice) left() int32 { return (v.length - v.age) * v.decay >> 15 }

func (v *voice) ended() bool { return v.age >= v.length || v.fading >= fadeBlocks }

// addTo adds the voice to a block, while its gain moves evenly to a new value.
func (v *voice) addTo(block []int16, gain int32) {
	step := v.step + uint32(v.slide*max(slideBlocks-v.age, 0))
	change := (gain - v.gain) << 16 / int32(len(block))
	if v.clip != nil {
		v.phase = v.clip.addTo(block, v.phase, step, v.gain<<16, change)
	} else {
		v.phase = oscillate(block, v.wave, v.phase, step, v.gain<<16, change)
	}
	v.gain = gain
}

// oscillate uses most of the mixer's time, so it handles four samples in each loop. It is not inlined,
// so that it can use all of an ARM's registers. The gain has 16 more bits than a sample, so that a
// slow change is not lost in rounding.
//
//go:noinline
func oscillate(block []int16, w *wave, phase, step uint32, gain, change int32) uint32 {
	next := func() int16 {
		sample := int32(w[phase>>(32-waveBits)]) * (gain >> 16) >> 15
		phase += step
		gain += change
		return int16(sample)
	}
	for ; len(block) > 4; block = block[4:] {
		block[0] += next()
		block[1] += next()
		block[2] += next()
		block[3] += next()
	}
	for i := range block {
		block[i] += next()
	}
	return phase
}
