package check_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"glowpop/display"
	"glowpop/internal/app"
	"glowpop/internal/check"
	"glowpop/internal/doctor"
	"glowpop/internal/input"
	"glowpop/internal/shell"
	"glowpop/internal/sim/fake"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

var shots = flag.String("shots", "", "write each screen of TestLayout to this folder")

// board is a good board, until a test plants a fault in it.
type board struct {
	check.Board
	shell.Config
	mode   string
	model  fake.Model
	skew   func(image.Point) image.Point // from the finger to where the panel reports it
	shows  func(color.RGBA) color.RGBA   // from the framebuffer to the eye
	hides  int                           // the percentage of each edge that a television hides
	no     []string
	keys   string
	arrow  string
	cards  *apptest.SoundCards
	lamp   *apptest.Backlight
	report []doctor.Finding
}

func goodBoard() *board {
	b := &board{mode: "800x480:xrgb8888", model: fake.GEC6818, keys: "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Escape", arrow: "arrow/1",
		skew: func(p image.Point) image.Point { return p.Add(image.Pt(6, -7)) }, shows: func(c color.RGBA) color.RGBA { return c },
		cards: &apptest.SoundCards{IDs: []string{"Jack", "Speaker"}}, lamp: &apptest.Backlight{Levels: 7}}
	b.Facts = doctor.Facts{HasTouchscreen: true, ScoresKept: true, Controls: input.Device{Info: fake.Keyboard()}.Controls()}
	b.HasSound, b.UseOnlyCard, b.Board.Backlight, b.ReportPath = true, b.cards.UseOnly, b.lamp, "glowpop-check.txt"
	b.Save, b.WriteReport = func() error { return nil }, func(findings []doctor.Finding) { b.report = findings }
	b.Sound, b.SoundCards, b.Config.Backlight = &apptest.Heard{}, b.cards, b.lamp
	return b
}

// finger stays down for a few samples, as a real one does.
type finger struct {
	*pilot.InProcess
	skew func(image.Point) image.Point
}

func (f finger) Put(n int, at image.Point) {
	for i := range 12 {
		f.InProcess.Put(n, f.skew(at).Add(image.Pt(i%2, 0)))
		f.Pause(12 * time.Millisecond)
	}
}

func (b *board) start(t *testing.T) *apptest.Game {
	b.Mode, _ = display.ParseMode(b.mode)
	b.Store = cmp.Or(b.Store, pilot.Open(nil))
	rig, err := pilot.NewInProcessWith(func(c app.Config, now time.Time) *shell.Shell {
		c.NoAutoCalibration = true
		s := shell.New(c.Config, now)
		check.Start(shell.NewControls(s), b.Board)
		return s
	}, b.mode, b.model, app.Config{Config: b.Config})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(rig.Close)
	return &apptest.Game{Pilot: &pilot.Pilot{Rig: finger{rig, b.skew}, T: t}, App: rig, Store: b.Store}
}

// run answers truthfully, and calls visit on each screen.
func (b *board) run(t *testing.T, visit func(*apptest.Game)) *apptest.Game {
	g := b.start(t)
	see := func(at image.Point) color.Color { return b.shows(g.App.Framebuffer.At(at.X, at.Y).(color.RGBA)) }
	g.SelfTest(pilot.Owner{See: see, No: b.no, Handle: func() bool {
		visit(g)
		switch g.Screen {
		case "check/buttons":
			g.Type(b.keys)
			g.Until("the next step", func() bool { return g.Screen != "check/buttons" })
		case "check/border":
			if b.hides == 0 {
				return false
			}
			g.TapAt(g.Centre("%s", map[bool]string{true: "yes", false: "no"}[seesBorder(g, b.hides)]))
		case "check/top":
			g.Tap("%s", b.arrow)
		default:
			return false
		}
		return true
	}})
	visit(g)
	return g
}

// seesBorder looks for the white line, in the part of the middle row that a television shows.
func seesBorder(g *apptest.Game, hides int) bool {
	size := g.App.Framebuffer.Bounds().Max
	for x := size.X * hides / 100; x < size.X/5; x++ {
		if apptest.Luma(g.App.Framebuffer.At(x, size.Y/2)) == 255 {
			return true
		}
	}
	return false
}

func (b *board) problems() (texts []string) {
	for _, f := range b.report {
		if f.Verdict == doctor.Problem {
			texts = append(texts, f.Text)
		}
	}
	return texts
}

