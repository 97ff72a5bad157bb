// Package memory is Memory Master: its tile, its screens, its saved data and its rankings.
package memory

import (
	"fmt"
	"slices"

	"glowpop/engine/memory"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// Game returns Memory Master.
func Game() *shell.Game {
	return &shell.Game{
		ID:           "memory",
		Title:        "memory",
		Parts:        []shell.Part{saved, scores, inOrder, lastPace, savedPractice, practiceBests, practiceChosen},
		Tiles:        tiles,
		Rankings:     rankings,
		Charts:       charts,
		NewDemo:      newDemo,
		ResetVisitor: resetVisitor,
	}
}

var charts = []shell.Chart{
	{Results: scores, Title: "memory", Unit: "unit.levels"},
	{Results: practiceBests, Title: "practice", Unit: "unit.lamps"},
}

// session is what the game's screens share.
type session struct {
	host   *shell.Host
	cities *citymap.Map
}

func newSession(host *shell.Host) session { return session{host, &citymap.Map{}} }

func tiles(host *shell.Host) []shell.Tile { return []shell.Tile{newSession(host).tile()} }

func (s session) tile() shell.Tile {
	words := s.host.Words()
	tile := shell.Tile{Zone: "memory", Title: "memory", Note: words.Say("memory.about"), Big: true, Picture: viewPicture, Open: s.showMenu, Preload: s.cities.Preload}
	if game, ok := saved.Get(s.host); ok {
		tile.Note, tile.Resumes = words.Say("memory.resume", game.Level), true
		tile.Open = func() { s.resume(ranked{s, game}) }
	}
	if state, ok := savedPractice.Get(s.host); ok && practiceChosen.Get(s.host) {
		tile.Note, tile.Resumes = words.Say("practice.resume", state.Round), true
		tile.Open = func() { s.resume(practising{s, state}) }
	}
	return tile
}

func rankings(data shell.Data, words *locale.Words) (rankings []shell.Ranking) {
	all := scores.Get(data)
	for class, heading := range []string{"any order", "in order"} {
		ranking := shell.Ranking{Class: class, Title: modeName(words, class == 1), Heading: heading}
		for _, r := range all.Class(class) {
			e := r.Entry
			ranking.Rows = append(ranking.Rows, shell.Row{
				Name:   r.Player,
				Detail: paceText(words, e.IntervalMS),
				Score:  words.Say("levels", e.Levels, memory.Levels),
				Text:   fmt.Sprintf("%d of 8 levels  %4d ms", e.Levels, e.IntervalMS),
			})
		}
		rankings = append(rankings, ranking)
	}
	return rankings
}

func resetVisitor(host *shell.Host) {
	abandon(host)
	if inOrder.Get(host) {
		inOrder.Set(host, false)
	}
	if len(lastPace.Get(host)) > 0 {
		lastPace.Set(host, paceLamps{})
	}
}

// newDemo plays the first three levels.
func newDemo(host *shell.Host) shell.Demo {
	demo := &citymap.Demo{Still: !host.Settings().Animation}
	for level := 1; level <= 3; level++ {
		demo.Rounds = append(demo.Rounds, memory.Ask(level, host.Random()))
	}
	return demo
}

// toggle switches a lamp on or off. Switching it on plays its note.
func (s session) toggle(lit memory.Lamps, vertex int) memory.Lamps {
	if !slices.Contains(lit, vertex) {
		s.host.Play(shell.LampSound(vertex))
	}
	return lit.Toggle(vertex)
}

// progress returns a star for each level. The stars of the passed levels are on.
func progress(passed int) citymap.Counter {
	return citymap.Counter{On: "star-on", Off: "star-off", Count: passed, Total: memory.Levels, Size: panel.Body}
}

func modeName(words *locale.Words, inOrder bool) string {
	if inOrder {
		return words.Say("in-order")
	}
	return words.Say("any-order")
}

func paceText(words *locale.Words, ms int) string { return words.Say("pace", ms/1000, ms%1000/10) }
