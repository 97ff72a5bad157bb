package panel

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"
	"time"

	"glowpop/display"
	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/internal/values"
	"glowpop/touch"
)

// bench has a slider in its top row, a place to drag in its middle row, and a button at the bottom.
type bench struct {
	value  float64
	events []string
	host   *Host
	asks   bool // a new value or a drag opens a dialog
}

func (b *bench) View(f *Frame) {
	f.Slider(image.Rect(80, 0, 720, 100), Slider{ID: Named("slider"), Value: b.value, Max: 6, Step: 0.1, OnChange: b.change})
	f.Zone(Named("pad"), image.Rect(0, 100, 800, 380), Traits{Draggable: true})
	f.Button(image.Rect(0, 380, 800, 480), Button{ID: Named("button")})
}

func (b *bench) change(value float64) {
	b.value = value
	if b.asks {
		b.host.Dialog(emptyScreen{})
	}
}

func (b *bench) Tap(zone ID) { b.events = append(b.events, "tap "+zone.String()) }

func (b *bench) HandleSwipe(_ ID, direction image.Point) {
	b.events = append(b.events, "swipe "+direction.String())
}

func (b *bench) HandleDrag(d Drag) {
	if b.asks {
		b.events = append(b.events, "ask")
		b.host.Dialog(emptyScreen{})
	}
	if d.Done {
		b.events = append(b.events, fmt.Sprint("drop ", d.At, " ", d.Cancelled))
	}
}

// play follows a script. "X,Y" puts the finger there, and a time waits. A "+" marks a second finger.
// The other words are explained by their cases.
func (b *bench) play(t *testing.T, script string) (screen string) {
	mode, _ := display.ParseMode("800x480:rgb565")
	fb, _ := display.NewVirtual(mode, nil)
	folder, now := ramdisk.New(nil), epoch
	store, _ := values.Open(folder, nil)
	r, _ := App{Name: "bench", Start: func(*Host) Screen { return b }}.Runtime(store, launch.Config{Name: "bench", Framebuffer: fb, Folder: folder}, now)
	defer r.Loop.Close()
	r.Loop.Step(now, nil)
	b.host = r.Host
	contacts := []touch.Contact{{Phase: touch.Up}, {ID: 1, Phase: touch.Up}}
	for word := range strings.FieldsSeq(script + " 100ms") {
		contact := &contacts[strings.Count(word, "+")]
		word = strings.TrimPrefix(word, "+")
		now = now.Add(10 * time.Millisecond)
		var event input.Event
		length, err := time.ParseDuration(word)
		switch {
		case err == nil:
			now = now.Add(length)
		case word == "dialog":
			r.Host.Dialog(emptyScreen{})
		case word == "right":
			event = input.Right
		case word == "up":
			contact.Phase = touch.Up
		case word == "palm":
			contact.Phase = touch.Cancel
		case contact.Phase >= touch.Up:
			contact.Phase = touch.Down
		default:
			contact.Phase = touch.Move
		}
		n, _ := fmt.Sscanf(word, "%d,%d", &contact.At.X, &contact.At.Y)
		if n == 2 || word == "up" || word == "palm" {
			contact.Time = now.Sub(epoch)
			event = input.Touch{Contact: *contact, Range: fb.Bounds()}
		}
		r.Loop.Step(now, event)
		r.Loop.Inspector().WaitForJobs()
	}
	return r.Loop.Inspector().ScreenName()
}

func TestWhatAFingerDoesToASlider(t *testing.T) {
	for name, c := range map[string]struct {
		script string
		want   float64
	}{
		"a press alone":              {"400,50", 1},
		"a tap":                      {"130,50 up", 0.3},
		"a drag, before its lift":    {"200,50 230,50 260,50", 1.6},
		"a drag that leaves it":      {"600,50 630,80 660,110 690,140 720,170 750,200 up", 6},
		"a drag that rests":          {"200,50 230,50 260,50 20s 290,50 up", 1.9},
		"a drag from elsewhere":      {"400,130 400,100 400,70 400,40 up", 1},
		"a stray first sample on it": {"600,50 400,440 401,440 400,441 up", 1},
		"a spike during a drag":      {"200,50 230,50 260,50 700,50 260,50 up", 1.6},
		"a palm":                     {"200,50 230,50 260,50 palm", 1},
		"a dialog during a drag":     {"200,50 230,50 260,50 dialog 290,50 up", 1},
		"a loss of contact":          {"200,50 230,50 260,50 up 290,50 320,50 350,50 up", 2.5},
		"a bounce on landing":        {"200,50 up 200,50 230,50 260,50 up", 1.6},
		"a drag after a long rest":   {"200,50 4s 230,50 260,50 up", 1.6},
		"a second finger's tap":      {"200,50 230,50 260,50 +650,50 +up 100ms", 1.6},
		"the arrow keys":             {"right right right", 1.2},
	} {
		b := &bench{value: 1}
		if screen := b.play(t, c.script); b.value != c.want || screen != "bench" {
			t.Errorf("%s gave %v on the screen %s, want %v", name, b.value, screen, c.want)
		}
	}
}

func TestASliderThatOpensADialogKeepsItsValue(t *testing.T) {
	b := &bench{value: 1, asks: true}
	if b.play(t, "200,50 230,50 260,50 up"); b.value != 1.3 {
		t.Errorf("the value is %v", b.value)
	}
}

func TestADragThatOpensADialogOpensOnlyOne(t *testing.T) {
	b := &bench{asks: true}
	b.play(t, "400,200 420,200 430,200 440,200 up")
	if got := strings.Join(b.events, "; "); got != "ask" {
		t.Errorf("the events are %q", got)
	}
}

func TestASliderNeverChoosesNaN(t *testing.T) {
	s := placedSlider{Slider{Value: math.NaN(), Max: math.Inf(1), OnChange: func(v float64) { t.Errorf("it chose %v", v) }}, 0, 100}
	s.stepBy(1)
	s.moveTo(image.Pt(50, 0))
}

func TestWhatIsATapADragOrASwipe(t *testing.T) {
	for script, want := range map[string]string{
		"400,200 405,203 up":                                         "tap pad",
		"400,200 410,200 420,200 430,200 up":                         "drop (430,200) false",
		"400,200 430,210 460,220 490,230 520,240 up":                 "swipe (1,0); drop (520,240) false",
		"400,150 400,120 400,90 up":                                  "swipe (0,-1); drop (400,90) false",
		"400,200 370,200 340,200 up 60ms 340,200 310,200 280,200 up": "swipe (-1,0); drop (340,200) false; swipe (-1,0); drop (280,200) false",
		"400,200 up 400,200 430,200 460,200 up":                      "swipe (1,0); drop (460,200) false",
		"400,150 +400,300 430,150 +430,300 460,150 +460,300 up +up":  "swipe (1,0); drop (460,150) false",
		"400,200 401,200 700,200 400,200 up":                         "tap pad",
		"400,200 420,200 430,200 palm":                               "drop (430,200) true",
		"400,440 430,440 460,440 490,440 up":                         "tap button",
	} {
		b := &bench{}
		b.play(t, script)
		if got := strings.Join(b.events, "; "); got != want {
			t.Errorf("%s gave %q, want %q", script, got, want)
		}
	}
}

func TestAHoldCalibratesEvenWhereThingsAreDragged(t *testing.T) {
	for script, want := range map[string]string{"400,440 6s": "calibrate", "400,200 4s": "bench", "400,200 6s": "calibrate"} {
		if got := new(bench).play(t, script); got != want {
			t.Errorf("%s led to %s, want %s", script, got, want)
		}
	}
}
