package shell

import "glowpop/internal/audio"

// Sound is something that [Host.Play] can play. If a tap plays no other sound, it plays a click.
type Sound = audio.Sound

// SoundCards are the board's sound cards, by their ids.
type SoundCards interface {
	// List returns the cards that are there now. The first is the one in use.
	List() []string
	// Prefer chooses the card to use whenever it is there.
	Prefer(id string)
	// Wake gets the card ready, because somebody is playing.
	Wake()
}

// SoundName is the name of a WAV file in a game's own folder, without ".wav". A test checks every
// constant of this type against the files.
type SoundName string

// The built-in sounds. They are here so that a game does not need to import package audio.
var (
	RefusalSound = audio.Refusal
	RightSound   = audio.Right
	WrongSound   = audio.Wrong
	RecordSound  = audio.Record
	WinSound     = audio.Win
	TuneSound    = audio.Tune
)

// LampSound returns the note of a vertex.
func LampSound(vertex int) Sound { return audio.Lamp(vertex) }

// PopSound returns the sound of popping a group with this many bubbles.
func PopSound(bubbles int) Sound { return audio.Pop(bubbles) }

// StarSound returns the chime of the first, second or third star.
func StarSound(n int) Sound { return audio.Star(n) }
