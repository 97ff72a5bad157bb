//go:build guest && linux

package guest

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/internal/input/evcode"
	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
	"glowpop/touch"
	"glowpop/touch/ev"
)

func plugWith(t *testing.T, info touch.Info, details touch.Details) *touch.Uinput {
	device := must(touch.NewUinputWith(info, details))
	t.Cleanup(func() { device.Close() })
	return device
}

// mouse plays a pilot's taps as clicks.
type mouse struct {
	*pilot.Devices
	device *touch.Uinput
	at     image.Point
}

// plugIn plugs it into a running game, and nudges it until its pointer shows.
func (m *mouse) plugIn(t *testing.T, p *pilot.Pilot, process *pilot.Process) {
	info, details := fake.Mouse()
	m.device = plugWith(t, info, details)
	awaitOpen(t, process, info.Name)
	m.moveTo(p, m.at.Add(image.Pt(1, 0)))
}

func (m *mouse) moveTo(p *pilot.Pilot, at image.Point) {
	m.device.Write(fake.MoveMouse(at.Sub(m.at))...)
	m.at = at
	p.Until(fmt.Sprint("the pointer to reach ", at), func() bool { return slices.Equal(p.Pointer, []int{at.X, at.Y}) })
}

func (m *mouse) Put(_ int, at image.Point) {
	m.device.Write(append(fake.MoveMouse(at.Sub(m.at)), fake.Press(evcode.BtnLeft, true)...)...)
	m.at = at
}

func (m *mouse) Lift(int) { m.device.Write(fake.Press(evcode.BtnLeft, false)...) }

func TestARMAGameByMouseThatIsUnplugged(t *testing.T) {
	m := &mouse{Devices: &pilot.Devices{}, at: screenSize().Div(2)}
	p, process := start(t, m, "")
	m.plugIn(t, p, process)
	p.Deal(10)
	p.PopBiggest()
	p.Await("bubbles/play")

	c, _ := p.Biggest()
	score, at := p.State.Score, p.Centre("cell/%d/%d", c.Row, c.Column)
	p.Put(0, at)
	m.moveTo(p, at.Add(image.Pt(2, 2)))
	m.device.Close()
	p.Until("the pointer to go", func() bool { return p.Pointer == nil })
	m.plugIn(t, p, process)
	if p.State.Score != score {
		t.Errorf("unplugging took the score from %d to %d", score, p.State.Score)
	}
	m.device.Write(fake.Click(evcode.BtnRight)...)
	p.Await("home")
	p.Go("bubbles", "bubbles/play")
	p.Finish()
	if p.State.Rank != 1 {
		t.Errorf("the game ranked %d", p.State.Rank)
	}
}

// steering plays a pilot's taps with four arrows and a button, watching the trace's focus.
type steering struct {
	*pilot.Devices
	p      *pilot.Pilot
	push   func(direction image.Point)
	accept func()
}

var directions = []image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}

func (s *steering) Lift(int) { s.accept() }

func (s *steering) Put(_ int, at image.Point) {
	p := s.p
	var zones panel.Zones
	var goal panel.ID
	for _, name := range slices.Sorted(maps.Keys(p.Zones)) {
		r := p.Zones[name]
		zones = append(zones, panel.Zone{ID: panel.Named(name), Rect: image.Rect(r[0], r[1], r[0]+r[2], r[1]+r[3])})
		if p.Centre("%s", name) == at {
			goal = panel.Named(name)
		}
	}
	// The trace does not give the order of the zones, which breaks ties, so those are learnt.
	learnt := map[step]panel.ID{}
	for p.Focus != goal.Name {
		from := p.Focus
		next := firstStep(zones, learnt, panel.Named(from), goal)
		time.Sleep(20 * time.Millisecond) // any sooner would be a bounce
		s.push(next.direction)
		p.Until("the focus to leave "+from+" for "+goal.Name, func() bool { return p.Focus != from })
		learnt[next] = panel.Named(p.Focus)
	}
}

type step struct {
	from      panel.ID
	direction image.Point
}

// firstStep returns the start of a shortest way to a zone.
func firstStep(zones panel.Zones, learnt map[step]panel.ID, from, goal panel.ID) step {
	first := map[panel.ID]image.Point{from: {}}
	for queue := []panel.ID{from}; len(queue) > 0; queue = queue[1:] {
		for _, direction := range directions {
			to := cmp.Or(learnt[step{queue[0], direction}], zones.Neighbour(queue[0], direction))
			if _, seen := first[to]; !seen {
				first[to], queue = cmp.Or(first[queue[0]], direction), append(queue, to)
			}
		}
	}
	return step{from, cmp.Or(first[goal], directions[0])}
}

// startSteering starts the game before any device is plugged in.
func startSteering(t *testing.T) (*steering, *pilot.Process) {
	s := &steering{Devices: &pilot.Devices{}}
	p, process := start(t, s, "")
	s.p = p
	return s, process
}

