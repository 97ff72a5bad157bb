//go:build guest && linux

package guest

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"glowpop/internal/sim/fake"
)

// oldCard has one score, and no animation so that games are quick.
const oldCard = `{"version":1,"settings":{"no_animation":true},"scores":{"bubbles":[{"name":"earlier","score":9000,"size":10,"deal":1}]}}`

// mountCard mounts a small disk on a new folder, with oldCard in it.
func mountCard(t *testing.T, dir string) {
	sh(t, "mkdir -p "+dir+"; mount -t tmpfs -o size=64k card "+dir)
	t.Cleanup(func() { sh(t, "umount "+dir) })
	if err := os.WriteFile(dir+"/glowpop.json", []byte(oldCard), 0o644); err != nil {
		t.Fatal(err)
	}
}

func expectBothScores(t *testing.T, dir string) {
	t.Helper()
	if text := sh(t, "glowpop scores -json -data "+dir); strings.Count(text, `"score":`) != 2 || !strings.Contains(text, "earlier") {
		t.Errorf("the scores are %s", text)
	}
}

func TestARMACardMountedLateKeepsItsScores(t *testing.T) {
	p, process := start(t, plugDevices(t, fake.GEC6818), "", "-data /late")
	p.Deal(10)
	p.PopBiggest()
	mountCard(t, "/late")
	defer process.Stop(syscall.SIGTERM) // before the card is unmounted
	p.Finish()
	if p.State.Rank != 2 {
		t.Errorf("the rank is %d", p.State.Rank)
	}
	expectBothScores(t, "/late")
	expect(t, "timeout 30 glowpop -data /late -fb /tmp/second.fb -fb-mode 320x240:rgb565 -touch /dev/null; true", "another program is using it")
}

func TestARMSavingResumesWhenTheCardIsPutRight(t *testing.T) {
	devices := plugDevices(t, fake.GEC6818)
	for _, c := range []struct{ dir, spoil, mend string }{
		{"/full", "cat /dev/zero >/full/filler; true", "rm /full/filler"},
		{"/locked", "mount -o remount,ro /locked", "mount -o remount,rw /locked"},
	} {
		mountCard(t, c.dir)
		sh(t, c.spoil)
		p, process := start(t, devices, "", "-data "+c.dir)
		p.Deal(10)
		p.Finish()
		if p.Notice != "not-kept" || p.State.Rank != 2 {
			t.Errorf("%s: rank %d has the notice %q", c.dir, p.State.Rank, p.Notice)
		}
		sh(t, c.mend)
		p.Until("the notice to go", func() bool { return p.Notice == "" })
		expectBothScores(t, c.dir)
		if _, stderr := process.Stop(syscall.SIGTERM); strings.Count(stderr, "\n") != 1 {
			t.Errorf("%s: %q", c.dir, stderr)
		}
	}
}
