// Package audio synthesises the game's sounds, and plays them on a [Speaker] or into a [Recorder].
//
// A built-in [Sound] is a few tones, and a tone is one wave with one envelope. A game may also bring
// a WAV file. All arithmetic is in integers, because an ARMv5 has no floating-point unit.
package audio

// Sound names one of the game's sounds. The zero value is silence.
type Sound struct {
	kind kind
	n    int   // which lamp, how many bubbles, or which star
	clip *clip // not nil for a sound from a file
}

type kind int

const (
	silence kind = iota
	button
	refusal
	right
	wrong
	record
	win
	lamp
	pop
	star
	tune
	// These two are not heard. They are messages to a Speaker, which must keep their order with the sounds.
	wake
	reopen
)

// The sounds that are always the same.
var (
	Button  = Sound{kind: button}
	Refusal = Sound{kind: refusal}
	Right   = Sound{kind: right}
	Wrong   = Sound{kind: wrong}
	Record  = Sound{kind: record}
	Win     = Sound{kind: win}
	// Tune is for finding a speaker by ear. It outlasts the second that a television may swallow.
	Tune = Sound{kind: tune}
)

// Lamp returns the note of a vertex, from 0 to 24.
func Lamp(vertex int) Sound { return Sound{kind: lamp, n: vertex} }

// Pop returns the sound of popping a group with this many bubbles.
func Pop(bubbles int) Sound { return Sound{kind: pop, n: bubbles} }

// Star returns the chime of the first, second or third star.
func Star(n int) Sound { return Sound{kind: star, n: n} }

// Player plays sounds. Its methods never wait.
type Player interface {
	Play(Sound)
	// SetVolume takes a percentage, where 0 is off.
	SetVolume(percent int)
}