func TestAGoodBoardHasNoProblem(t *testing.T) {
	b := goodBoard()
	var screens, playedOn []string
	var levels []int
	g := b.run(t, func(g *apptest.Game) {
		screens = append(screens, strings.TrimPrefix(g.Screen, "check/"))
		if g.Screen == "check/sound" && b.Sound.(*apptest.Heard).EndsWith(shell.TuneSound) {
			playedOn, *b.Sound.(*apptest.Heard) = append(playedOn, b.cards.Only), nil
		}
		for i := 0; g.Screen == "check/backlight" && i < 20; i++ {
			levels = append(levels, b.lamp.Percent)
			g.Pause(200 * time.Millisecond)
		}
	})
	const want = "touch colour border pattern upright sound keep-sound buttons backlight timings done"
	if got := strings.Join(slices.Compact(screens), " "); got != want || g.State.Problems != 0 || b.problems() != nil {
		t.Errorf("the screens were %s, and the problems %q", got, b.problems())
	}
	if !slices.Equal(playedOn, b.cards.IDs) || b.cards.Only != "" {
		t.Errorf("the tune was played on %v, and now only %q is used", playedOn, b.cards.Only)
	}
	if levels = slices.Compact(levels); len(levels) < 3 || b.lamp.Percent != 50 || b.lamp.Off {
		t.Errorf("the backlight went through %v, and was left at %+v", levels, b.lamp)
	}
	g.Tap("next")
	if !g.App.Quitting() {
		t.Error("it does not exit")
	}
}

func TestEachPlantedFaultIsFoundAndNoOther(t *testing.T) {
	skew := func(f func(x, y int) (int, int)) func(*board) {
		return func(b *board) { b.skew = func(p image.Point) image.Point { return image.Pt(f(p.X, p.Y)) } }
	}
	no := func(names ...string) func(*board) { return func(b *board) { b.no = names } }
	redForBlue := func(c color.RGBA) color.RGBA { return color.RGBA{c.B, c.G, c.R, 255} }
	for want, plant := range map[string]func(*board){
		"is mirrored. The new calibration cures that": skew(func(x, y int) (int, int) { return 799 - x, y }),
		"is mirrored. Run glowpop calibrate": func(b *board) {
			skew(func(x, y int) (int, int) { return x, 479 - y })(b)
			b.no = []string{"check/calibrate"}
		},
		"To use it, leave out -pointercal": func(b *board) {
			skew(func(x, y int) (int, int) { return 799 - x, y })(b)
			b.HasPointercalFlag = true
		},
		"axes are swapped":               skew(func(x, y int) (int, int) { return y * 800 / 480, x * 480 / 800 }),
		"29 pixels off target":           skew(func(x, y int) (int, int) { return x, y + 30 }),
		"pixels off target. The":         skew(func(x, y int) (int, int) { return x / 4, y / 4 }),
		"chatters":                       func(b *board) { b.model.Chatters = true },
		"spikes":                         func(b *board) { b.model.Spikes = true },
		"-fb-mode 800x480:xbgr8888:3200": func(b *board) { b.shows = redForBlue },
		"-fb-mode 480x272:bgr565:1024":   func(b *board) { b.shows, b.mode = redForBlue, "480x272:rgb565:1024" },
		"panel's wiring":                 func(b *board) { b.shows = func(c color.RGBA) color.RGBA { return color.RGBA{c.G, c.R, c.B, 255} } },
		"Try -fb-mode 800x480:rgb565":    func(b *board) { b.shows = func(c color.RGBA) color.RGBA { return color.RGBA{c.R, c.R, c.B, 255} } },
		"overscan":                       no("check/border"),
		"true stride":                    no("check/pattern"),
		"-rotate 90":                     no("check/upright"),
		"-rotate 0":                      func(b *board) { b.no, b.Rotation, b.arrow = []string{"check/upright"}, 90, "arrow/3" },
		"No tune":                        no("Jack", "Speaker"),
		"-audio Speaker":                 no("Jack", "check/keep-sound"),
		"sent nothing: Left, Back":       func(b *board) { b.keys = "ArrowUp ArrowDown ArrowRight Enter" },
		"sent nothing: Up, Down, Left, Right, Accept, Back": func(b *board) { b.keys, b.HasButtons = "", true },
		"no calibration can help":                           skew(func(x, y int) (int, int) { return x, y - x/700*(y/400)*89 }), // one corner
		"backlight does not change":                         no("check/backlight"),
		"Saving failed (I/O error)":                         func(b *board) { b.Save = func() error { return errors.New("I/O error") } },
		"A save takes 3000 ms":                              func(b *board) { b.Save = func() error { time.Sleep(3 * time.Second); return nil } },
		"what doctor found": func(b *board) {
			b.Findings = []doctor.Finding{{Verdict: doctor.Problem, Topic: "mixer", Text: "what doctor found"}}
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			b := goodBoard()
			plant(b)
			g := b.run(t, func(*apptest.Game) {})
			if got := b.problems(); len(got) != 1 || !strings.Contains(got[0], want) || g.State.Problems != 1 {
				t.Errorf("want %q, got %q", want, got)
			}
			if kept := g.Files()["pointercal"] != ""; kept != strings.Contains(strings.Join(b.problems(), ""), "has been kept") {
				t.Errorf("%s: the calibration is %q", want, g.Files()["pointercal"])
			}
		})
	}
}

