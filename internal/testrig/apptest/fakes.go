package apptest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"glowpop/internal/audio"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

// Backlight is a launch.Backlight that was found at 50%.
type Backlight struct {
	Levels, Percent int
	Off             bool
}

func (b *Backlight) Steps() int                { return b.Levels }
func (b *Backlight) Brightness() int           { return 50 }
func (b *Backlight) SetBrightness(percent int) { b.Percent = percent }
func (b *Backlight) Power(on bool)             { b.Off = !on }

// Heard is an audio.Player that records its sounds, except the click of a button.
type Heard []panel.Sound

func (*Heard) SetVolume(int) {}

func (h *Heard) Play(s panel.Sound) {
	if s != audio.Button {
		*h = append(*h, s)
	}
}

// EndsWith reports whether these were the last sounds.
func (h Heard) EndsWith(want ...panel.Sound) bool {
	return slices.Equal(h[max(0, len(h)-len(want)):], want)
}

// LampNotes returns the sounds of some lists of lamps.
func LampNotes(vertices ...[]int) (notes Heard) {
	for _, v := range slices.Concat(vertices...) {
		notes = append(notes, shell.LampSound(v))
	}
	return notes
}

// FullTables has the widest names and scores that there can be.
func FullTables() pilot.State {
	var state pilot.Stored
	for i, name := range []string{"WWWWWWWWWWWW", "Player", "player_2", "Guest-7", "A", "MMMMMMMMMMMM", "blue_fan", "欧阳司马诸葛上官东方慕容", "小明", "last"} {
		state.Scores.Bubbles = append(state.Scores.Bubbles, pilot.BubblesScore{Name: name, Score: 16000 >> i, Size: 20 - i, Deal: 999999 >> (2 * i), Assisted: i%4 == 0})
		state.Scores.Memory = append(state.Scores.Memory, pilot.MemoryScore{Name: name, Levels: 8 - i*3/4, IntervalMS: 200 + 80*i})
	}
	return state.State().With(pilot.State{"state.jsonl": `{"key":"players","value":["Guest-7","小明","WWWWWWWWWWWW","blue_fan"]}`})
}

// SoundCards is a launch.SoundCards.
type SoundCards struct {
	IDs             []string
	Preferred, Only string
	Wakes           int
}

func (c *SoundCards) Prefer(id string)  { c.Preferred = id }
func (c *SoundCards) UseOnly(id string) { c.Only = id }
func (c *SoundCards) Wake()             { c.Wakes++ }

func (c *SoundCards) List() []string {
	ids := slices.Clone(c.IDs)
	if i := slices.Index(ids, c.Preferred); i > 0 {
		ids[0], ids[i] = ids[i], ids[0]
	}
	return ids
}

// History returns a player's duels against Medium, one a day. They get better, with ups and downs.
func History(player string, games int) pilot.State {
	random, text := rand.New(rand.NewPCG(1, 1)), []byte{}
	for i := range games {
		when := time.Date(2027, 1, 1+i, 12, 0, 0, 0, time.UTC)
		text = fmt.Appendf(text, `{"id":"%s%d","order":%d,"time":%q,"game":"duel","player":%[1]q,"entry":{"score":%[5]d,"opponent":2}}`+"\n",
			player, i, when.Unix(), when.Format(time.RFC3339), 90+i*150/games+random.IntN(120))
	}
	return pilot.State{"results-" + player + ".jsonl": string(text)}
}
