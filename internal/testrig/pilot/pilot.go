// Package pilot plays the game by name, from its trace, as any script can. The same moves drive
// the app on a fake clock, the real binary, a browser and a virtual machine.
package pilot

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"glowpop/engine/bubbles"
)

// Line is one line of the trace.
type Line struct {
	MS            int
	Screen        string
	Busy          bool
	Zones         map[string][4]int
	Focus, Notice string
	Pointer       []int
	State         struct {
		Level, Page, Size, Deal        int
		Score, Rank, Promise, Best     int
		Place, Table, Entries, Touched int
		IntervalMS                     int `json:"interval_ms"`
		Lit, Wrong, Missed, Misplaced  []int
		Passed, Retry, Playing         bool
		NoPop                          bool `json:"no_pop"`
		Rows                           []string
		Hint                           []int
		Target                         numbers
		Text, Name, Verdict, Language  string

		// The menus
		Game                                         string
		Volume, Brightness, Number, Rotation, Margin int
		KeptAs                                       string `json:"kept_as"`
		SoundCard                                    string `json:"sound_card"`
		Refused, Known                               bool
		Candidates                                   []string

		// Par, the daily deal and puzzles
		Mode               string
		Par, Stars, Puzzle int
		Day, Remark        string
		Run                int
		HintUndo           int   `json:"hint_undo"`
		DeadEnd            bool  `json:"dead_end"`
		PageStars          []int `json:"page_stars"`

		// The self-test
		Asked         any // a colour; in Memory Master it is a number
		Card, Pressed string
		Problems      int

		// Journey
		Length, Lives, Left, Tapped int
		Route                       []int

		// The players, comfort, practice and duels
		Player, Look          string
		Players, Names        []string
		Games, Most           int
		LargeText             bool `json:"large_text"`
		Steady, Practice      bool
		Opponent, Round, Turn int
		Scores, Choice, Ranks []int

		// The editor, and the board of nine lamps
		Stops, Rails int
		Selected     *int
		TooNear      []int `json:"too_near"`
		Saved, Nine  bool

		Readings int // of the thermostat

		Hand       []int
		NewBest    bool `json:"new_best"`
		Yesterday  int
		YoursSoFar int `json:"yours_so_far"`
	}
}

// numbers is a list of whole numbers. The thermostat has a single number under the same name, which becomes a list of its tenths.
type numbers []int

func (n *numbers) UnmarshalJSON(text []byte) error {
	var single float64
	if json.Unmarshal(text, &single) == nil {
		*n = numbers{int(math.Round(single * 10))}
		return nil
	}
	return json.Unmarshal(text, (*[]int)(n))
}

// Rig is a running game, and the fingers and keys that play it.
type Rig interface {
	// Put lands a finger on a pixel, or moves it there.
	Put(finger int, at image.Point)
	Lift(finger int)
	// Key presses or releases a key, named as in a browser's KeyboardEvent.code.
	Key(name string, down bool)
	Pause(time.Duration)
	// Next returns the next line of the trace. If there is none yet, it waits or else fails with ErrNoLine.
	Next(wait bool) ([]byte, error)
}

// ErrNoLine means that the trace has nothing new.
var ErrNoLine = errors.New("the trace has no more lines")

// Failer is the part of testing.TB that a pilot needs.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// FailFunc is a Failer for a program that is no test. The function must not return.
type FailFunc func(error)

func (FailFunc) Helper()                             {}
func (f FailFunc) Fatalf(format string, args ...any) { f(fmt.Errorf(format, args...)) }

// Pilot plays on a rig. Its Line is the last that it has read.
type Pilot struct {
	Rig
	Line
	T Failer

	tapped []image.Point // the places that Tap has tapped since it last waited
}

func (p *Pilot) read(wait bool) error {
	text, err := p.Next(wait)
	if err != nil {
		return err
	}
	return p.Parse(text)
}

