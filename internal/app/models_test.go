package app_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glowpop/engine/bubbles"
	"glowpop/internal/rules/puzzle"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

// A model player plays each game without a mistake. Only its hand differs: it is careful, quick or clumsy.
// All three must end with the same results.
type model struct {
	*apptest.Game
	hand   string
	byKeys bool
	random *rand.Rand

	at         image.Point // of the last press
	lastTap    image.Point // of the last press that acted
	lastChange image.Point // of the last that changed the screen
	results    []string
}

const pressTime = 40 * time.Millisecond

// press presses the last spot. The clumsy finger wobbles.
func (m *model) press() {
	if m.byKeys {
		m.Key("Enter", true)
		m.Pause(pressTime)
		m.Key("Enter", false)
		return
	}
	at, wobble := m.at, m.App.Frame.Px(5)
	if m.hand == "clumsy" {
		at = at.Add(image.Pt(m.random.IntN(2*wobble+1)-wobble, m.random.IntN(2*wobble+1)-wobble))
	}
	m.Put(0, at)
	m.Pause(pressTime)
	m.Lift(0)
}

// aim puts the finger above a zone, or the focus on it. It reports whether that is a new spot.
func (m *model) aim(zone string) (isNew bool) {
	if m.byKeys {
		before := m.App.Frame.Focus
		if before == (panel.ID{}) {
			m.Type("ArrowUp")
		}
		m.Type(m.ArrowRoutes(m.App.Frame.Focus)[zone])
		return m.App.Frame.Focus != before
	}
	m.at = m.Centre("%s", zone)
	near := panel.Around(m.at, 2*m.App.Frame.Px(58))
	return !m.lastTap.In(near) && !m.lastChange.In(near)
}

func (m *model) rest() {
	m.CatchUp()
	m.Until("the screen to rest", func() bool { return !m.Busy })
}

// tap taps a zone, whose cue has just been given.
func (m *model) tap(format string, args ...any) {
	m.T.Helper()
	m.Pause(150 * time.Millisecond)
	if m.hand != "quick" {
		m.rest()
	}
	m.CatchUp()
	zone := fmt.Sprintf(format, args...)
	isNew := m.aim(zone)
	// A lamp is never the same spot as another, and "Your turn" invites a tap on any spot.
	if !isNew && m.Screen != "journey/answer" && m.Screen != "duel/play" {
		m.rest()
	}
	m.CatchUp()
	before := m.Line
	m.press()
	m.CatchUp()
	if m.Screen == before.Screen && cmp.Equal(m.State, before.State) {
		m.T.Fatalf("the tap on %s was lost, on %s", zone, m.Screen)
	}
	changed := m.Screen != before.Screen || m.State.Turn != before.State.Turn
	m.lastTap = m.at
	if changed {
		m.lastChange = m.at
	}
	if m.hand == "clumsy" {
		m.doubleTap(changed)
	}
}

func (m *model) doubleTap(changed bool) {
	gap := 60 + m.random.IntN(200)
	if changed {
		gap = 60 + m.random.IntN(841)
	}
	m.Pause(time.Duration(gap) * time.Millisecond)
	m.press()
	m.CatchUp()
}

// wait lets time pass until a cue, and returns the lamps that flashed meanwhile. The clumsy hand keeps
// tapping, and once more after the cue.
func (m *model) wait(cue func() bool) (flashed []int) {
	const step = 10 * time.Millisecond
	wasDark, nextPress, hasWaited := true, 6, false
	for steps := 0; ; steps++ {
		for line, err := m.Next(false); err == nil; line, err = m.Next(false) {
			m.Parse(line)
			isLit := (m.Screen == "memory/show" || m.Screen == "journey/show") && len(m.State.Lit) == 1
			if isLit && wasDark {
				flashed = append(flashed, m.State.Lit[0])
			}
			wasDark = !isLit
		}
		if cue() {
			break
		}
		if steps == 6000 {
			m.T.Fatalf("no cue came on %s", m.Screen)
		}
		if m.hand == "clumsy" && steps >= nextPress && m.isOthersTurn() {
			m.press()
			nextPress, hasWaited = steps+6+m.random.IntN(80), true
		}
		m.Pause(step)
	}
	if hasWaited && m.Screen != "duel/play" {
		m.doubleTap(false)
	}
	return flashed
}

func (m *model) isOthersTurn() bool {
	return m.Screen == "memory/show" || m.Screen == "journey/show" || m.Screen == "duel/play" && m.State.Opponent > 0 && m.State.Turn == 1
}

func (m *model) waitFor(screens ...string) []int {
	return m.wait(func() bool { return slices.Contains(screens, m.Screen) })
}

// goTo taps a zone, unless a second tap has led to the screen already.
func (m *model) goTo(zone string, screens ...string) {
	m.T.Helper()
	m.CatchUp()
	if !slices.Contains(screens, m.Screen) {
		m.tap("%s", zone)
	}
	m.waitFor(screens...)
}

func (m *model) note(values ...any) { m.results = append(m.results, fmt.Sprint(values...)) }

// light makes exactly some lamps lit. A stray tap may have lit another, which costs nothing.
func (m *model) light(asked []int) {
	for v := range 25 {
		m.CatchUp()
		if slices.Contains(asked, v) != slices.Contains(m.State.Lit, v) {
			m.tap("vertex/%d", v)
		}
	}
}

