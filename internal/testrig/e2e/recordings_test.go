//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/internal/testrig/pilot"
)

const twoTaps = `A: 35 0 1024
A: 36 0 600
E: 7.000000 0003 0035 512
E: 7.000000 0003 0036 300
E: 7.000000 0000 0000 0
E: 7.010000 0003 0035 520
E: 7.010000 0003 0036 300
E: 7.010000 0000 0000 0
E: 7.400000 0000 0000 0
E: 7.500000 0003 0035 0
E: 7.500000 0003 0036 600
E: 7.500000 0000 0000 0
`

func TestTouchesPrintsEachContact(t *testing.T) {
	recording := write(t, "taps.evemu", twoTaps)
	for flag, want := range map[string]string{
		"-size=400x240": "down 0 199 119\nmove 0 202 119\nup 0 202 119\ndown 1 0 239\ncancel 1\n",
		"-pointercal=" + write(t, "pointercal", "0 1 0 1 0 0 2"): "down 0 150 256\nmove 0 150 260\nup 0 150 260\ndown 1 300 0\ncancel 1\n",
	} {
		if stdout, stderr, status := finish(glowpop(t, "touches", "-size=800x480", flag, recording)); stdout != want || status != 0 {
			t.Errorf("%s: got %q and %q", flag, stdout, stderr)
		}
	}
}

func TestAFilePlaysAtItsRecordedPace(t *testing.T) {
	dir := t.TempDir()
	process, err := pilot.Start(exec.Command(build(t, "", "cmd/glowpop"), "-fb", dir+"/fb", "-fb-mode", "800x480:rgb565", "-data", dir,
		"-touch", write(t, "taps.evemu", strings.Replace(twoTaps, "A: 36 0 600\n", "A: 36 0 600\nE: 6.0 0 0 0\n", 1)), "-trace", "-"))
	if err != nil {
		t.Fatal(err)
	}
	defer process.Stop(os.Kill)
	p := &pilot.Pilot{T: t, Rig: struct {
		*pilot.Trace
		*pilot.Devices
	}{Trace: process.Trace}}
	p.Await("home")
	if p.MS < 1300 {
		t.Errorf("a lift at 1400 ms ended the welcome at %d", p.MS)
	}
}

// Recordings of real panels are other people's, so they are kept outside the repository.
// expected.tsv gives, for each, the positions of all its "down" or all its "up" lines.
func TestRecordingsOfOtherPanels(t *testing.T) {
	for _, set := range []string{"touch", "field"} {
		t.Run(set, func(t *testing.T) { checkRecordings(t, filepath.Join(root, "../shared/data", set)) })
	}
}

func checkRecordings(t *testing.T, dir string) {
	table, err := os.ReadFile(filepath.Join(dir, "expected.tsv"))
	if err != nil {
		t.Skip("the recordings of other panels are not on this machine")
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		stdout, stderr, _ := finish(glowpop(t, "touches", "-size", "800x480", filepath.Join(dir, cells[0])))
		var got []image.Point
		for line := range strings.Lines(stdout) {
			var p image.Point
			if n, _ := fmt.Sscanf(line, cells[1]+" %d %d %d", new(int), &p.X, &p.Y); n == 3 {
				got = append(got, p)
			}
		}
		for position := range strings.FieldsSeq(cells[2]) {
			var want image.Point
			fmt.Sscanf(position, "%d,%d", &want.X, &want.Y)
			i := slices.IndexFunc(got, func(p image.Point) bool { return p.Sub(want).In(image.Rect(-1, -1, 2, 2)) })
			if i < 0 {
				t.Errorf("%s: no %s at %v among %v %s", cells[0], cells[1], want, got, stderr)
				continue
			}
			got = slices.Delete(got, i, i+1)
		}
		if len(got) > 0 {
			t.Errorf("%s: more at %v", cells[0], got)
		}
	}
}

func TestTouchesPrintsTheLastLiftOfAChatteringPanelThatStaysOpen(t *testing.T) {
	command := glowpop(t, "touches", "-size=800x480", "/dev/stdin")
	pipe, _ := command.StdinPipe()
	process, err := pilot.Start(command)
	if err != nil {
		t.Fatal(err)
	}
	defer process.Stop(os.Kill)
	devices, _ := pilot.NewTextDevices(pipe, image.Pt(800, 480))
	for _, gap := range []time.Duration{0, 20 * time.Millisecond, time.Second} {
		devices.Pause(gap)
		devices.Put(0, image.Pt(400, 240))
		devices.Lift(0)
	}
	for line := []byte{}; !strings.HasPrefix(string(line), "up 2 "); {
		if line, err = process.Next(true); err != nil {
			t.Fatal(err)
		}
	}
}
