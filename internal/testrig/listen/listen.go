// Package listen finds notes in samples, for the tests. It shares no code with package audio.
package listen

import (
	"encoding/binary"
	"math"
	"math/cmplx"
	"slices"
)

// LampPitch returns the pitch of a lamp in hertz: the scale of C D E G A, down from C7.
func LampPitch(vertex int) float64 {
	belowTop := 12*(vertex/5) + []int{0, 3, 5, 8, 10}[vertex%5]
	return 440 * math.Pow(2, float64(27-belowTop)/12)
}

// Decode returns the first channel of 16-bit little-endian frames.
func Decode(data []byte, channels int) []int16 {
	samples := make([]int16, len(data)/2/channels)
	for i := range samples {
		samples[i] = int16(binary.LittleEndian.Uint16(data[2*channels*i:]))
	}
	return samples
}

// Strength returns the amplitude of one pitch in the samples, through a Hann window.
func Strength(samples []int16, rate int, pitch float64) float64 {
	var sum complex128
	phase, turn := complex128(1), cmplx.Rect(1, 2*math.Pi*pitch/float64(rate))
	window, slowTurn := complex128(1), cmplx.Rect(1, 2*math.Pi/float64(len(samples)))
	for _, sample := range samples {
		sum += phase * complex(float64(sample)*(1-real(window)), 0)
		phase, window = phase*turn, window*slowTurn
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

// Pitch returns the strongest pitch from 65 Hz to 6 kHz, to a tenth of a semitone.
func Pitch(samples []int16, rate int) (pitch float64) {
	strongest := 0.0
	for tenths := -330; tenths < 452; tenths++ {
		candidate := 440 * math.Pow(2, float64(tenths)/120)
		if strength := Strength(samples, rate, candidate); strength > strongest && candidate < float64(rate)/2 {
			pitch, strongest = candidate, strength
		}
	}
	return pitch
}

// Lamps returns, in order, the lamps whose pitch is most of what is heard for 60 ms on end. It
// judges 20 ms at a time, so a recording may have gaps.
func Lamps(samples []int16, rate int) (lamps []int) {
	last, run := -1, 0
	for part := range slices.Chunk(samples, rate/50) {
		lamp := mainLamp(part, rate)
		if lamp != last {
			last, run = lamp, 0
		}
		run++
		if run == 3 && lamp >= 0 {
			lamps = append(lamps, lamp)
		}
	}
	return slices.Compact(lamps)
}

// mainLamp returns the lamp whose pitch has over half of the power, or -1.
func mainLamp(samples []int16, rate int) int {
	level := Level(samples)
	if level < 10 {
		return -1
	}
	lamp, strongest := -1, level
	for vertex := range 25 {
		if strength := Strength(samples, rate, LampPitch(vertex)); strength > strongest {
			lamp, strongest = vertex, strength
		}
	}
	return lamp
}

// Level returns the root mean square.
func Level(samples []int16) float64 {
	sum := 0.0
	for _, sample := range samples {
		sum += float64(sample) * float64(sample)
	}
	return math.Sqrt(sum / float64(len(samples)))
}