func TestARMAGameByGamepad(t *testing.T) {
	s, process := startSteering(t)
	pad, pushes := plug(t, fake.Gamepad()), 0
	awaitOpen(t, process, fake.Gamepad().Name)
	s.accept = func() { pad.Write(fake.Click(evcode.BtnSouth)...) }
	s.push = func(direction image.Point) {
		pushes++
		if pushes%2 == 0 {
			pad.Write(append(fake.Hat(direction), fake.Hat(image.Point{})...)...)
		} else {
			pad.Write(append(fake.Stick(direction.Mul(80)), fake.Stick(image.Pt(9, -9))...)...)
		}
	}
	s.p.Deal(10)
	s.Put(0, s.p.Centre("cell/5/1"))
	pad.Write(fake.Hat(image.Pt(0, -1))...)
	s.p.Until("a held hat to repeat", func() bool { return !slices.Contains([]string{"cell/5/1", "cell/4/1", "cell/3/1"}, s.p.Focus) })
	pad.Write(append(fake.Hat(image.Point{}), fake.Click(evcode.BtnEast)...)...)
	s.p.Await("home")
	s.p.Go("bubbles", "bubbles/play")
	s.p.Finish()
	if s.p.State.Rank != 1 {
		t.Errorf("the game ranked %d", s.p.State.Rank)
	}
	expect(t, "glowpop doctor; true", "is a gamepad, with up, down, left, right, accept, back")
}

func TestARMAGameBySingleButtons(t *testing.T) {
	s, process := startSteering(t)
	button := func(code uint16) func() {
		device := plug(t, fake.Button(code))
		awaitOpen(t, process, fake.Button(code).Name)
		return func() { device.Write(fake.Click(code)...) }
	}
	arrows := []func(){button(evcode.KeyUp), button(evcode.KeyDown), button(evcode.KeyLeft), button(evcode.KeyRight)}
	s.push = func(direction image.Point) { arrows[slices.Index(directions, direction)]() }
	s.accept = button(evcode.KeyEnter)
	s.p.PlayMemory(screenPixels(t, 800, "BGRx"))
}

func TestARMAGameByKnobAndBouncingButton(t *testing.T) {
	knob := plugWith(t, touch.Info{Name: "rotary@11"}, touch.Details{Relative: []uint16{evcode.RelX}})
	button := plug(t, fake.Button(evcode.KeyEnter))
	p, _ := start(t, &pilot.Devices{}, "")
	expect(t, "glowpop doctor; true", `"rotary@11" is a knob`)
	turnTo := func(zone string, step int32) {
		for p.Focus != zone {
			from := p.Focus
			knob.Write(touch.Event{Type: ev.Rel, Code: evcode.RelX, Value: step}, touch.Event{})
			p.Until("the focus to leave "+from, func() bool { return p.Focus != from })
		}
	}
	choose := func(zone string, step int32) {
		turnTo(zone, step)
		button.Write(slices.Repeat(fake.Click(evcode.KeyEnter), 3)...) // in one write, so that all three are within 10 ms
	}
	choose("bubbles", 1)
	p.Await("name")
	choose("key/q", 1) // a letter may be repeated, so only the bounce filter can protect it
	p.Until("the letter", func() bool { return strings.HasSuffix(strings.ToLower(p.State.Text), "q") })
	choose("next", 1)
	p.Await("bubbles/setup")
	if strings.Count(strings.ToLower(p.State.Name), "q") != 1 {
		t.Errorf("the name is %q", p.State.Name)
	}
	choose("start", -1)
	p.Await("bubbles/play")
	c, size := p.Biggest()
	choose(fmt.Sprintf("cell/%d/%d", c.Row, c.Column), 1)
	p.Until("the pop", func() bool { return p.State.Score == size*size })
}

func TestARMACheapPadAcceptsAndGoesBack(t *testing.T) {
	info := fake.Gamepad()
	info.Keys = []uint16{0x121, 0x122, 0x123, 0x128, 0x129}
	pad := plug(t, info)
	p, _ := start(t, &pilot.Devices{}, "")
	for _, accept := range []uint16{0x122, 0x129} {
		pad.Write(fake.Click(accept)...)
		p.Await("memory/menu")
		pad.Write(fake.Click(0x128)...)
		p.Await("home")
	}
}

func TestARMThePowerKeySleepsUnlessSomethingElseHandlesIt(t *testing.T) {
	power := plug(t, fake.Button(evcode.KeyPower))
	p, _ := start(t, plugDevices(t, fake.GEC6818), "")
	for _, screen := range []string{"asleep", "home"} {
		power.Write(fake.Click(evcode.KeyPower)...)
		p.Await(screen)
	}
	expect(t, "glowpop doctor; true", "power key, which sleeps and wakes the screen")

	daemon := must(touch.Open(pathOf(fake.Button(evcode.KeyPower).Name)))
	defer daemon.Close()
	power.Write(fake.Click(evcode.KeyPower)...)
	expect(t, "glowpop doctor; true", "power key, which is left to guest.test")
	p.Go("scores", "scores") // a sleeping screen would only wake
}

func TestARMARemoteControlOrLooseArrowsCannotPlay(t *testing.T) {
	// QEMU's own keyboard and tablet are out of sight meanwhile.
	sh(t, "mkdir /dev/hidden; mv /dev/input/event* /dev/hidden")
	defer sh(t, "mv /dev/hidden/* /dev/input; rmdir /dev/hidden")
	plugWith(t, touch.Info{Name: "vc4", Keys: fake.Keyboard().Keys}, touch.Details{Bus: evcode.BusCEC})
	for _, code := range []uint16{evcode.KeyPower, evcode.KeyUp, evcode.KeyDown, evcode.KeyLeft, evcode.KeyRight} {
		plug(t, fake.Button(code))
	}
	p, _ := start(t, nil, "")
	p.Until("the notice", func() bool { return p.Notice == "no-input" })
	expect(t, "glowpop doctor; true", "remote control", "has buttons for left", "cannot play without accept")
	plug(t, fake.Button(evcode.KeyEnter))
	p.Until("the notice to go", func() bool { return p.Notice == "" })
}
