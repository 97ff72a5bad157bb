package touch

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"glowpop/touch/ev"
)

// fake is a device that plays a script.
type fake struct {
	info   Info
	events []Event
	states [][]Event // its answers to State, in turn
}

func (f *fake) Info() Info { return f.info }

func (f *fake) Read() (e Event, err error) {
	if len(f.events) == 0 {
		return e, io.EOF
	}
	e, f.events = f.events[0], f.events[1:]
	return e, nil
}

func (f *fake) State() (state []Event) {
	if len(f.states) > 0 {
		state, f.states = f.states[0], f.states[1:]
	}
	return state
}

var codes = map[string][2]uint16{
	"x": {ev.Abs, ev.AbsX}, "y": {ev.Abs, ev.AbsY}, "p": {ev.Abs, ev.AbsPressure},
	"mx": {ev.Abs, ev.AbsMTX}, "my": {ev.Abs, ev.AbsMTY}, "size": {ev.Abs, ev.AbsMTTouchMajor}, "mp": {ev.Abs, ev.AbsMTPressure},
	"z": {ev.Abs, ev.AbsZ}, "rx": {ev.Abs, ev.AbsRX}, "tool": {ev.Abs, ev.AbsMTToolType}, "distance": {ev.Abs, ev.AbsMTDistance},
	"slot": {ev.Abs, ev.AbsMTSlot}, "id": {ev.Abs, ev.AbsMTTrackingID},
	"touch": {ev.Key, ev.BtnTouch}, "left": {ev.Key, ev.BtnLeft},
	"finger": {ev.Key, ev.BtnToolFinger}, "trigger": {ev.Key, ev.BtnJoystick},
	";": {ev.Syn, ev.SynReport}, "|": {ev.Syn, ev.SynMTReport}, "dropped": {ev.Syn, ev.SynDropped},
}

// device describes one with the named keys and axes, all of the range 0 to 999.
func device(names string, properties ...uint16) Info {
	info := Info{Axes: map[uint16]Axis{}, Properties: properties}
	for _, name := range strings.Fields(names) {
		if c := codes[name]; c[0] == ev.Key {
			info.Keys = append(info.Keys, c[1])
		} else {
			info.Axes[c[1]] = Axis{0, 999}
		}
	}
	return info
}

// script reads "name=value" events. ";" ends a frame and takes 12 ms, and "+N" waits N ms.
func script(text string) (events []Event) {
	var now time.Duration
	for _, word := range strings.Fields(text) {
		name, number, _ := strings.Cut(word, "=")
		if word[0] == '+' {
			ms, _ := strconv.Atoi(word)
			now += time.Duration(ms) * time.Millisecond
			continue
		}
		value, _ := strconv.Atoi(number)
		events = append(events, Event{now, codes[name][0], codes[name][1], int32(value)})
		if name == ";" {
			now += 12 * time.Millisecond
		}
	}
	return events
}

func contacts(source Source) (all []Contact, err error) {
	d := NewDecoder(source)
	for {
		c, err := d.Next()
		if err != nil {
			return all, err
		}
		all = append(all, c)
	}
}

