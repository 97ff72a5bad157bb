package panel

import "glowpop/internal/audio"

// Sound is something that [Host.Play] can play. The zero value is silence. If a tap plays no other sound, it plays a click.
type Sound = audio.Sound

// SoundName is the name of one of the program's own WAV files, without ".wav".
type SoundName string

// The built-in sounds.
var (
	RefusalSound = audio.Refusal
	RightSound   = audio.Right
	WrongSound   = audio.Wrong
	WinSound     = audio.Win
)
