// Package memory is Memory Master: its tile, its screens, its saved data and its rankings.
package memory

import (
	"fmt"
	"slices"

	"glowpop/engine/memory"
	"glowpop/internal/locale"
	"glowpop/internal/shell"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// Game returns Memory Master.
func Game() *shell.Game {
	return &shell.Game{
		ID:           "memory",
		Title:        "memory",
		Parts:        []shell.Part{saved, scores, inOrder, lastPace, savedPractice, savedNine, practiceBests, practiceChosen, nineChosen},
		Tiles:        tiles,
		Rankings:     rankings,
		Charts:       charts,
		NewDemo:      newDemo,
		ResetVisitor: resetVisitor,
	}
}

var charts = []shell.Chart{
	{Results: scores, Title: "memory", Unit: "unit.levels"},
	{Results: practiceBests, Title: "practice", Unit: "unit.lamps", ClassName: practiceName},
}

// session is what the game's screens share.
type session struct {
	host   *shell.Host
	board  *ui.Board
	cities *citymap.Map
}

func newSession(host *shell.Host, board *ui.Board) session {
	return session{host, board, citymap.New(board)}
}

func (s session) rules() memory.Board { return memory.Board(s.board.Stops()) }

func (s session) onBoard() shell.OnBoard { return shell.OnBoard{Board: s.board.ID} }

// chosenBoard returns the board that the switches of the menu choose.
func chosenBoard(host *shell.Host) *ui.Board {
	if practiceChosen.Get(host) && nineChosen.Get(host) {
		return ui.NineLamps
	}
	return host.Theme().Board
}

func tiles(host *shell.Host) []shell.Tile {
	return []shell.Tile{newSession(host, chosenBoard(host)).tile()}
}

func (s session) tile() shell.Tile {
	words := s.host.Words()
	tile := shell.Tile{Zone: "memory", Title: "memory", Note: words.Say("memory.about"), Big: true, Picture: viewPicture, Open: s.showMenu, Preload: s.cities.Preload}
	if game, ok := saved.Get(s.host); ok {
		tile.Note, tile.Resumes = words.Say("memory.resume", game.Level), true
		tile.Open = func() {
			s := newSession(s.host, s.host.Theme().Board) // the menu may be on the board of nine lamps
			s.resume(ranked{s, game})
		}
	}
	if state, ok := s.practiceKey().Get(s.host); ok && practiceChosen.Get(s.host) {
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
				Score:  words.Say("levels", e.Levels, levelsOn(e.OnBoard)),
				Text:   fmt.Sprintf("%d of %d levels  %4d ms", e.Levels, levelsOn(e.OnBoard), e.IntervalMS),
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
	s := newSession(host, host.Theme().Board)
	demo := &citymap.Demo{Map: s.cities, Still: !host.Settings().Animation}
	for level := 1; level <= min(3, s.rules().Levels()); level++ {
		demo.Rounds = append(demo.Rounds, s.rules().Ask(level, host.Random()))
	}
	return demo
}

// toggle switches a lamp on or off. Switching it on plays its note.
func (s session) toggle(lit memory.Lamps, vertex int) memory.Lamps {
	if !slices.Contains(lit, vertex) {
		s.host.Play(shell.LampSound(s.board.Note(vertex)))
	}
	return lit.Toggle(vertex)
}

// progress returns a star for each level. The stars of the passed levels are on.
func (s session) progress(passed int) citymap.Counter {
	return citymap.Counter{On: "star-on", Off: "star-off", Count: passed, Total: s.rules().Levels(), Size: panel.Body}
}

func modeName(words *locale.Words, inOrder bool) string {
	if inOrder {
		return words.Say("in-order")
	}
	return words.Say("any-order")
}

func paceText(words *locale.Words, ms int) string { return words.Say("pace", ms/1000, ms%1000/10) }

// wording chooses a string. The usual one mentions cities and numbers that only a classic board has.
func (s session) wording(usual, forOwnBoard locale.Key) locale.Key {
	if s.board.IsClassic() {
		return usual
	}
	return forOwnBoard
}