func TestDecoder(t *testing.T) {
	const single, resistive, typeA, typeB = "x y touch", "x y p touch", "mx my size", "x y touch slot id mx my"
	for name, c := range map[string]struct{ device, states, script, want string }{
		"BTN_LEFT":                             {"x y left", "", "left=1 x=5 y=6 ; left=0 ;", "down0(5,6) up0(5,6)"},
		"multi-touch axes that are never used": {typeB, "", "touch=1 x=5 y=6 ; touch=0 ;", "down0(5,6) up0(5,6)"},
		"button first or last":                 {single, "", "touch=1 x=5 y=6 ; touch=0 ; x=700 y=8 touch=1 ; touch=0 ;", "down0(5,6) up0(5,6) down1(700,8) up1(700,8)"},
		"values carry over":                    {single, "", "x=5 y=6 touch=1 ; touch=0 ; y=700 touch=1 ; touch=0 ;", "down0(5,6) up0(5,6) down1(5,700) up1(5,700)"},
		"values from before opening":           {single, "x=40 y=50", "touch=1 ; touch=0 ;", "down0(40,50) up0(40,50)"},
		"slots from before opening":            {typeB, "slot=1 mx=40 my=50 id=-1", "id=7 my=60 ; id=-1 ;", "down0(40,60) up0(40,60)"},
		"a finger down at opening is no tap":   {single, "touch=1", "x=9 ; touch=0 ; touch=1 ; touch=0 ;", "down0(9,0) up0(9,0)"},
		"pressure 0 while down":                {resistive, "", "x=5 y=6 p=9 touch=1 ; p=0 ; +90 touch=0 ;", "down0(5,6) up0(5,6)"},
		"pressure alone":                       {"x y p", "", "x=5 y=6 p=9 ; p=0 ;", "down0(5,6) up0(5,6)"},
		"reordered and padded": {typeA, "", "mx=10 my=10 | mx=900 my=900 | ; mx=901 my=900 | mx=10 my=10 | ; mx=901 my=900 | size=0 | ; | ;",
			"down0(10,10) down1(900,900) move1(901,900) up0(10,10) up1(901,900)"},
		"a lift with a position":                   {typeA, "", "mx=10 my=10 size=5 | ; mx=10 my=10 size=0 | ;", "down0(10,10) up0(10,10)"},
		"a size that is always 0":                  {typeA, "", "mx=10 my=10 size=0 | ; ;", "down0(10,10) up0(10,10)"},
		"one thumb replaces another":               {typeA, "", "mx=10 my=10 | ; mx=900 my=10 | ; | ;", "down0(10,10) up0(10,10) down1(900,10) up1(900,10)"},
		"the mirror counts once":                   {typeB, "", "id=0 mx=5 my=6 touch=1 x=5 y=6 ; id=-1 touch=0 ;", "down0(5,6) up0(5,6)"},
		"a new ID in a busy slot":                  {typeB, "", "id=0 mx=5 my=6 ; id=1 mx=500 ; id=-1 ;", "down0(5,6) up0(5,6) down1(500,6) up1(500,6)"},
		"a lift by pressure":                       {typeA, "", "mx=10 my=10 mp=5 | ; mx=10 my=10 mp=0 | ;", "down0(10,10) up0(10,10)"},
		"an ID that never ends":                    {typeB, "", "id=0 mx=5 my=6 touch=1 | ; touch=0 | ; mx=500 touch=1 | ; touch=0 | ;", "down0(5,6) up0(5,6) down1(500,6) up1(500,6)"},
		"the button lifts with any finger":         {typeB, "", "id=0 touch=1 slot=1 id=1 mx=500 ; id=-1 touch=0 ; slot=0 mx=9 ; id=-1 ;", "down0(0,0) down1(500,0) up1(500,0) move0(9,0) up0(9,0)"},
		"slots out of range":                       {typeB, "", "slot=-1 id=0 ; slot=9999 id=1 ;", ""},
		"frames with no time between":              {single, "", "x=5 y=6 touch=1 ; +-12 touch=0 ;", "down0(5,6) up0(5,6)"},
		"cancelled, not tapped":                    {single, "", "x=5 touch=1 ; dropped touch=0 ; +200 x=9 touch=1 ; touch=0 ;", "down0(5,0) cancel0(5,0) down1(9,0) up1(9,0)"},
		"still down afterwards":                    {single, "x=0,touch=1 x=70 y=80", "x=5 touch=1 ; dropped ; x=6 ; touch=0 ; touch=1 ; touch=0 ;", "down0(5,0) cancel0(5,0) down1(6,80) up1(6,80)"},
		"type B":                                   {typeB, "x=0,slot=1 id=4 mx=70 my=80", "id=3 ; dropped id=9 ; mx=71 ; id=-1 ; id=5 ; id=-1 ;", "down0(0,0) cancel0(0,0) down1(71,80) up1(71,80)"},
		"type A":                                   {typeA, "", "mx=5 my=5 | ; dropped ; mx=5 my=5 | ; +200 mx=5 my=5 | ; | ;", "down0(5,5) cancel0(5,5)"},
		"dropped, with pressure alone":             {"x y p", "", "p=9 ; dropped ; p=8 ; +200 p=7 ; p=0 ;", "down0(0,0) cancel0(0,0)"},
		"a stray last sample":                      {single, "", "x=500 touch=1 ; x=502 ; x=900 ; touch=0 ;", "down0(500,0) move0(502,0) move0(900,0) up0(502,0)from(500,0)"},
		"a stray first sample":                     {single, "", "x=900 touch=1 ; x=500 ; x=501 ; touch=0 ;", "down0(900,0) move0(500,0) move0(501,0) up0(501,0)from(500,0)"},
		"a light second sample":                    {resistive, "", "x=500 p=200 touch=1 ; x=900 p=20 ; touch=0 ;", "down0(500,0) move0(900,0) up0(500,0)"},
		"a slide is no stray":                      {single, "", "x=100 touch=1 ; x=200 ; x=300 ; touch=0 ;", "down0(100,0) move0(200,0) move0(300,0) up0(300,0)from(100,0)"},
		"nor is a rest":                            {single, "", "x=100 touch=1 ; x=101 ; x=300 ; +80 touch=0 ;", "down0(100,0) move0(101,0) move0(300,0) up0(300,0)from(100,0)"},
		"a bounce":                                 {single, "", "touch=1 ; touch=0 ; +18 touch=1 ; touch=0 ;", "down0(0,0) up0(0,0) down1(0,0)bounce up1(0,0)bounce"},
		"a double tap":                             {single, "", "touch=1 ; +38 touch=0 ; +38 touch=1 ; touch=0 ;", "down0(0,0) up0(0,0) down1(0,0) up1(0,0)"},
		"a lift by distance":                       {typeB, "", "id=0 mx=5 distance=0 ; distance=1 ; mx=300 ; mx=500 distance=0 ; distance=9 ;", "down0(5,0) up0(5,0) down1(500,0) up1(500,0)"},
		"a hover before and after":                 {typeB, "", "id=0 mx=5 distance=9 ; mx=6 distance=0 touch=1 ; distance=3 touch=0 ; id=-1 distance=0 ;", "down0(6,0) up0(6,0)"},
		"a hover at opening":                       {typeB, "touch=0 id=0 distance=1", "mx=5 ; distance=0 ; mx=6 ; distance=1 ;", "down0(5,0) move0(6,0) up0(6,0)"},
		"a type A hover":                           {typeA, "", "mx=5 my=5 distance=1 | ; mx=6 my=5 distance=0 | ; mx=7 my=5 distance=1 | ;", "down0(6,5) up0(6,5)"},
		"a palm as it lands":                       {typeB, "", "id=0 tool=2 ; tool=0 mx=5 ; id=-1 ; id=1 ; id=-1 ;", "down0(5,0) up0(5,0)"},
		"a palm later":                             {typeB, "", "id=0 ; tool=2 ; tool=0 mx=5 ; id=-1 ;", "down0(0,0) cancel0(0,0)"},
		"a palm as it lifts, and again":            {typeB, "", "id=0 ; tool=2 id=-1 ; id=1 ; id=-1 ;", "down0(0,0) cancel0(0,0)"},
		"a palm beside a finger":                   {typeB, "", "id=0 slot=1 id=1 mx=500 ; tool=2 ; slot=0 id=-1 ;", "down0(0,0) down1(500,0) cancel1(500,0) up0(0,0)"},
		"a type A palm":                            {typeA, "", "mx=5 my=5 | ; mx=5 my=5 tool=2 | ; mx=6 my=5 | ; | ; mx=5 my=5 tool=2 | ; | ;", "down0(5,5) cancel0(5,5)"},
		"down and up in a frame":                   {single, "", "touch=1 x=5 touch=0 ; touch=1 touch=0 ;", "down0(5,0) up0(5,0) down1(5,0)bounce up1(5,0)bounce"},
		"up and down in a frame":                   {single, "", "touch=1 ; touch=0 touch=1 ; touch=0 ;", "down0(0,0) up0(0,0)"},
		"pressure and none in a frame":             {"x y p", "", "p=9 x=5 p=0 ;", "down0(5,0) up0(5,0)"},
		"an ID for part of a frame":                {typeB, "", "id=0 mx=5 id=-1 ; id=1 id=-1 ;", "down0(5,0) up0(5,0)"},
		"a type B button in a frame":               {typeB, "", "id=0 touch=1 mx=5 touch=0 ; +90 touch=1 touch=0 ;", "down0(5,0) up0(5,0) down1(5,0) up1(5,0)"},
		"a type A button in a frame":               {typeA, "", "touch=1 mx=5 my=5 | touch=0 ;", "down0(5,5) up0(5,5)"},
		"a slide starts where it lands":            {single, "", "x=10 touch=1 ; x=30 ; x=50 ; touch=0 ;", "down0(10,0) move0(30,0) move0(50,0) up0(50,0)from(10,0)"},
		"the kernel lets go of an unplugged panel": {single, "", "touch=1 ; touch=2 ;=1 x=1 ; touch=0 ;=1", "down0(0,0) move0(1,0) cancel0(1,0)"},
		"a slow slide":                             {single, "", "x=10 touch=1 ; x=13 ; x=16 ; x=19 ; touch=0 ;", "down0(10,0) move0(13,0) move0(16,0) move0(19,0) up0(19,0)"},
		"a slide and then a stray":                 {single, "", "x=10 touch=1 ; x=30 ; x=50 ; x=900 ; touch=0 ;", "down0(10,0) move0(30,0) move0(50,0) move0(900,0) up0(50,0)"},
		"noise is no slide":                        {single, "", "x=10 touch=1 ; x=18 ; x=12 ; x=4 ; x=19 ; touch=0 ;", "down0(10,0) move0(18,0) move0(12,0) move0(4,0) move0(19,0) up0(12,0)"},
		"the position on Z and RX":                 {"x y z rx left", "x=0 y=0 rx=7", "left=1 z=5 ; left=0 ;", "down0(5,7) up0(5,7)"},
		"Z and RX beside X and Y":                  {"x y z rx touch", "", "touch=1 z=70 rx=80 x=5 y=6 ; touch=0 ; +90 touch=1 x=0 y=0 ; touch=0 ;", "down0(5,6) up0(5,6) down1(0,0) up1(0,0)"},
		"the device goes":                          {single, "", "touch=1 ;", "down0(0,0) cancel0(0,0)"},
	} {
		t.Run(name, func(t *testing.T) {
			source := &fake{info: device(c.device), events: script(c.script)}
			for state := range strings.SplitSeq(c.states, ",") {
				source.states = append(source.states, script(state))
			}
			all, _ := contacts(source)
			var got []string
			showFrom := strings.Contains(c.want, "from")
			for _, c := range all {
				text := fmt.Sprintf("%v%d%v", c.Phase, c.ID, c.At)
				if c.Phase == Up && c.From != c.At && showFrom {
					text += "from" + c.From.String()
				}
				if c.Bounce {
					text += "bounce"
				}
				got = append(got, text)
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("got  %s\nwant %s", strings.Join(got, " "), c.want)
			}
		})
	}
}

