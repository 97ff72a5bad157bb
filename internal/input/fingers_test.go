package input

import (
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/internal/noise"
	"glowpop/internal/sim/fake"
	"glowpop/touch"
	"glowpop/touch/ev"
)

const ms = time.Millisecond

var screen = image.Pt(800, 480)

// script is a device that plays what has been written to it.
type script struct {
	info    touch.Info
	details touch.Details
	events  []touch.Event
	now     time.Duration
}

func (s *script) Info() touch.Info       { return s.info }
func (s *script) Details() touch.Details { return s.details }
func (s *script) State() []touch.Event   { return nil }

func (s *script) Read() (e touch.Event, err error) {
	if len(s.events) == 0 {
		return e, io.EOF
	}
	e, s.events = s.events[0], s.events[1:]
	return e, nil
}

func (s *script) write(events ...touch.Event) {
	for _, e := range events {
		e.Time = s.now
		s.events = append(s.events, e)
	}
}

func (s *script) pump() (events []Event) {
	_ = Pump(s, 0, func(e Event) { events = append(events, e) }) // it always ends with io.EOF
	return events
}

// touches decodes words such as "100,200" (a sample), "up", and "+30" (a wait, in ms), from a panel
// whose raw units are pixels, whatever it claims. Each sample takes 12 ms.
func touches(model fake.Model, claims int32, text string) (all []Touch) {
	panel := fake.NewTouchscreen(model, screen)
	s := &script{info: panel.Info()}
	for code, axis := range s.info.Axes {
		if axis.Max > 400 {
			s.info.Axes[code] = touch.Axis{Max: (axis.Max+1)*claims - 1}
		}
	}
	for word := range strings.FieldsSeq(text) {
		var at image.Point
		switch n, _ := fmt.Sscanf(word, "%d,%d", &at.X, &at.Y); {
		case word == "up":
			s.write(panel.Lift(0)...)
		case word == "palm":
			s.write(panel.Palm(0, image.Pt(100, 100))...)
		case word == "cancel":
			s.write(panel.Cancel(0)...)
		case n == 1:
			s.now += time.Duration(at.X) * ms
		default:
			s.write(panel.Put(0, at)...)
			s.now += 12 * ms
		}
	}
	for _, e := range s.pump() {
		all = append(all, e.(Touch))
	}
	return all
}

// fingersOf passes touches through f, in real time or else all at once.
func fingersOf(f *Fingers, all []Touch, realTime bool) (changes []Finger) {
	now := time.Unix(0, 0)
	advance := func() {
		due, _ := f.Advance(now)
		changes = append(changes, due...)
	}
	for _, t := range all {
		if realTime {
			now = time.Unix(0, int64(t.Time))
		}
		advance()
		changes = append(changes, f.Add(now, t)...)
	}
	now = now.Add(time.Hour)
	advance()
	return changes
}

// ends tells how each finger ended.
func ends(changes []Finger) string {
	var words []string
	for _, c := range changes {
		switch {
		case c.Phase == touch.Cancel:
			words = append(words, "cancel")
		case c.Phase != touch.Up:
		case c.AlreadyTapped:
			words = append(words, "spent")
		case c.From != c.At:
			words = append(words, fmt.Sprint(c.From, "-", c.At))
		default:
			words = append(words, c.At.String())
		}
	}
	return strings.Join(words, " ")
}

var (
	single = fake.Model{Raw: image.Rectangle{Max: screen}}
	typeB  = fake.Model{Raw: image.Rectangle{Max: screen}, Slots: 2}
)

