package audio

import "sync"

const (
	fullScale = 1<<15 - 1 // the largest sample
	waveBits  = 12        // enough that reading the nearest sample adds no audible hiss
	waveSize  = 1 << waveBits
)

// wave is one cycle, whose peak is fullScale.
type wave [waveSize]int16

// timbre is the colour of a tone. Its wave is made when it is first heard.
type timbre struct {
	harmonics int
	wave      func() *wave
}

var (
	pure = newTimbre(100)
	soft = newTimbre(100, 28, 10)
	warm = newTimbre(100, 60, 38, 16)
	// A small speaker gives little below 400 Hz, but the ear finds a low note from its harmonics.
	rich = newTimbre(100, 72, 68, 58, 40, 22)
	deep = newTimbre(100, 80, 40, 76, 45, 60, 40, 72)
)

// newTimbre takes the strength of each harmonic, from the fundamental up.
func newTimbre(strengths ...int32) *timbre {
	return &timbre{len(strengths), sync.OnceValue(func() *wave { return addHarmonics(strengths) })}
}

func addHarmonics(strengths []int32) *wave {
	sine, sum := sineWave(), make([]int32, waveSize)
	for h, strength := range strengths {
		// Spreading the phases keeps the peaks apart, so the wave is louder for the same height.
		phase := h * h * waveSize / (2 * len(strengths))
		for i := range sum {
			sum[i] += strength * int32(sine[(phase+i*(h+1))&(waveSize-1)])
		}
	}
	var peak int32
	for _, sample := range sum {
		peak = max(peak, sample, -sample)
	}
	w, scale := new(wave), (fullScale-1)<<32/int64(peak)
	for i, sample := range sum {
		w[i] = int16(int64(sample) * scale >> 32)
	}
	return w
}

// sineWave turns a point a quarter of the way round a circle, and mirrors its height.
var sineWave = sync.OnceValue(func() *wave {
	const cos, sin = 1073740561, 1647099 // of one step, times 2³⁰
	w := new(wave)
	x, y := int64(fullScale<<15), int64(0)
	for i := range waveSize/4 + 1 {
		height := int16(y >> 15)
		w[i], w[waveSize/2-i] = height, height
		w[waveSize/2+i], w[(waveSize-i)%waveSize] = -height, -height
		x, y = (x*cos-y*sin)>>30, (x*sin+y*cos)>>30
	}
	return w
})
