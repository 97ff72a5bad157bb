//go:build guest && linux

package guest

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/records"
	"glowpop/internal/store"
	"glowpop/internal/testrig/pilot"
)

// headless starts a game that needs no devices, so that several can run at once.
func headless(t *testing.T, data string) (*pilot.Pilot, *pilot.Headless) {
	sh(t, "ln -sf /proc/self/fd/0 /dev/stdin")
	game := must(pilot.StartHeadless(exec.Command("glowpop", "-data", data), filepath.Join(t.TempDir(), "fb"), image.Pt(320, 240), "rgb565"))
	p := &pilot.Pilot{Rig: game, T: t}
	p.Home()
	return p, game
}

// almostFinished returns a file of version 2 whose saved game needs one more move. Its id depends on the deal.
func almostFinished(deal int) string {
	game := must(bubbles.NewGame(bubbles.Deal{Size: 10, Number: deal}))
	var moves []string
	for board := game.Board(); !board.Over(); board = game.Board() {
		for c := range board.All() {
			if game.Pop(c) > 0 {
				moves = append(moves, fmt.Sprintf("[%d,%d]", c.Row, c.Column))
				break
			}
		}
	}
	return fmt.Sprintf(`{"version":2,"settings":{"no_animation":true},"games":{"bubbles":{"size":10,"deal":%d,"moves":[%s],"played":%d,"par":1}}}`,
		deal, strings.Join(moves, ","), len(moves)-1)
}

// TestPowerCut is one boot. It says what each card holds, and then finishes a game on each until the
// power goes. The test outside the machine does the judging.
func TestPowerCut(t *testing.T) {
	kinds := []string{"vfat", "exfat", "ext4"}
	for i, kind := range kinds {
		data := "/" + kind + "/glowpop"
		sh(t, fmt.Sprintf("mkdir /%s; mount -t %[1]s /dev/vd%c /%[1]s; mkdir -p %[3]s", kind, 'a'+i, data))
		contents := must(store.Read(records.Disk(data), pilot.Parts(), func(err error) { t.Log(err) }))
		state := pilot.State{"records-all.jsonl": string(records.Text(contents.Set))} // without any torn lines
		finished, saved := len(pilot.StoredIn(state).Scores.Bubbles), pilot.GamesIn(state)
		kept := 0 // whole files of version 2, which have been renamed
		for _, path := range must(filepath.Glob(data + "/glowpop.json.old-*")) {
			kept += strings.Count(string(must(os.ReadFile(path))), `"par":1}}}`)
		}
		fmt.Println("@found", kind, finished, saved, kept, len(state.Results())-finished)
		if saved == 0 {
			must(0, os.WriteFile(data+"/glowpop.json", []byte(almostFinished(finished+1)), 0o644))
		}
		// The old file becomes one more. With so many, the save also combines them.
		for n := len(must(filepath.Glob(data + "/records-*.jsonl"))); n < 15+saved; n++ {
			id := records.NewID()
			line := `{"key":"result/` + id + `","stamp":1,"value":{"player":"p","game":"journey","entry":{"length":0}}}`
			must(0, os.WriteFile(data+"/records-"+id+".jsonl", []byte(line), 0o644))
			fmt.Println("@added", kind)
		}
	}
	// No sync may follow the start of a game, because it would write what the game has failed to write.
	// FAT starts last, so that the kernel has no time to do that by itself.
	syscall.Sync()
	players := make([]*pilot.Pilot, len(kinds))
	for i, kind := range slices.Backward(kinds) {
		players[i], _ = headless(t, "/"+kind+"/glowpop")
		players[i].Go("bubbles", "bubbles/play")
		// A file that has changed makes the save read the folder again, tidy it, and write a new cache.
		must(0, os.Chtimes(must(filepath.Glob("/" + kind + "/glowpop/records-*.jsonl"))[0], time.Time{}, time.Now().Add(time.Hour)))
	}
	fmt.Println("@saving")
	for i, p := range players {
		c, _ := p.Biggest()
		go func() {
			p.Pop(c)
			p.Await("bubbles/over")
			fmt.Printf("@ranked %s %q\n", kinds[i], p.Notice)
		}()
	}
	time.Sleep(2 * time.Minute)
	t.Error("the power was not cut")
}

func TestOverlayInRAMIsToldFromOneOnADisk(t *testing.T) {
	sh(t, `mkdir -p /lower /ram /card /left; mount -t tmpfs -o size=8m ram /ram; mount -t ext4 /dev/vda /card; mount -t tmpfs left /left
		for upper in ram card left; do
			mkdir /$upper/upper /$upper/work /on-$upper
			mount -t overlay -o lowerdir=/lower,upperdir=/$upper/upper,workdir=/$upper/work overlay /on-$upper
		done
		umount -l /left # as when a Raspberry Pi leaves its initramfs`)
	for data, lost := range map[string]bool{"/on-ram/new": true, "/on-left/new": true, "/on-card/new": false} {
		doctor := sh(t, "glowpop doctor -data "+data+" | grep 'data folder'")
		installer := sh(t, `mkdir -p /etc/default; echo 'GLOWPOP_FLAGS="-kiosk -data `+data+`"' >/etc/default/glowpop; /push/boot-hook ram`)
		p, game := headless(t, data)
		_, stderr := game.Stop(syscall.SIGTERM)
		for _, text := range []string{doctor, installer, stderr} {
			if strings.Contains(strings.ToLower(text), "nothing will be kept") != lost {
				t.Errorf("%s: %q", data, text)
			}
		}
		if (p.Notice == "not-kept") != lost || strings.HasPrefix(doctor, "ok") == lost {
			t.Errorf("%s: the notice is %q, and doctor says %q", data, p.Notice, doctor)
		}
	}
}
