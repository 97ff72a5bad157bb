package shell

import (
	"glowpop/internal/audio"
	"glowpop/panel"
)

// These sounds add to those of package panel. They are here so that a game does not need to import package audio.
var (
	RecordSound = audio.Record
	TuneSound   = audio.Tune
)

// LampSound returns one of the 25 notes of the lamps, from the highest.
func LampSound(note int) panel.Sound { return audio.Lamp(note) }

// PopSound returns the sound of popping a group with this many bubbles.
func PopSound(bubbles int) panel.Sound { return audio.Pop(bubbles) }

// StarSound returns the chime of the first, second or third star.
func StarSound(n int) panel.Sound { return audio.Star(n) }
