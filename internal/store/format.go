package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"glowpop/engine/bubbles"
	"glowpop/engine/memory"
	"glowpop/engine/ranking"
)

// version is that of the stored format, which docs/reference.md describes.
const version = 1

type file struct {
	Version int `json:"version"`
	State
}

var errNewer = errors.New("a newer version of Glowpop wrote it")

func encode(s State) []byte {
	data, _ := json.Marshal(file{version, s}) // nothing in a State can fail to marshal
	// A line for each entry makes the file fit to read and edit.
	breaks := strings.NewReplacer(`{"name":`, "\n  "+`{"name":`,
		`,"settings":`, ",\n"+`"settings":`, `,"scores":`, ",\n"+`"scores":`, `,"games":`, ",\n"+`"games":`, `,"watched":`, ",\n"+`"watched":`)
	return []byte(breaks.Replace(string(data)) + "\n")
}

func decode(text string) (State, error) {
	// The version is read apart, since a newer file may have any shape.
	var header struct{ Version int }
	if err := unmarshal(text, &header); err != nil {
		return State{}, err
	}
	if header.Version > version {
		return State{}, errNewer
	}
	if header.Version != version {
		return State{}, errors.New(`it has no "version"`)
	}
	var f file
	if err := unmarshal(text, &f); err != nil {
		return State{}, err
	}
	f.Scores.Bubbles = rerank(f.Scores.Bubbles, func(s *BubblesScore) *string { return &s.Name })
	f.Scores.Memory = rerank(f.Scores.Memory, func(s *MemoryScore) *string { return &s.Name })
	f.Name = Plain(f.Name)
	if game := f.Games.Bubbles; game != nil {
		game.Player = Plain(game.Player)
	}
	return f.State, f.check()
}

func unmarshal(text string, into any) error {
	err := json.Unmarshal([]byte(text), into)
	var offset int64
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = e.Offset
	} else if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, err = e.Offset, fmt.Errorf("%q has the wrong kind of value", e.Field)
	} else {
		return err
	}
	return fmt.Errorf("line %d: %w", 1+strings.Count(text[:offset], "\n"), err)
}

// rerank puts a list that may have been edited by hand in order, and makes its names plain.
func rerank[E ranking.Entry[E]](list ranking.List[E], name func(*E) *string) ranking.List[E] {
	for i := range list {
		*name(&list[i]) = Plain(*name(&list[i]))
	}
	slices.SortStableFunc(list, func(a, b E) int {
		if a.Beats(b) {
			return -1
		}
		if b.Beats(a) {
			return 1
		}
		return 0
	})
	return list
}

// Plain replaces each character that could steer a terminal or reorder text with "?".
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return '?'
		}
		return r
	}, text)
}

func (s *State) check() error {
	validSize := func(n int) bool { return n >= bubbles.MinSize && n <= bubbles.MaxSize }
	validPace := func(ms int) bool {
		return int64(ms) >= memory.Interval(memory.Vertices).Milliseconds() && int64(ms) <= memory.Interval(0).Milliseconds()
	}
	if r := s.Settings.Rotation; r != nil && !slices.Contains([]int{0, 90, 180, 270}, *r) {
		return fmt.Errorf("the rotation, %d, is not 0, 90, 180 or 270", *r)
	}
	if n, minutes := s.Settings.Size, s.Settings.SleepMinutes; n != 0 && !validSize(n) || minutes < 0 || minutes > 24*60 {
		return errors.New(`the settings need a "size" from 10 to 20, and "sleep_minutes" up to 1440`)
	}
	for _, e := range s.Scores.Bubbles {
		if !validSize(e.Size) || e.Score < 0 {
			return fmt.Errorf(`the entry of %.20q needs a "size" from 10 to 20, and a "score" from 0`, e.Name)
		}
	}
	for _, e := range s.Scores.Memory {
		if e.Levels < 0 || e.Levels > memory.Levels || !validPace(e.IntervalMS) {
			return fmt.Errorf(`the entry of %.20q needs "levels" up to 8, and an "interval_ms" from 200 to 1200`, e.Name)
		}
	}
	if g := s.Games.Memory; g != nil && (g.Level < 1 || g.Level > memory.Levels || !validPace(g.IntervalMS)) {
		return errors.New(`the saved game of Memory Master needs a "level" from 1 to 8, and an "interval_ms" from 200 to 1200`)
	}
	if g := s.Games.Bubbles; g != nil {
		if _, err := g.Game(); err != nil {
			return fmt.Errorf("the saved game of Colour Bubbles: %w", err)
		}
	}
	return nil
}
