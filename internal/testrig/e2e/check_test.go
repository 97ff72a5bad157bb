//go:build linux

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glowpop/internal/testrig/listen"
	"glowpop/internal/testrig/pilot"
)

// mirrored is a touchscreen whose X axis runs the wrong way.
type mirrored struct{ pilot.Rig }

func (m mirrored) Put(finger int, at image.Point) { m.Rig.Put(finger, image.Pt(799-at.X, at.Y)) }

func TestTheSelfTestOfAFaultyBoardGivesCuresAndAReportThatReplays(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "Margarethe", "scores")
	first := play(t, glowpop(t, "-data", data, "-seed", "1"), "rgb565")
	first.Home()
	score := first.PlayBubbles(first.see)
	first.Stop(os.Interrupt)

	report, tune := filepath.Join(t.TempDir(), "report"), filepath.Join(t.TempDir(), "tune.wav")
	g := play(t, glowpop(t, "check", "-data", data, "-report", report, "-audio", tune), "rgb565")
	g.Rig = mirrored{g.Rig}
	var targets []image.Point
	g.SelfTest(pilot.Owner{
		See: func(at image.Point) color.Color {
			c := g.see(at).(color.RGBA)
			return color.RGBA{c.B, c.G, c.R, c.A}
		},
		Handle: func() bool {
			if g.Screen == "check/touch" {
				targets = append(targets, image.Pt(799-g.State.Target[0], g.State.Target[1]))
			}
			return false
		},
	})
	g.Tap("next")
	status, stderr := g.Stop(nil)
	if status != 1 || g.State.Problems != 2 || !strings.Contains(stderr, "problems found: 2") {
		t.Errorf("status %d, %d problems and %q", status, g.State.Problems, stderr)
	}

	findings, _, _ := strings.Cut(read(t, report), "\nN: ")
	for _, want := range []string{"is mirrored", "-fb-mode 800x480:bgr565:1600", "The start takes", "A whole picture takes", "A tap takes", "A save takes"} {
		if !strings.Contains(findings, want) {
			t.Errorf("%q is not in\n%s", want, findings)
		}
	}
	for _, private := range []string{"Margarethe", "Player", "scores", fmt.Sprint(" ", score, "\n")} {
		if strings.Contains(findings, private) {
			t.Errorf("%q is in\n%s", private, findings)
		}
	}
	replay := strings.NewReader(run(t, "", "sh", "-c", build(t, "", "cmd/glowpop")+" touches -size 800x480 "+report+" | grep up"))
	for _, want := range targets {
		var got image.Point
		fmt.Fscanf(replay, "up %d %d %d\n", new(int), &got.X, &got.Y)
		if !got.In(image.Rectangle{want, want}.Inset(-2)) { // the panel has its own units
			t.Errorf("the replay has %v for %v", got, want)
		}
	}
	if len(listen.Lamps(wavSamples(t, tune, 1), 48000)) == 0 {
		t.Error("no tune was played")
	}

	// The calibration has been kept.
	next := play(t, glowpop(t, "-data", data), "rgb565")
	next.Rig = mirrored{next.Rig}
	next.Home()
	next.Go("memory", "memory/menu")
}

func TestAnInterruptedSelfTestStillReports(t *testing.T) {
	dir := t.TempDir()
	g := play(t, glowpop(t, "check", "-data", dir, "-report", dir+"/report"), "rgb565")
	g.Await("check/touch")
	g.Stop(os.Interrupt)
	if text := read(t, dir+"/report"); !strings.Contains(text, "800x480:rgb565") || !strings.Contains(text, "interrupted") {
		t.Errorf("the report is %q", text)
	}
}