// Parse makes a line of the trace the pilot's Line.
func (p *Pilot) Parse(text []byte) error {
	p.Line = Line{}
	err := json.Unmarshal(text, &p.Line)
	if _, isText := errors.AsType[*json.SyntaxError](err); isText {
		return fmt.Errorf("%q is no line of the trace", text)
	}
	return err
}

// maxLines is far more lines than any wait needs. The attract screen writes them for ever.
const maxLines = 2000

// Until reads the trace until done is true.
func (p *Pilot) Until(what string, done func() bool) {
	p.T.Helper()
	for lines := 0; !done(); lines++ {
		err := p.read(true)
		if lines == maxLines {
			err = fmt.Errorf("it did not come in %d lines", maxLines)
		}
		if err != nil {
			p.T.Fatalf("waiting for %s: %v; the screen is %q, busy %v, with %+v", what, err, p.Screen, p.Busy, p.State)
		}
	}
}

// CatchUp reads the lines that have been written so far.
func (p *Pilot) CatchUp() {
	for p.read(false) == nil {
	}
}

// Await reads the trace until one of the screens is at rest.
func (p *Pilot) Await(screens ...string) {
	p.T.Helper()
	p.Until(strings.Join(screens, " or "), func() bool { return slices.Contains(screens, p.Screen) && !p.Busy })
}

// Rest waits for whatever a tap has started, where that leaves the same screen on show.
func (p *Pilot) Rest() {
	p.T.Helper()
	p.Until("a change", func() bool { return p.Busy })
	p.Until("its end", func() bool { return !p.Busy })
}

// Centre returns the middle of a zone, whose name may be a format.
func (p *Pilot) Centre(zone string, args ...any) image.Point {
	p.T.Helper()
	zone = fmt.Sprintf(zone, args...)
	r, ok := p.Zones[zone]
	if !ok {
		p.T.Fatalf("%s has no zone %s", p.Screen, zone)
	}
	return image.Pt(r[0]+r[2]/2, r[1]+r[3]/2)
}

// A second tap on one spot is a bounce within bounceTime, and is ignored within DoubleTapTime.
const (
	bounceTime    = 60 * time.Millisecond
	DoubleTapTime = 300 * time.Millisecond
)

// TapAt taps a pixel, long enough after the last tap to be no bounce.
func (p *Pilot) TapAt(at image.Point) {
	p.Pause(bounceTime)
	p.Put(0, at)
	p.Lift(0)
}

// Drag puts a finger on one pixel, moves it to another in a fifth of a second, and lifts it.
func (p *Pilot) Drag(from, to image.Point) {
	const steps = 10
	p.Pause(bounceTime)
	for i := range steps + 1 {
		p.Put(0, from.Add(to.Sub(from).Mul(i).Div(steps)))
		p.Pause(20 * time.Millisecond)
	}
	p.Lift(0)
}

// Tap taps a zone. If that could be a double tap, it waits first.
func (p *Pilot) Tap(zone string, args ...any) {
	p.T.Helper()
	at := p.Centre(zone, args...)
	if slices.Contains(p.tapped, at) {
		p.Pause(DoubleTapTime)
		// On some rigs, a pause only changes the times that the events carry.
		p.Until("the end of a double tap", func() bool { return !p.Busy || strings.HasSuffix(p.Screen, "/show") })
		p.tapped = nil
	}
	p.tapped = append(p.tapped, at)
	p.TapAt(at)
}

// Go taps a zone, and waits for one of the screens.
func (p *Pilot) Go(zone string, screens ...string) {
	p.T.Helper()
	p.Tap("%s", zone)
	p.Await(screens...)
}

// Type sends keys, whose names are apart by spaces. "ShiftLeft+KeyA" holds one with another.
func (p *Pilot) Type(keys string) {
	for chord := range strings.FieldsSeq(keys) {
		names := strings.Split(chord, "+")
		for _, name := range names {
			p.Key(name, true)
		}
		for _, name := range slices.Backward(names) {
			p.Key(name, false)
		}
	}
}