func (m *model) playMemory() {
	m.goTo("memory", "memory/menu", "memory/show")
	m.goTo("start", "memory/show")
	for range 4 {
		m.light(m.waitFor("memory/answer"))
		level, isPractice := m.State.Level, m.State.Practice
		m.tap("submit")
		m.note(level, isPractice, m.State.Passed || m.State.Level > level)
	}
}

func (m *model) popBiggest() {
	m.CatchUp()
	c, _ := m.Biggest()
	m.pop(c)
}

func (m *model) pop(c bubbles.Cell) { m.tap("cell/%d/%d", c.Row, c.Column) }

func (m *model) hasMove() bool {
	m.CatchUp()
	_, size := m.Biggest()
	return size > 0
}

// finishDeal notes the score of the last move, because a second Enter may lead past the end screen. That loses nothing.
func (m *model) finishDeal() {
	score := 0
	for m.hasMove() {
		_, size := m.Biggest()
		score = m.State.Score + bubbles.Points(size)
		m.popBiggest()
	}
	m.waitFor("bubbles/over", "scores", "home")
	m.note(score)
}

func (m *model) playDuel() {
	m.goTo("duel", "duel/setup", "duel/play")
	m.goTo("start", "duel/play")
	m.wait(func() bool { return m.Shows("Your turn") })
	for m.Screen != "duel/over" || m.State.Round == 1 {
		if m.Screen == "duel/over" {
			m.tap("next")
		} else if m.Shows("Your turn") {
			m.note(m.State.Round, m.State.Scores)
			m.popBiggest()
		}
		m.wait(func() bool { return m.Shows("Your turn") || m.Screen == "duel/over" })
	}
	m.note(m.State.Scores)
}

var modelGames = map[string]func(*model){
	"memory":   (*model).playMemory,
	"practice": (*model).playMemory,
	"journey": func(m *model) {
		m.tap("journey")
		for range 6 {
			route := m.waitFor("journey/answer")
			m.CatchUp()
			for _, v := range route[m.State.Tapped:] { // a stray tap may have been the right one
				m.tap("vertex/%d", v)
			}
			m.note(route, m.State.Lives)
		}
	},
	"bubbles": func(m *model) {
		m.goTo("bubbles", "bubbles/setup", "bubbles/play")
		m.goTo("start", "bubbles/play")
		m.undoStrayMove()
		m.finishDeal()
	},
	"daily": func(m *model) {
		m.goTo("daily", "bubbles/play")
		m.undoStrayMove()
		m.finishDeal()
	},
	"puzzles": func(m *model) {
		m.goTo("puzzles", "puzzles", "bubbles/play")
		m.backToPuzzles()
		m.goTo("puzzle/7", "bubbles/play")
		for _, number := range []int{7, 8} {
			for _, c := range puzzle.Solution(number) {
				m.pop(c)
			}
			m.wait(func() bool { return m.Screen == "bubbles/over" || m.State.Puzzle > number })
			m.goTo("next", "bubbles/play")
		}
		m.backToPuzzles()
		m.note(m.State.PageStars)
	},
	"duel":         (*model).playDuel,
	"duel-machine": (*model).playDuel,
}

// choices are stored before a game, because a slow second Enter may pass its menu.
var choices = map[string]string{"practice": `"memory-practice":true`, "duel-machine": `"duel-opponent":2`}

// backToPuzzles taps carefully, because a slow double tap on the list opens a puzzle.
func (m *model) backToPuzzles() {
	m.Pause(time.Second)
	m.CatchUp()
	if m.Screen != "puzzles" {
		m.Go("back", "puzzles")
	}
}

// undoStrayMove is for a game in which a move can be freely taken back, so that its cells do not wait.
func (m *model) undoStrayMove() {
	m.CatchUp()
	if m.State.Score > 0 {
		m.tap("undo")
	}
}

func TestAQuickPlayerAndAClumsyOneGetWhatACarefulOneGets(t *testing.T) {
	sizes := "480x272"
	if *long {
		sizes += " 240x320 240x520"
	}
	for name, play := range modelGames {
		for i, size := range apptest.Sizes(sizes) {
			t.Run(name+"-"+size, func(t *testing.T) {
				t.Parallel()
				run := func(t *testing.T, hand string, byKeys, steady bool) []string {
					state := pilot.StateOf(fmt.Sprintf(`"settings":{"steady":%v},"progress":{%s}`, steady, choices[name]))
					g := apptest.StartOn(t, size+":rgb565", apptest.ExactPanel, shell.Config{Date: someDay, Store: pilot.Open(state)})
					g.Home()
					g.Go("bubbles", "name")
					g.TypeName("Ann", "bubbles/setup")
					g.Go("back", "home")
					m := &model{Game: g, hand: hand, byKeys: byKeys, random: rand.New(rand.NewPCG(uint64(i), 1))}
					play(m)
					if g.Store.Settings().Steady != steady || m.State.Practice != (name == "practice") || (m.State.Opponent > 0) != (name == "duel-machine") {
						t.Fatal("the stored choices were not used")
					}
					return m.results
				}
				want := run(t, "careful", false, false)
				for variant := range 8 {
					hand, byKeys, steady := []string{"quick", "clumsy"}[variant%2], variant&2 != 0, variant&4 != 0
					t.Run(fmt.Sprintf("%s,keys=%v,steady=%v", hand, byKeys, steady), func(t *testing.T) {
						if diff := cmp.Diff(want, run(t, hand, byKeys, steady)); diff != "" {
							t.Error(diff)
						}
					})
				}
			})
		}
	}
}