func TestDevicesAreKnownByCapability(t *testing.T) {
	for name, c := range map[string]struct {
		info Info
		want bool
	}{
		"single touch":             {device("x y touch"), true},
		"tablet":                   {device("x y left"), true},
		"pressure alone":           {device("x y p"), true},
		"multi-touch with no keys": {device("mx my"), true},
		"panel with a finger tool": {device("x y touch finger"), true},
		"old touchpad":             {device("x y touch finger left"), false},
		"touchpad":                 {device("x y touch mx my", ev.PropPointer), false},
		"joystick":                 {device("x y left trigger"), false},
		"accelerometer":            {device("x y"), false},
		"labelled accelerometer":   {device("x y p", ev.PropAccelerometer), false},
		"power key":                {Info{Keys: []uint16{116}}, false},
	} {
		if c.info.IsTouchscreen() != c.want || c.info.IsKeyboard() {
			t.Errorf("%s: touchscreen %v, keyboard %v", name, c.info.IsTouchscreen(), c.info.IsKeyboard())
		}
	}
}

func TestRanges(t *testing.T) {
	for _, c := range []struct {
		x, y      Axis
		raw, want image.Point
	}{
		{Axis{0, 1024}, Axis{0, 600}, image.Pt(512, 300), image.Pt(399, 239)},
		{Axis{200, 3899}, Axis{-100, 99}, image.Pt(2050, -50), image.Pt(400, 120)},
		{Axis{0, 479}, Axis{0, 799}, image.Pt(790, -5), image.Pt(799, 0)},
		{Axis{0, 0}, Axis{9, 3}, image.Pt(123, 456), image.Pt(123, 456)},
		{Axis{-1 << 31, 1<<31 - 1}, Axis{0, 1<<31 - 1}, image.Pt(1, 1), image.Pt(400, 0)},
	} {
		// The single-touch axes have another range, and are not the ones read.
		info := device("x y touch")
		info.Axes[ev.AbsMTX], info.Axes[ev.AbsMTY] = c.x, c.y
		if got := Stretch(NewDecoder(&fake{info: info}).Range(), screen).Map(c.raw, screen); got != c.want {
			t.Errorf("%v in %v, %v: got %v, want %v", c.raw, c.x, c.y, got, c.want)
		}
	}
}