func TestOneSlipOfAFingerIsNoFaultButADeadAxisIs(t *testing.T) {
	for _, c := range []struct{ badTaps, problems int }{{1, 0}, {15, 1}} {
		b, taps := goodBoard(), 0
		b.skew = func(p image.Point) image.Point {
			if taps <= c.badTaps {
				p.X = 700
			}
			return p
		}
		b.run(t, func(*apptest.Game) { taps++ })
		if got := b.problems(); len(got) != c.problems || c.problems > 0 && !strings.Contains(got[0], "no calibration can help") {
			t.Errorf("with %d bad taps, got %q", c.badTaps, got)
		}
	}
}

func TestACarelessOwnerDoesNotSpoilAGoodBoard(t *testing.T) {
	b, taps := goodBoard(), 0
	misses := []image.Point{{25, 0}, {18, 18}, {0, 25}, {18, 18}, {25, 0}, {-25, 0}, {0, -25}, {-18, -18}, {-25, 0}, {0, -25}}
	b.skew = func(p image.Point) image.Point {
		if taps > len(misses) {
			return p
		}
		return p.Add(misses[taps-1])
	}
	slipped, doubled := false, false
	g := b.run(t, func(g *apptest.Game) {
		taps++
		if g.Screen == "check/touch" && taps == len(misses)+2 && !doubled {
			doubled = true
			g.TapAt(image.Pt(60, 60)) // the first target again
			g.Rest()
		}
		if g.Screen == "check/colour" && !slipped {
			slipped = true
			for range 2 {
				g.TapAt(g.Centre("patch/0"))
				g.Rest()
			}
		}
	})
	if b.problems() != nil || g.Files()["pointercal"] != "" || !doubled {
		t.Errorf("the problems are %q, and the calibration is %q", b.problems(), g.Files()["pointercal"])
	}
}

func TestTheCardThatIsHeardIsKept(t *testing.T) {
	b := goodBoard()
	b.no = []string{"Jack"}
	g := b.run(t, func(*apptest.Game) {})
	if got := g.Files().Settings().SoundCard; got != "Speaker" || b.problems() != nil {
		t.Errorf("%q is saved, and the problems are %q", got, b.problems())
	}
}

func TestTheMarginOfATelevisionIsFound(t *testing.T) {
	for _, size := range []string{"1280x720", "720x576"} {
		for _, c := range []struct {
			no      []string
			hasFlag bool
			saved   int
		}{{nil, false, 5}, {[]string{"check/keep-margin"}, false, 0}, {nil, true, 0}} {
			b := goodBoard()
			b.mode, b.no, b.HasMarginFlag, b.hides = size+":xrgb8888", c.no, c.hasFlag, 5
			b.Config.Backlight, b.Board.Backlight = nil, nil
			g := b.run(t, func(g *apptest.Game) {
				if g.Screen != "check/border" && g.App.Frame.Bounds().Min.X > 0 {
					for _, fault := range append(g.MarginFaults(5), g.LayoutFaults()...) {
						t.Errorf("%s: %s", g.Screen, fault)
					}
				}
			})
			problems := strings.Join(b.problems(), "")
			if g.Files().Settings().Margin != c.saved || (c.saved == 0) != strings.HasSuffix(problems, "-margin 5") || g.MarginFaults(5) != nil {
				t.Errorf("%s, %+v: saved %d, and found %q", size, c, g.Files().Settings().Margin, problems)
			}
		}
	}
}

