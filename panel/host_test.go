package panel_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"glowpop/display"
	"glowpop/internal/launch"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/internal/values"
	"glowpop/panel"
	"glowpop/panel/paneltest"
)

// screen is a screen made of two functions.
type screen struct {
	view func(*panel.Frame)
	tap  func()
}

func (s screen) View(f *panel.Frame) {
	f.Zone(panel.Named("all"), f.Bounds(), panel.Traits{})
	if s.view != nil {
		s.view(f)
	}
}

func (s screen) Tap(panel.ID) { s.tap() }

// watcher is a test that collects its errors.
type watcher struct {
	testing.TB
	errors string
}

func (w *watcher) Errorf(format string, args ...any) { w.errors += fmt.Sprintf(format, args...) + "\n" }

func TestPostsFromManyGoroutinesRunInOrderAndWakeTheLoop(t *testing.T) {
	const senders, each = 8, 500
	mode, _ := display.ParseMode("320x240:rgb565")
	fb, _ := display.NewVirtual(mode, nil)
	folder := ramdisk.New(nil)
	store, _ := values.Open(folder, nil)
	var next [senders]int
	total := 0
	r, _ := panel.App{Name: "posts", Start: func(host *panel.Host) panel.Screen {
		for sender := range senders {
			go func() {
				time.Sleep(200 * time.Millisecond) // the loop has nothing else to wake for by then
				for n := range each {
					host.Post(func() {
						if n != next[sender] {
							t.Errorf("%d came before %d", n, next[sender])
						}
						next[sender], total = n+1, total+1
						if total == senders*each {
							host.Post(func() { host.Quit(io.EOF) })
						}
					})
				}
			}()
		}
		return screen{}
	}}.Runtime(store, launch.Config{Framebuffer: fb, Folder: folder, Random: rand.New(rand.NewPCG(1, 1))}, time.Now())
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if err := r.Loop.Run(ctx, nil); err != io.EOF {
		t.Errorf("the loop ended with %v, after %d posts", err, total)
	}
}

func TestAProgramBringsItsOwnBackgroundAndStringsAndHearsOfAMissingFile(t *testing.T) {
	red := image.NewRGBA(image.Rect(0, 0, 1, 1))
	red.Pix = []byte{255, 0, 0, 255}
	var file bytes.Buffer
	png.Encode(&file, red)
	files := fstest.MapFS{"art/background.png": {Data: file.Bytes()}, "strings.csv": {Data: []byte("\ufeffKey;de\r\n%.1f km;%.1f Kilometer\r\n")}}
	w := &watcher{TB: t}
	run := paneltest.Start(w, panel.App{Name: "files", Files: files, Look: "day", Start: func(host *panel.Host) panel.Screen {
		return screen{func(f *panel.Frame) {
			f.Text(f.Area, f.Format("%.1f km", 2.5), panel.Style{})
			f.Picture("logo", f.Area)
		}, func() { host.PlayFile("ding") }}
	}}, paneltest.Options{Language: "de_AT.UTF-8"})
	run.Tap("all")
	if corner := run.Picture().RGBAAt(0, 0); corner != red.RGBAAt(0, 0) || !slices.Equal(run.Texts(), []string{"2.5 Kilometer"}) {
		t.Errorf("the corner is %v, and the texts are %q", corner, run.Texts())
	}
	if strings.Count(w.errors, `no picture "logo"`) != 1 || strings.Count(w.errors, `no sound "ding"`) != 1 {
		t.Errorf("the warnings are %s", w.errors)
	}
}

