package audio

import "slices"

// tone is one note of a sound. It swells quickly, and dies away to nothing.
type tone struct {
	note          note
	timbre        *timbre
	start, length int // in milliseconds
	level         int // its peak, as a percentage of full scale
	slide         int // it starts this many semitones from its note, and slides there
}

// note is a MIDI note number: a semitone is 1, and 69 is the A of 440 Hz.
type note int

const (
	d2, g3, a3     note = 38, 55, 57
	c4, g4         note = 60, 67
	c5, e5, g5, a5 note = 72, 76, 79, 81
	c6, e6, g6, c7 note = 84, 88, 91, 96
	octave         note = 12
)

// millihertz returns the pitch of a note below the C of 16.7 kHz.
func (n note) millihertz() int {
	topOctave := [octave]int{8372018, 8869844, 9397273, 9956063, 10548082, 11175303,
		11839822, 12543854, 13289750, 14080000, 14917240, 15804266}
	return topOctave[n%octave] >> (10 - n/octave)
}

// pentatonic returns the note this many steps up the scale C D E G A from D2, at 73 Hz. The 25th is C7,
// at 2093 Hz. A higher note would be shrill on a small speaker.
func pentatonic(steps int) note {
	return d2 + note(steps/5)*octave + [5]note{0, 2, 5, 7, 10}[steps%5]
}

// tones returns the notes of a built-in sound.
func (s Sound) tones() []tone {
	switch s.kind {
	case button:
		return []tone{{note: a5, timbre: soft, length: 70, level: 26, slide: -2}}
	case refusal:
		return []tone{
			{note: a3, timbre: rich, length: 110, level: 42},
			{note: a3, timbre: rich, start: 110, length: 140, level: 42},
		}
	case right:
		return arpeggio(soft, 90, 420, g5, c6)
	case wrong:
		return arpeggio(rich, 170, 480, c4, g3)
	case record:
		return append(arpeggio(soft, 75, 380, g5, c6, e6, g6, e6, g6), chord(480, 900, c6, g6, c7)...)
	case win:
		return append(arpeggio(warm, 110, 380, g4, c5, e5, g5), chord(460, 900, e5, g5, c6)...)
	case tune:
		return arpeggio(warm, 280, 520, c5, e5, g5, c6, g5, e5, g5, c6)
	case lamp:
		return lampTones(s.n)
	case pop:
		return popTones(s.n)
	case star:
		n := [3]note{c6, e6, g6}[min(max(s.n, 1), 3)-1]
		return []tone{
			{note: n, timbre: pure, length: 650, level: 36},
			{note: n + octave, timbre: pure, length: 320, level: 14},
		}
	}
	return nil
}

// arpeggio plays notes one after another, this many milliseconds apart.
func arpeggio(t *timbre, gap, length int, notes ...note) (tones []tone) {
	for i, n := range notes {
		tones = append(tones, tone{note: n, timbre: t, start: i * gap, length: length, level: 42})
	}
	return tones
}

// chord plays notes together.
func chord(start, length int, notes ...note) (tones []tone) {
	for _, n := range notes {
		tones = append(tones, tone{note: n, timbre: soft, start: start, length: length, level: 66 / len(notes)})
	}
	return tones
}

// lampTones is a struck bar. Vertices are numbered from the top of the map, so the higher lamp has
// the higher note. Low notes are rich and strong, and high ones plain and gentle, so that all
// seem about as loud on a small speaker.
func lampTones(vertex int) []tone {
	steps := 24 - min(max(vertex, 0), 24)
	n := pentatonic(steps)
	bar := tone{note: n, length: 620 - 10*steps, level: 76 - 2*steps}
	bar.timbre = [5]*timbre{deep, rich, warm, soft, pure}[steps/5]
	if bar.timbre != soft {
		return []tone{bar}
	}
	mallet := tone{note: n + octave, timbre: pure, length: 90, level: 10}
	return []tone{bar, mallet}
}

// popTones is a bubble bursting, which slides up in pitch. A bigger group is lower, longer and
// louder; a large one has a thump beneath it and a run of rising notes after it,
// which is longer for a bigger group.
func popTones(bubbles int) []tone {
	weight, _ := slices.BinarySearch([]int{2, 3, 4, 5, 6, 8, 11, 15, 20, 30}, bubbles) // 0 to 10
	n := pentatonic(20 - weight)
	tones := []tone{{note: n, timbre: soft, length: 110 + 24*weight, level: 42 + 2*weight, slide: -7}}
	if weight >= 4 {
		tones = append(tones, tone{note: n - octave, timbre: warm, length: 30 * weight, level: 3 * weight, slide: 5})
	}
	for drop := range weight - 3 {
		tones = append(tones, tone{note: pentatonic(17 + drop), timbre: soft, start: 70 + 50*drop, length: 130, level: 18, slide: -3})
	}
	return tones
}
