package codec

import (
	"strings"
	"unicode"
)

// meaning is what the words of a name say.
type meaning struct {
	socket string // the output that it belongs to, or "" if it serves them all
	dac    bool   // it names the game's own sound
	mix    bool   // it names a mixer, in which the codec adds several sounds together
	// beforeDAC is true of a mixer that feeds the DAC. A name gives the mixer first, and then its source.
	beforeDAC   bool
	master      bool
	playback    bool
	left, right bool
	// rest is the name without its sides and numbers.
	rest string
}

// phrases turns the drivers' spellings into the words that readName knows. Each starts with a
// space, so that it is not found inside another word, as "out mix" is in "lout mix".
var phrases = strings.NewReplacer(
	" power amplifier mute", " speaker", // on Allwinner's codecs, this switch is on for sound
	" power amplifier", " speaker", " external amplifier", " speaker",
	" line output", " lineout", " line out", " lineout", " line-out", " lineout",
	" output mixer", " mix", " out mix", " mix", " mixout", " mix",
	" output left from", " left mix", " output right from", " right mix",
	" hpvol", " mix", " spkvol", " mix", " outvol", " mix", // on Realtek's codecs, these are mixes with a volume
	" ldac", " dacl", " rdac", " dacr",
	" output 2", " second", " out2", " second",
	// An audio interface after the first is for a modem or Bluetooth, and so is an input.
	" aif1 slot 0", " dac", " aif1 da0", " dac",
)

// sockets gives the output that each word names.
var sockets = map[string]string{
	"headphone": "headphone", "headphones": "headphone", "headset": "headphone", "hp": "headphone", "hpo": "headphone", "hpout": "headphone",
	"speaker": "speaker", "speakers": "speaker", "speakerout": "speaker", "spk": "speaker", "spkout": "speaker", "spo": "speaker",
	"lineout": "line out", "lout": "line out", "lo": "line out", "front": "line out", "output": "line out", "out": "line out",
	"second": "second line out",
}

// wordsOf splits a name at spaces, signs and digits, so DAC2HP is two words. A last digit above 1 is
// kept as a word, because only the first DAC is sure to play the game's sound.
func wordsOf(name string) (words []string) {
	for field := range strings.FieldsSeq(phrases.Replace(" " + strings.ToLower(name))) {
		words = append(words, strings.FieldsFunc(field, func(r rune) bool { return !unicode.IsLetter(r) })...)
		if last := field[len(field)-1:]; last >= "2" && last <= "9" {
			words = append(words, last)
		}
	}
	return words
}

// cutSide splits a word such as "dacl" into "dac" and "l". Most words have no side.
func cutSide(word string) (stem, side string) {
	if word == "left" || word == "right" {
		return "", word[:1]
	}
	stem, side = word[:len(word)-1], word[len(word)-1:]
	if (side == "l" || side == "r") && (stem == "" || stem == "dac" || stem == "mix" || sockets[stem] != "") {
		return stem, side
	}
	return word, ""
}

// readName returns what a name means. It returns false if the name has any word that does not belong to playback.
func readName(name string) (m meaning, ok bool) {
	for _, word := range wordsOf(name) {
		word, side := cutSide(word)
		m.left, m.right, m.rest = m.left || side == "l", m.right || side == "r", m.rest+word
		switch word {
		case "dac", "pcm", "hifi":
			m.dac = true
		case "mix", "mixer":
			m.mix, m.beforeDAC = true, m.dac
		case "master":
			m.master = true
		case "playback":
			m.playback = true
		case "", "switch", "volume", "control", "route", "path", "mux", "source", "select", "audio", "digital", "stereo", "channel", "driver", "jack", "ext", "int":
		case "analog", "analogue", "pga": // with no output before them, these may be inputs
			if m.socket == "" {
				return meaning{}, false
			}
		default:
			m.socket = sockets[word]
			if m.socket == "" {
				return meaning{}, false
			}
		}
	}
	// A name with both sides feeds one channel into the other, which playback does not need.
	return m, !(m.left && m.right)
}
