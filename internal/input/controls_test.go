package input

import (
	"image"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/input/evcode"
	"glowpop/internal/sim/fake"
	"glowpop/touch"
	"glowpop/touch/ev"
)

var dropped = []touch.Event{{Type: ev.Syn, Code: ev.SynDropped}, {}}

func repeated(code uint16) []touch.Event {
	return []touch.Event{{Type: ev.Key, Code: code, Value: evcode.Repeated}, {}}
}

func chords(text string) (events []touch.Event) {
	for chord := range strings.FieldsSeq(text) {
		for _, down := range []bool{true, false} {
			for name := range strings.SplitSeq(chord, "+") {
				events = append(events, fake.Key(name, down)...)
			}
		}
	}
	return events
}

func TestKeysAndButtons(t *testing.T) {
	stick := func(x, y int) []touch.Event { return fake.Stick(image.Pt(x, y)) }
	hat := func(x, y int) []touch.Event { return fake.Hat(image.Pt(x, y)) }
	joystick, accelerometer := fake.Gamepad(), fake.Gamepad()
	joystick.Keys, accelerometer.Keys = []uint16{evcode.BtnTrigger}, nil
	keyboard := fake.Keyboard()
	for name, c := range map[string]struct {
		info   touch.Info
		events []touch.Event
		want   []Key
	}{
		"letters":   {keyboard, chords("KeyQ ShiftLeft+KeyL CapsLock KeyM ShiftRight+KeyM"), []Key("qLMm")},
		"signs":     {keyboard, chords("Digit0 Numpad0 Numpad6 Space Period ShiftLeft+Minus Equal Slash"), []Key("006 ._")},
		"tabs":      {keyboard, chords("Tab ShiftLeft+Tab"), []Key{Tab, BackTab}},
		"modifiers": {keyboard, chords("ControlLeft+KeyC AltLeft+KeyC F2 AltLeft+F2"), []Key{Interrupt, terminal1 - 1}},
		"F12":       {keyboard, append(fake.Key("AltLeft", true), fake.Click(evcode.KeyF12)...), []Key{terminal1 - 11}},
		"repeats": {keyboard, slices.Concat(repeated(evcode.KeyEnter), repeated(evcode.KeyEsc), repeated(evcode.KeySpace),
			repeated(evcode.KeyPower), repeated(evcode.KeyUp), repeated(evcode.KeyBackspace)), []Key{Up, Backspace}},
		"a lost release":     {keyboard, slices.Concat(fake.Key("ControlLeft", true), dropped, chords("KeyC")), []Key("c")},
		"one key":            {fake.Button(evcode.KeyLeft), fake.Click(evcode.KeyLeft), []Key{Left}},
		"accept and back":    {fake.Gamepad(), append(fake.Click(evcode.BtnSouth), fake.Click(evcode.BtnEast)...), []Key{Enter, Escape}},
		"a hat":              {fake.Gamepad(), slices.Concat(hat(0, -1), hat(1, -1), hat(1, 0), hat(0, 0), hat(0, 1), hat(-1, 0)), []Key{Up, Right, Down, Left}},
		"a dead zone":        {fake.Gamepad(), slices.Concat(stick(40, -40), stick(-45, 20)), nil},
		"a trembling stick":  {fake.Gamepad(), slices.Concat(stick(55, 0), stick(45, 0), stick(55, 0), stick(0, 0), stick(60, 90)), []Key{Right, Down}},
		"a d-pad":            {fake.Gamepad(), append(fake.Click(evcode.BtnDpadDown), fake.Click(evcode.BtnDpadLeft)...), []Key{Down, Left}},
		"a d-pad said twice": {fake.Gamepad(), append(fake.Press(evcode.BtnDpadUp, true), hat(0, -1)...), []Key{Up}},
		"a joystick":         {joystick, append(stick(-100, 0), fake.Click(evcode.BtnTrigger)...), []Key{Left, Enter}},
		"an accelerometer":   {accelerometer, stick(-100, 0), nil},
	} {
		var got []Key
		for _, e := range (&script{info: c.info, events: c.events}).pump() {
			if _, lifted := e.(KeyLift); !lifted {
				got = append(got, e.(Key))
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestOnlyAKeyThatTapsReportsItsLift(t *testing.T) {
	got := (&script{info: fake.Gamepad(), events: append(fake.Click(evcode.BtnDpadUp), fake.Click(evcode.BtnSouth)...)}).pump()
	if want := []Event{Up, Enter, KeyLift(Enter)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMouse(t *testing.T) {
	s := &script{events: slices.Concat(
		fake.MoveMouse(image.Pt(3, -4)), fake.MoveMouse(image.Point{}), fake.Click(evcode.BtnRight),
		fake.Press(evcode.BtnLeft, true)[:1], fake.Press(evcode.BtnLeft, false),
		fake.Press(evcode.BtnLeft, true), fake.MoveMouse(image.Pt(1<<31-1, 0)),
		fake.Press(evcode.BtnLeft, false)[:1], []touch.Event{{Value: 1}}, // as the kernel says when it is unplugged
	)}
	s.info, s.details = fake.Mouse()
	want := []Event{
		Mouse{Move: image.Pt(3, -4)}, Escape, Mouse{Down: true}, Mouse{},
		Mouse{Down: true}, Mouse{Move: image.Pt(maxMouseMove, 0), Down: true}, Mouse{Gone: true},
	}
	if diff := cmp.Diff(want, s.pump()); diff != "" {
		t.Error(diff)
	}
}

// paced is a script that waits for the time of each event, and for a minute after the last.
type paced struct {
	*script
	start time.Time
}

func (p paced) Read() (touch.Event, error) {
	e, err := p.script.Read()
	if err == io.EOF {
		e.Time = time.Minute
	}
	time.Sleep(time.Until(p.start.Add(e.Time)))
	return e, err
}

func TestAHeldDirectionRepeatsUntilItIsLetGo(t *testing.T) {
	down, up := fake.Press(evcode.KeyUp, true), fake.Press(evcode.KeyUp, false)
	button := fake.Button(evcode.KeyUp)
	for name, c := range map[string]struct {
		info          touch.Info
		kernelRepeats bool
		first, then   []touch.Event // 650 ms apart
		want          int
	}{
		"a button":                  {button, false, down, up, 4},
		"a hat":                     {fake.Gamepad(), true, fake.Hat(image.Pt(1, 0)), fake.Hat(image.Point{}), 4},
		"a key the kernel repeats":  {button, true, down, up, 1},
		"a key its sender repeats":  {button, false, append(down, repeated(evcode.KeyUp)...), up, 2},
		"accept":                    {button, false, fake.Press(evcode.KeyEnter, true), nil, 1},
		"a release that was lost":   {button, false, down, dropped, 4},
		"one held until unplugging": {button, false, down, nil, 1 + int((time.Minute-repeatDelay)/repeatPeriod) + 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := &script{info: c.info, details: touch.Details{Repeats: c.kernelRepeats}, now: -50 * ms}
			s.write(c.first...)
			s.now += 650 * ms
			s.write(c.then...)
			var mu sync.Mutex
			got := 0
			count := func(Event) {
				mu.Lock()
				defer mu.Unlock()
				got++
			}
			_ = Reader{Send: count, Repeat: true}.Pump(paced{s, time.Now().Add(50 * ms)}) // it ends with io.EOF
			time.Sleep(time.Minute)
			mu.Lock()
			defer mu.Unlock()
			if got != c.want {
				t.Errorf("%s: got %d keys, want %d", name, got, c.want)
			}
		})
	}
}

func TestOnlyWhatCanPlayIsCounted(t *testing.T) {
	buttons := func(codes ...uint16) (all []Device) {
		for _, code := range codes {
			all = append(all, Device{Info: fake.Button(code)})
		}
		return all
	}
	var mouse Device
	mouse.Info, mouse.Details = fake.Mouse()
	keys, knob := fake.Keyboard().Keys, Device{Details: touch.Details{Relative: []uint16{evcode.RelX}}}
	arrows := buttons(evcode.KeyUp, evcode.KeyDown, evcode.KeyLeft, evcode.KeyRight)
	for name, c := range map[string]struct {
		devices []Device
		want    int
	}{
		"one of each":         {[]Device{mouse, {Info: fake.Keyboard()}, {Info: fake.Gamepad()}}, 3},
		"a power key":         {buttons(evcode.KeyPower), 0},
		"four arrows":         {arrows, 0},
		"arrows and a button": {append(buttons(evcode.KeyEnter), arrows...), 1},
		"three and a button":  {append(buttons(evcode.BtnSouth), arrows[1:]...), 0},
		"a knob":              {[]Device{knob}, 0},
		"a knob and a button": {append(buttons(evcode.KeyEnter), knob), 1},
		"a cheap pad":         {[]Device{{Info: touch.Info{Keys: []uint16{0x122, 0x128, 0x129}, Axes: fake.Gamepad().Axes}}}, 1},
		"remote controls": {[]Device{
			{Info: touch.Info{Name: "vc4-hdmi-0", Keys: keys}},
			{Info: touch.Info{Name: "vc4", Keys: keys}, Details: touch.Details{Bus: evcode.BusCEC}},
			{Info: touch.Info{Name: "sunxi-ir", Keys: keys, Properties: []uint16{evcode.PropPointingStick}}},
		}, 0},
	} {
		var players Players
		for _, d := range c.devices {
			players.Add(d, false)
		}
		if players.Count() != c.want {
			t.Errorf("%s: %d can play, want %d", name, players.Count(), c.want)
		}
	}
}

func TestThePowerKeyIsLeftToWhateverHandlesIt(t *testing.T) {
	text := func(s string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(s)} }
	link := func(to string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(to), Mode: fs.ModeSymlink} }
	for want, root := range map[string]fstest.MapFS{
		"":        {"proc/1/comm": text("init\n"), "proc/1/fd/3": link("/dev/input/event1")},
		"logind":  {"run/systemd/seats/seat0": text("")},
		"acpid":   {"proc/70/comm": text("acpid\n")},
		"python3": {"proc/70/comm": text("python3\n"), "proc/70/fd/3": link("/dev/input/event0")},
	} {
		root["proc/self/comm"], root["proc/9/comm"], root["proc/9/fd/3"] = text("glowpop\n"), text("glowpop\n"), link("/dev/input/event0")
		if got := PowerKeyHandler(root, "/dev/input/event0"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func keysOf(s *script) (keys []Key) {
	for _, e := range s.pump() {
		if key, ok := e.(Key); ok {
			keys = append(keys, key)
		}
	}
	return keys
}

func TestASwitchThatBouncesIsPressedOnce(t *testing.T) {
	pressing := func(code uint16) func(bool) []touch.Event {
		return func(down bool) []touch.Event { return fake.Press(code, down) }
	}
	hat := func(down bool) []touch.Event { return fake.Hat(map[bool]image.Point{true: {0, -1}}[down]) }
	bouncy := []time.Duration{0, 1 * ms, 2 * ms, 3 * ms, 9 * ms, 200 * ms, 201 * ms, 204 * ms} // as it closes, and as it opens
	for name, c := range map[string]struct {
		info   touch.Info
		events func(down bool) []touch.Event
		times  []time.Duration // of each press and each release, in turn
		want   int
	}{
		"an arrow":              {fake.Button(evcode.KeyUp), pressing(evcode.KeyUp), bouncy, 1},
		"the power key":         {fake.Button(evcode.KeyPower), pressing(evcode.KeyPower), bouncy, 1},
		"a d-pad":               {fake.Gamepad(), pressing(evcode.BtnDpadUp), bouncy, 1},
		"an arcade stick":       {fake.Gamepad(), hat, bouncy, 1},
		"two quick presses":     {fake.Button(evcode.KeyUp), pressing(evcode.KeyUp), []time.Duration{0, 30 * ms, 45 * ms, 70 * ms}, 2},
		"a script":              {fake.Button(evcode.KeyUp), pressing(evcode.KeyUp), []time.Duration{ms, ms, ms, ms}, 2},
		"a script, by keyboard": {fake.Keyboard(), pressing(evcode.KeyUp), bouncy, 4},
	} {
		s := &script{info: c.info}
		for i, at := range c.times {
			s.now = at
			s.write(c.events(i%2 == 0)...)
		}
		if got := keysOf(s); len(got) != c.want {
			t.Errorf("%s: got %v, want %d", name, got, c.want)
		}
	}
}

func TestKnobs(t *testing.T) {
	const dial, wheel = 7, 8
	turns := func(kind, code uint16, values ...int32) (events []touch.Event) {
		for _, value := range values {
			events = append(events, touch.Event{Type: kind, Code: code, Value: value}, touch.Event{})
		}
		return events
	}
	relative := func(codes ...uint16) touch.Details { return touch.Details{Relative: codes} }
	oneAxis := map[uint16]touch.Axis{ev.AbsX: {Max: 24}}
	mouse, mouseDetails := fake.Mouse()
	for name, c := range map[string]struct {
		script
		want []Key
	}{
		"rotary-encoder": {script{details: relative(evcode.RelX), events: turns(ev.Rel, evcode.RelX, 1, -1, 2)}, []Key{Next, Previous, Next, Next}},
		"with its own button": {script{info: fake.Button(evcode.Btn0), details: relative(dial), events: append(turns(ev.Rel, dial, -1), fake.Click(evcode.Btn0)...)},
			[]Key{Previous, Enter}},
		"with fine steps too": {script{details: relative(wheel, evcode.RelFineWheel), events: append(turns(ev.Rel, evcode.RelFineWheel, 120), turns(ev.Rel, wheel, 1)...)}, []Key{Next}},
		"a wrong value":       {script{details: relative(dial), events: turns(ev.Rel, dial, -1<<31)}, slices.Repeat([]Key{Previous}, maxKnobSteps)},
		"by position":         {script{info: touch.Info{Name: "rotary@4", Axes: oneAxis}, events: turns(ev.Abs, ev.AbsX, 22, 23, 0, 23, 22)}, []Key{Next, Next, Next, Previous, Previous}},
		"a light sensor":      {script{info: touch.Info{Name: "light", Axes: oneAxis}, events: turns(ev.Abs, ev.AbsX, 3, 4)}, nil},
		"a mouse":             {script{info: mouse, details: mouseDetails, events: turns(ev.Rel, evcode.RelX, 1)}, nil},
	} {
		if got := keysOf(&c.script); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
