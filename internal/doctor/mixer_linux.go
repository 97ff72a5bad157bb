package doctor

import (
	"fmt"
	"strings"

	"glowpop/internal/audio/alsa"
	"glowpop/internal/audio/codec"
	"glowpop/internal/platform"
)

func (e *examiner) mixer(device alsa.Device, leftAlone bool) {
	e.topic = "mixer"
	controls, err := device.Controls()
	if err != nil {
		e.note("cannot be read: " + platform.WithSoundCure(err).Error())
		return
	}
	e.found(judgeMixer(controls, device.Card, leftAlone))
}

// judgeMixer gives one finding, however many controls are off. It is OK only if the mixer is understood.
func judgeMixer(controls []codec.Control, card int, leftAlone bool) Finding {
	const byEar = "; if glowpop check plays no tune, look in alsamixer"
	changes, doubts, toSpeaker := codec.Open(controls), codec.Doubts(controls), codec.ToSpeaker(controls)
	f := Finding{OK, "mixer", "is not muted, so the game leaves it alone"}
	if changes != nil {
		var names []string
		for _, change := range changes {
			names = append(names, change.Name)
		}
		f.Text = fmt.Sprintf("is silent, so the game sets %s while it runs, and puts them back at exit", quoted(names))
	}
	switch {
	case len(controls) == 0:
		f.Text = "has no controls, so nothing is muted"
	case !codec.IsKnown(controls):
		f.Verdict, f.Text = Note, "whether it is muted is not known, because the game understands none of its controls"+byEar
	case changes != nil && leftAlone:
		f.Verdict, f.Text = Problem, "is silent; leave out -mixer off, or run: "+amixerCommands(changes, card)
	case doubts != nil:
		f.Verdict = Note
		f.Text = fmt.Sprintf("whether it can be heard is not known, because the game does not understand %s%s; as far as it is understood, it %s", quoted(doubts), byEar, f.Text)
	case toSpeaker != nil:
		c := toSpeaker[0]
		f.Verdict = Note
		f.Text = fmt.Sprintf("%q is at %s, and whether the speaker is wired there is not known; if it is silent, run: %s; apart from that, the mixer %s",
			c.Name, c.Chosen(), amixerCommands(toSpeaker, card), f.Text)
	}
	return f
}

func quoted(names []string) string { return `"` + strings.Join(names, `", "`) + `"` }

func amixerCommands(changes []codec.Change, card int) (commands string) {
	for _, change := range changes {
		commands += fmt.Sprintf("amixer -c %d cset numid=%d %d; ", card, change.Number, change.Value)
	}
	return commands + "alsactl store"
}