func TestContactsBecomeTheFingersThatWereMeant(t *testing.T) {
	const bounce, bounced = "9,9 up +30 9,9 up +500 ", "(9,9) spent "
	const spike, spiked = "9,9 500,9 9,9 up +500 ", "(9,9) "
	for name, c := range map[string]struct {
		model        fake.Model
		script, want string
	}{
		"a double tap":                   {single, "100,100 +38 up +50 100,100 up", "(100,100) (100,100)"},
		"a double tap after chatter":     {single, bounce + "100,100 +38 up +50 100,100 up", bounced + "(100,100) (100,100)"},
		"a quick tap on the next lamp":   {typeB, bounce + "100,100 up +10 167,100 up", bounced + "(100,100) (167,100)"},
		"the first chatter":              {typeB, "100,100 up +30 125,100 up +20 150,100 up", "(100,100) spent"},
		"chatter in a slide":             {typeB, bounce + "100,100 up +30 125,100 up +20 170,100 up +30 240,100 up", bounced + "(100,100)-(240,100)"},
		"chatter in a hold":              {single, bounce + strings.Repeat("100,100 +70 up +25 ", 100), bounced + "(100,100)"},
		"a bounce that lands on a stray": {single, "100,100 up +20 600,300 100,100 101,100 up", "(100,100) cancel spent"},
		"chatter that lands on a stray":  {single, bounce + "100,100 up +10 600,300 100,100 101,100 100,100 up", bounced + "cancel (100,100)"},
		"a stray first sample":           {single, "600,300 100,100 101,100 100,100 up", "(100,100)"},
		"a stray last sample":            {typeB, "100,100 99,100 100,100 600,300 up", "(100,100)"},
		"a spike, again, at the lift":    {single, spike + "100,100 +200 600,300 up", spiked + "(100,100)"},
		"a slide off":                    {typeB, "100,100 600,300 up", "(100,100)-(600,300)"},
		"a slide off that rests":         {single, spike + "100,100 101,100 100,100 600,300 +50 up", spiked + "(100,100)-(600,300)"},
		"a quick slide":                  {single, "100,100 170,100 240,100 310,100 up", "(100,100)-(310,100)"},
		"a slow slide":                   {single, "100,100 108,100 116,100 124,100 up", "(100,100)-(124,100)"},
		"a palm":                         {typeB, "100,100 palm up +500 palm up", "cancel"},
		"a cancelled press":              {single, "100,100 cancel +500 200,200 up", "cancel (200,200)"},
		"a cancelled type B press":       {typeB, "100,100 cancel +500 200,200 up", "cancel (200,200)"},
	} {
		for _, claims := range []int32{1, 64} {
			for _, realTime := range []bool{true, false} {
				f := &Fingers{Screen: screen, Calibration: &touch.Calibration{}}
				if got := ends(fingersOf(f, touches(c.model, claims, c.script), realTime)); got != c.want {
					t.Errorf("%s, claiming %d times the range, in real time %v:\ngot  %s\nwant %s", name, claims, realTime, got, c.want)
				}
			}
		}
	}
}

func TestOnlyAChatteringPanelWaitsToLift(t *testing.T) {
	f, now := &Fingers{Screen: screen}, time.Unix(0, 0)
	var lifts []int
	for _, c := range touches(single, 1, "9,9 up +30 9,9 up +500 100,100 up") {
		if changes := f.Add(now, c); c.Phase == touch.Up {
			lifts = append(lifts, len(changes))
		}
	}
	early, next := f.Advance(now)
	if !slices.Equal(lifts, []int{1, 0, 0}) || len(early) > 0 || next.Sub(now) != liftWait {
		t.Fatalf("the lifts gave %v changes, and then %v, with %v to wait", lifts, early, next.Sub(now))
	}
	due, next := f.Advance(next)
	if ends(due) != "(100,100)" || !next.IsZero() {
		t.Errorf("got %v, and the deadline %v", due, next)
	}
	other := touches(single, 1, "300,300 up")
	other[0].Device, other[1].Device = 1, 1
	f.Add(now, other[0])
	if got := ends(f.Add(now, other[1])); got != "(300,300)" {
		t.Errorf("another panel's lift gave %q", got)
	}
}

func TestSpikesNeverMoveAFinger(t *testing.T) {
	for _, claims := range []int32{1, 64} {
		hold := touches(single, claims, "200,20 "+strings.Repeat("+180 570,115 200,20 201,20 260,60 200,20 ", 50)+"up")
		for _, c := range fingersOf(&Fingers{Screen: screen, Calibration: &touch.Calibration{}}, hold, true) {
			if noise.Distance(c.At, image.Pt(200, 20)) > 1 || c.From != image.Pt(200, 20) {
				t.Fatalf("got %+v", c)
			}
		}
	}
}

func TestAFarSampleThatStandsIsAMove(t *testing.T) {
	f, now := &Fingers{Screen: screen}, time.Unix(0, 0)
	for _, c := range touches(single, 1, "100,100 400,100")[:2] {
		f.Add(now, c)
	}
	_, next := f.Advance(now)
	due, _ := f.Advance(next)
	if len(due) != 1 || due[0].At != image.Pt(400, 100) {
		t.Errorf("got %+v", due)
	}
}

