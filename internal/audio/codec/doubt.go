package codec

import (
	"slices"
	"strings"
)

// IsKnown reports whether any of the controls is known to be on the playback path.
func IsKnown(controls []Control) bool { return len(pathOf(controls)) > 0 }

// Doubts names the places that may be silent although [Open] finds nothing to change there. Each
// belongs to playback by its name, but nothing that is understood feeds it, or it is off and has an unknown word.
func Doubts(controls []Control) (places []string) {
	p := pathOf(controls)
	isOnPath := func(c Control) bool { return p.has(func(q part) bool { return q.Name == c.Name }) }
	isFed := func(place string) bool {
		return slices.ContainsFunc(controls, func(c Control) bool {
			_, isUnderstood := readName(c.Chosen())
			return placeOf(c) == place && (isOnPath(c) || c.Kind == Switch && c.isUp() || c.Kind == Choice && isUnderstood)
		})
	}
	for _, c := range controls {
		place := placeOf(c)
		m, ok := readName(place)
		if ok && (m.dac || m.mix || m.playback || m.socket != "") && !slices.Contains(places, place) && !isFed(place) {
			places = append(places, place)
		}
		if place == "" && !isOnPath(c) && mayMuteASocket(c) {
			places = append(places, c.Name)
		}
	}
	return places
}

// mayMuteASocket reports whether a switch is off, and its name starts with an output. Many codecs have one that only makes a
// change of volume wait for a zero crossing, "ZC".
func mayMuteASocket(c Control) bool {
	words := wordsOf(c.Name)
	for _, word := range words {
		if stem, _ := cutSide(word); stem != "" { // the first word that is more than a side
			return sockets[stem] != "" && c.Kind == Switch && !c.isUp() && !slices.Contains(words, "zc")
		}
	}
	return false
}

// placeOf returns what a control chooses a source for. That is a choice itself, or the mixer that
// a switch's name starts with. For other controls, it is "".
func placeOf(c Control) string {
	if c.Kind == Choice {
		return c.Name
	}
	words := strings.Fields(c.Name)
	mixer := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(strings.ToLower(word), "mix") })
	if c.Kind != Switch || mixer < 1 || mixer >= len(words)-2 {
		return ""
	}
	return strings.Join(words[:mixer+1], " ")
}

// ToSpeaker returns a change for each choice that leaves out the speaker. [Open] does not make them,
// because many boards connect their speaker's amplifier to the headphone output.
func ToSpeaker(controls []Control) (changes []Change) {
	for _, q := range pathOf(controls).of("", router) {
		hasSpeaker := func(value int) bool {
			return slices.ContainsFunc(wordsOf(q.itemName(value)), func(word string) bool { return sockets[word] == "speaker" })
		}
		if q.isOpen() && !hasSpeaker(q.Values[0]) && hasSpeaker(q.bestItem()) {
			changes = append(changes, Change{q.Control, q.bestItem()})
		}
	}
	return changes
}