func TestAWrongAppIsRefusedWithTheCure(t *testing.T) {
	start := func(*panel.Host) panel.Screen { return screen{} }
	for cure, app := range map[string]panel.App{
		"use only letters":     {Name: "../x", Start: start},
		"give it a function":   {Name: "x"},
		`use "night"`:          {Name: "x", Start: start, Look: "pink"},
		"does not fill in":     {Name: "x", Start: start, Files: fstest.MapFS{"a.tsv": {Data: []byte("key\tde\n%d km\t%s km")}}},
		"number them":          {Name: "x", Start: start, Files: fstest.MapFS{"a.tsv": {Data: []byte("key\tde\n%s has %d\t%d hat %s")}}},
		`"%d und %d" has a %`:  {Name: "x", Start: start, Files: fstest.MapFS{"a.tsv": {Data: []byte("key\tde\n%d km\t%d und %d")}}},
		`"key" is empty`:       {Name: "x", Start: start, Files: fstest.MapFS{"a.tsv": {Data: []byte("key\tde\n\tkm")}}},
		"a.ttf: ":              {Name: "x", Start: start, Files: fstest.MapFS{"a.ttf": {Data: []byte("not a font")}}},
		"a.jpg: only PNG pict": {Name: "x", Start: start, Files: fstest.MapFS{"a.jpg": {}}},
	} {
		if _, err := app.Runtime(nil, launch.Config{}, time.Now()); !strings.Contains(fmt.Sprint(err), cure) {
			t.Errorf("got %v, want %s", err, cure)
		}
	}
}

func TestFormatIsLikeSprintfInAnyLanguage(t *testing.T) {
	files := fstest.MapFS{"strings.tsv": {Data: []byte("key\tde\n%5.1f of %v is %3d%%\t%[3]d %% von %[2]v: %.1[1]f\nLeft: \tRest: \n")}}
	for language, want := range map[string]string{"en": "Left:   2.5 of ten is  25%, 100%, cancel", "de": "Rest: 25 % von ten: 2.5, 100%, cancel"} {
		var got string
		paneltest.Start(t, panel.App{Name: "format", Files: files, Start: func(*panel.Host) panel.Screen {
			return screen{view: func(f *panel.Frame) {
				got = f.Format("Left: ") + f.Format("%5.1f of %v is %3d%%", 2.5, "ten", 25) + ", " + f.Format("100%%") + ", " + f.Format("cancel")
			}}
		}}, paneltest.Options{Language: language})
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestADialogThatShowsAnotherScreenClosesWithThoseBehindIt(t *testing.T) {
	for dialogs := 1; dialogs <= 3; dialogs++ {
		run := paneltest.Start(t, panel.App{Name: "dialog", Start: func(host *panel.Host) panel.Screen {
			last := screen{view: func(f *panel.Frame) { f.Text(f.Area, "Last", panel.Style{}) }}
			first := screen{tap: func() { host.Show(last) }}
			for range dialogs {
				next := first
				first = screen{tap: func() { host.Dialog(next) }}
			}
			return first
		}}, paneltest.Options{})
		for range dialogs + 1 {
			run.Tap("all")
		}
		if !slices.Equal(run.Texts(), []string{"Last"}) {
			t.Errorf("after %d dialogs, the screen shows %q", dialogs, run.Texts())
		}
	}
}

func TestPaneltestFindsMistakesThatGiveNoWarning(t *testing.T) {
	w := &watcher{TB: t}
	run := paneltest.Start(w, panel.App{Name: "faulty", Start: func(host *panel.Host) panel.Screen {
		return screen{func(f *panel.Frame) {
			f.Text(f.Area, "Ж? 20 ℃ ±1° €￥", panel.Style{})
			f.Text(image.Rect(0, 0, 30, 20), "Much too long", panel.Style{})
			f.Zone(panel.Named("all"), f.Area, panel.Traits{})
		}, func() { host.Quit(io.ErrClosedPipe) }}
	}}, paneltest.Options{})
	run.Tap("all")
	for _, want := range []string{"has no 'Ж'", `"Much too long" does not fit`, `two zones have the ID "all"`, "has quit: io: read/write"} {
		if !strings.Contains(w.errors, want) || strings.Count(w.errors, "\n") != 4 {
			t.Errorf("%q is not one of four errors:\n%s", want, w.errors)
		}
	}
}