// endless is an evemu stream of so many taps.
type endless struct {
	taps int
	strings.Reader
}

func (e *endless) Read(p []byte) (int, error) {
	if e.Len() == 0 && e.taps > 0 {
		e.taps--
		e.Reset("E: 1.0 0001 014a 1\nE: 1.0 0000 0000 0\nE: 1.0 0001 014a 0\nE: 1.0 0000 0000 0\n")
	}
	return e.Reader.Read(p)
}

func TestALongStreamRunsInConstantMemory(t *testing.T) {
	r, _ := NewRecording(io.MultiReader(strings.NewReader(header), &endless{taps: 100_000}))
	d := NewDecoder(r)
	heldAfter := func(contacts int) int64 {
		for range contacts {
			if _, err := d.Next(); err != nil {
				t.Fatal(err)
			}
		}
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return int64(m.HeapAlloc)
	}
	if early, late := heldAfter(100), heldAfter(199_000); late-early > 100_000 {
		t.Errorf("the heap grew by %d bytes", late-early)
	}
	runtime.KeepAlive(d)
}

// FuzzDecoder checks that any events give well-formed contacts: each lands once, and ends once.
func FuzzDecoder(f *testing.F) {
	names := strings.Fields("; | dropped x y p touch left mx my size mp slot id tool distance")
	for kind := range uint8(4) {
		f.Add(kind, []byte("\x06\x01\x00\x08\x05\x00\x09\x05\x00\x0c\x01\x00\x05\x09\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00"))
	}
	f.Fuzz(func(t *testing.T, kind uint8, data []byte) {
		source := &fake{info: device([]string{"x y touch", "x y p", "x y touch mx my", "x y touch slot mx my"}[kind%4])}
		for now := time.Duration(0); len(data) >= 3; data, now = data[3:], now+5*time.Millisecond {
			c := codes[names[int(data[0]&15)%len(names)]]
			source.events = append(source.events, Event{now, c[0], c[1], int32(int16(binary.LittleEndian.Uint16(data[1:]))) << (data[0] >> 4)})
		}
		all, _ := contacts(source)
		down, landed := map[int]bool{}, 0
		for _, c := range all {
			if c.Phase == Down && c.ID != landed || c.Phase != Down && !down[c.ID] {
				t.Fatalf("%+v is out of turn", c)
			}
			switch c.Phase {
			case Down:
				down[c.ID], landed = true, landed+1
			case Up, Cancel:
				delete(down, c.ID)
			}
		}
		if len(down) > 0 {
			t.Fatalf("%v never ended", down)
		}
	})
}