func TestTypeAThumbsAreToldApartThroughAFalseRange(t *testing.T) {
	s := &script{info: touch.Info{Axes: map[uint16]touch.Axis{ev.AbsMTX: {Max: 65535}, ev.AbsMTY: {Max: 65535}}}}
	for _, x := range []int32{50, 700} {
		s.write(touch.Event{Type: ev.Abs, Code: ev.AbsMTX, Value: x}, touch.Event{Type: ev.Abs, Code: ev.AbsMTY, Value: 9}, touch.Event{})
	}
	s.write(touch.Event{})
	var all []Touch
	for _, e := range s.pump() {
		all = append(all, e.(Touch))
	}
	if got := ends(fingersOf(&Fingers{Screen: screen, Calibration: &touch.Calibration{}}, all, true)); got != "(50,9) (700,9)" {
		t.Errorf("got %s", got)
	}
}

func TestAScriptWithNoTimesMayTapTheNextCellAtOnce(t *testing.T) {
	all := touches(single, 1, "100,100 up 124,100 up")
	for i := range all {
		all[i].Untimed = true
	}
	if got := ends(fingersOf(&Fingers{Screen: screen}, all, false)); got != "(100,100) (124,100)" {
		t.Errorf("got %s", got)
	}
}

func TestARepublishedPanelCountsOnce(t *testing.T) {
	swap, _, _ := touch.ParsePointercal("0 1 0 1 0 0 1")
	for name, c := range map[string]struct {
		calibration *touch.Calibration
		known       bool
		copyLag     time.Duration
		raw         string
	}{
		"with a calibration":     {&swap, true, 5 * ms, "200,100"},
		"with a different one":   {&swap, true, 300 * ms, "200,100"},
		"with none":              {nil, true, 5 * ms, "200,100"},
		"when the copy is first": {&swap, true, -5 * ms, "200,100"},
		"when the panel is mute": {&swap, true, 0, ""},
		"under another name":     {&swap, false, 5 * ms, "200,100"},
	} {
		var all []Touch
		for _, raw := range touches(single, 1, strings.Repeat(c.raw+" +40 up +60 ", 2)) {
			raw.Copied = c.known
			all = append(all, raw)
		}
		for _, copied := range touches(single, 1, strings.Repeat("100,200 +40 up +60 ", 2)) {
			copied.Device, copied.Calibrated, copied.Time = 1, c.known, copied.Time+c.copyLag
			all = append(all, copied)
		}
		slices.SortStableFunc(all, func(a, b Touch) int { return int((a.Time - b.Time) / ms) })
		changes := fingersOf(&Fingers{Screen: screen, Calibration: c.calibration}, all, true)
		if got := ends(changes); got != "(100,200) (100,200)" {
			t.Errorf("%s: got %s", name, got)
		}
		if raw := changes[len(changes)-1].Raw; c.raw != "" && raw != image.Pt(200, 100) {
			t.Errorf("%s: a calibration would be made from %v", name, raw)
		}
	}
}

func TestEveryHabitOfTheFakePanelsGivesOneTap(t *testing.T) {
	for i := range 8 {
		model := []fake.Model{single, typeB}[i&1]
		model.Chatters, model.Spikes = i&2 != 0, i&4 != 0
		got := ends(fingersOf(&Fingers{Screen: screen}, touches(model, 1, "9,9 up +500 100,100 up +60 100,100 600,300 up"), true))
		if want := " (100,100) (100,100)-(600,300)"; !strings.HasSuffix(got, want) || strings.Contains(got, "spent") != model.Chatters {
			t.Errorf("%+v: got %s", model, got)
		}
	}
}

func TestEachFingerLandsOnceAndEndsOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("up up +20 +60 100,100 101,100 130,100 600,300 601,300 cancel")
	for range 500 {
		var text []string
		for range 60 {
			text = append(text, words[random.IntN(len(words))])
		}
		f, down := &Fingers{Screen: screen}, map[int]bool{}
		for _, c := range fingersOf(f, touches(single, 1, strings.Join(text, " ")), random.IntN(2) == 0) {
			if down[c.ID] == (c.Phase == touch.Down) {
				t.Fatalf("%v: %+v is out of turn", text, c)
			}
			down[c.ID] = true
			if c.Phase == touch.Up || c.Phase == touch.Cancel {
				delete(down, c.ID)
			}
		}
		if len(down) > 0 || len(f.presses) > keptPresses+1 {
			t.Fatalf("%v: %v never ended, and %d are kept", text, down, len(f.presses))
		}
	}
}