// Toggle taps a vertex, and waits for it to change.
func (p *Pilot) Toggle(vertices ...int) {
	p.T.Helper()
	for _, v := range vertices {
		was := slices.Contains(p.State.Lit, v)
		p.Tap("vertex/%d", v)
		p.Until("a lamp to change", func() bool { return slices.Contains(p.State.Lit, v) != was })
	}
}

// Watch waits for a question, and returns it in the order shown.
func (p *Pilot) Watch() (asked []int) {
	p.T.Helper()
	p.Until("the show", func() bool { return p.Screen == "memory/show" })
	p.Until("the end of the show", func() bool {
		if lit := p.State.Lit; p.Screen == "memory/show" && len(lit) == 1 && !slices.Contains(asked, lit[0]) {
			asked = append(asked, lit[0])
		}
		return p.Screen != "memory/show" && !p.Busy
	})
	return asked
}

// Answer lights the vertices and submits them, even if there are too few or too many.
func (p *Pilot) Answer(vertices ...int) {
	p.T.Helper()
	p.Toggle(vertices...)
	p.Go("submit", "memory/result", "question")
	if p.Screen == "question" {
		p.Go("yes", "memory/result")
	}
}

// Unasked returns a vertex that is not in a question.
func Unasked(asked []int) (v int) {
	for v = 12; slices.Contains(asked, v); v++ {
	}
	return v
}

// Board returns the bubbles on show.
func (p *Pilot) Board() bubbles.Board {
	p.T.Helper()
	boards, err := bubbles.Parse(strings.Join(p.State.Rows, "\n"))
	if err != nil {
		p.T.Fatalf("%s shows no board: %v", p.Screen, err)
	}
	return boards[0]
}

// Biggest returns a cell of the biggest group, and its size.
func (p *Pilot) Biggest() (cell bubbles.Cell, size int) {
	board := p.Board()
	for c := range board.All() {
		if group := board.Group(c); group.Size() > size {
			cell, size = c, group.Size()
		}
	}
	return cell, size
}

// Pop taps a cell, and waits until the board and the score are what the rules say.
func (p *Pilot) Pop(c bubbles.Cell) {
	p.T.Helper()
	board := p.Board()
	score := p.State.Score + bubbles.Points(board.Pop(c))
	p.Tap("cell/%d/%d", c.Row, c.Column)
	p.Until("a pop", func() bool { return p.State.Score == score && slices.Equal(p.State.Rows, board.Rows()) })
}

// PopBiggest makes the greedy move.
func (p *Pilot) PopBiggest() {
	p.T.Helper()
	c, _ := p.Biggest()
	p.Pop(c)
}

// Finish plays greedily to the end of a game of bubbles.
func (p *Pilot) Finish() {
	p.T.Helper()
	for c, size := p.Biggest(); size > 0; c, size = p.Biggest() {
		p.Pop(c)
	}
	p.Await("bubbles/over")
}

// Home gets past the welcome, which may end by itself at any moment.
func (p *Pilot) Home() {
	p.T.Helper()
	p.Await("welcome", "home")
	if p.Screen == "welcome" {
		p.TapAt(image.Point{}) // the home screen has nothing in its corner
		p.Await("home")
	}
}

// Deal goes from the home screen into a new game of bubbles.
func (p *Pilot) Deal(size int) {
	p.T.Helper()
	p.Go("bubbles", "name", "bubbles/setup")
	if p.Screen == "name" {
		p.Go("next", "bubbles/setup")
	}
	p.Tap("size/%d", size)
	p.Until("the size", func() bool { return p.State.Size == size })
	p.Go("start", "bubbles/play")
}

// Calibrate touches each target, through a function that gives the panel's error, if it has any.
func (p *Pilot) Calibrate(skew func(image.Point) image.Point) {
	p.T.Helper()
	p.Await("calibrate")
	for touched := range 5 {
		p.TapAt(skew(image.Pt(p.State.Target[0], p.State.Target[1])))
		p.Until("the next target", func() bool { return p.State.Touched != touched && !p.Busy })
	}
}