func TestAGreyScreenIsNotAskedForColours(t *testing.T) {
	b := goodBoard()
	b.mode = "800x600:y8"
	b.run(t, func(g *apptest.Game) {
		if g.Screen == "check/colour" {
			t.Fatal("it asks for a colour")
		}
	})
	if b.problems() != nil {
		t.Error(b.problems())
	}
}

func TestEveryStepCanBeSkipped(t *testing.T) {
	b := goodBoard()
	g := b.start(t)
	g.SelfTest(pilot.Owner{Handle: func() bool {
		g.TapAt(g.Centre("next"))
		return true
	}})
	if text := fmt.Sprint(b.report); b.problems() != nil || strings.Count(text, "skipped") != 9 {
		t.Errorf("the findings are %s", text)
	}
}

func TestWithDeadTouchItEndsByItselfWithinThreeMinutes(t *testing.T) {
	b := goodBoard()
	g := b.start(t)
	g.Pause(2 * time.Minute)
	g.CatchUp()
	if got := b.problems(); g.Screen != "check/done" || len(got) != 1 || !strings.Contains(got[0], "No touch arrived") {
		t.Errorf("%s shows, and the problems are %q", g.Screen, got)
	}
	g.Pause(time.Minute)
	if !g.App.Quitting() {
		t.Error("it does not exit")
	}
}

func TestLayout(t *testing.T) {
	for _, size := range apptest.Sizes("320x240 480x272 800x480 1024x600 320x320 1280x240 1920x1080") {
		apptest.EachLayout(t, size, func(t *testing.T, c shell.Config) {
			look := func(g *apptest.Game) {
				name := fmt.Sprintf("%s-%d-%d", filepath.Base(g.Screen), g.State.Problems, g.State.Page)
				for _, fault := range g.LayoutFaults() {
					t.Errorf("%s: %s", name, fault)
				}
				if *shots != "" {
					savePicture(filepath.Join(*shots, filepath.Base(t.Name()), name+".png"), g)
				}
			}
			for _, faulty := range []bool{false, true} {
				b := goodBoard()
				if !faulty && c.Rotation == 0 {
					b.hides, b.Config.Backlight = 3, nil
				}
				b.mode, b.Rotation, b.Languages, b.Store, b.skew = size+":rgb565", c.Rotation, c.Languages, pilot.Open(pilot.StateWith(c.Store.Settings())), func(p image.Point) image.Point { return p }
				if faulty {
					b.skew, b.model.Chatters = func(p image.Point) image.Point { return p.Div(2) }, true
					b.ScoresKept = false
					b.no = strings.Fields("check/border check/pattern check/upright check/backlight check/sound")
				}
				g := b.run(t, look)
				if want := map[bool]int{true: 7}[faulty]; g.State.Problems != want {
					t.Errorf("want %d problems, got %q", want, b.problems())
				}
				for page := 1; 2*page < g.State.Problems; page++ {
					g.Tap("page/next")
					g.Until("the next page", func() bool { return g.State.Page == page+1 })
					look(g)
				}
			}
		})
	}
}

func savePicture(path string, g *apptest.Game) {
	os.MkdirAll(filepath.Dir(path), 0o755)
	file, _ := os.Create(path)
	defer file.Close()
	png.Encode(file, g.Upright())
}

func TestTheReportLeavesOutWhoTheOwnerIs(t *testing.T) {
	report := check.Report{Touches: new(input.Recorder), Names: []string{`Zoë's "pad"`},
		Paths: []string{"/home/Zoë Smith/.local/state/glowpop", "/dev/fb0", "/var/lib/glowpop", "/media/zoe/cal"}}
	text := report.Text([]doctor.Finding{
		{Text: "/home/Zoë Smith is not writable; /home/Zoë Smith/.local/state/glowpop/pointercal; /media/zoe/cal; /dev/fb0; /var/lib/glowpop"},
		{Text: fmt.Sprintf("%q is a gamepad\nE: 0 0 0 0 %s", `Zoë's "pad"`, strings.Repeat("长", 5000))},
	})
	if strings.Contains(strings.ToLower(text), "zo") || !strings.Contains(text, "PATH is not writable; PATH/pointercal; PATH; /dev/fb0; /var/lib/glowpop") {
		t.Errorf("the report is\n%s", text)
	}
	for line := range strings.Lines(text) {
		if line[0] != '#' || len(line) > 4096 {
			t.Errorf("%.40q is no comment of evemu text", line)
		}
	}
}
