// Package codec decides whether anything can be heard through a sound card's mixer and, if not,
// which controls to change. It works on a plain list of controls, and touches no device.
//
// The kernel does not say how the controls are connected. Their names do, because drivers follow
// its naming rules. A control is changed only if every word of its name is known to belong to
// playback. So a microphone, a line input or anything unknown is never switched on.
package codec

import (
	"math"
	"slices"
	"sort"
)

// Kind is the type of a control's values.
type Kind int

// The kinds have the kernel's numbers.
const (
	Switch Kind = 1 + iota
	Volume
	Choice
)

// Control is one control of a card's mixer.
type Control struct {
	Number      int // amixer's numid
	Name        string
	Kind        Kind
	Values      []int    // one for each channel, and at least one
	Least, Most int      // the range of a volume
	Items       []string // the names of a choice's values
	// Scale gives a volume's values in decibels, in the format of <sound/tlv.h>. Some have none.
	Scale []int32
}

// Levels are in hundredths of a decibel.
const (
	mute = -9999999
	// inaudible is too quiet to be heard from a small speaker.
	inaudible = -6000
	// faint can be heard only in a quiet room.
	faint = -4500
	// moderate is the level that alsactl init sets.
	moderate = -2000
	// tolerance is how much louder than wanted a volume may be set.
	tolerance = 200
	// A volume that cannot go below this level only adjusts the sound, and never silences it.
	trimFloor = -2500
	// No real volume has a step below this level.
	impossible = -20000
)

// level returns how loud a value of a volume is, if the driver says.
func (c Control) level(value int) (level int, known bool) {
	// A scale that cannot be true is replaced by even steps. Real digital volumes span more than these, so this errs on the quiet side.
	if lowest, _ := levelOn(c.Scale, c.Least, c.Most, c.Least+1); lowest < impossible && lowest != mute {
		return inaudible * (c.Most - value) / max(c.Most-c.Least, 1), true
	}
	return levelOn(c.Scale, c.Least, c.Most, value)
}

func levelOn(scale []int32, least, most, value int) (level int, known bool) {
	const container, steps, linear, ranges, minMax, minMaxMute = 0, 1, 2, 3, 4, 5
	if len(scale) < 4 {
		return 0, false
	}
	data := scale[2:] // after the type and the length
	first, second, above, span := int(data[0]), int(data[1]), value-least, max(most-least, 1)
	switch scale[0] {
	case container:
		return levelOn(data, least, most, value)
	case steps:
		if above == 0 && second&0x10000 != 0 {
			return mute, true
		}
		return first + above*(second&0xffff), true
	case minMax, minMaxMute:
		if above == 0 && scale[0] == minMaxMute {
			return mute, true
		}
		return first + int(int64(second-first)*int64(above)/int64(span)), true
	case linear:
		if above <= 0 {
			return first, true
		}
		return max(first, second+int(2000*math.Log10(float64(above)/float64(span)))), true
	case ranges:
		for part := range slices.Chunk(data, 6) { // each has its least and greatest value, and a scale
			if len(part) == 6 && value <= int(part[1]) {
				return levelOn(part[2:], int(part[0]), int(part[1]), max(value, int(part[0])))
			}
		}
	}
	return 0, false
}

// valueFor returns the least value of a volume that reaches a level, or the one below if that is clearly too
// loud. If the driver gives no decibels, it returns three quarters of the range.
func (c Control) valueFor(target int) int {
	if !c.hasScale() {
		return c.Most - (c.Most-c.Least)/4
	}
	value := c.Least + sort.Search(c.Most-c.Least, func(above int) bool {
		level, _ := c.level(c.Least + above)
		return level >= target
	})
	if level, _ := c.level(value); level > target+tolerance && value > c.Least+1 {
		return value - 1
	}
	return value
}

func (c Control) hasScale() bool {
	_, known := c.level(c.Least)
	return known
}

func (c Control) isTrim() bool {
	level, known := c.level(c.Least)
	return c.Kind == Volume && known && level > trimFloor
}

// loudest returns the level of the loudest channel, or 0 if that is not known.
func (c Control) loudest() int {
	level, _ := c.level(slices.Max(c.Values))
	return level
}

// isUp reports whether a switch or a volume passes sound on any channel.
func (c Control) isUp() bool { return slices.Max(c.Values) > c.Least && c.loudest() > inaudible }

// Chosen returns the name of a choice's present value.
func (c Control) Chosen() string { return c.itemName(c.Values[0]) }

// itemName returns the name of one value of a choice, or "".
func (c Control) itemName(value int) string {
	if value < 0 || value >= len(c.Items) {
		return ""
	}
	return c.Items[value]
}
