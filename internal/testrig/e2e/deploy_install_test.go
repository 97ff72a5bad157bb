//go:build linux

package e2e

import (
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/vm"
)

// listTree describes every file and link under a folder.
func listTree(t *testing.T, dir string) string {
	return runScriptIn(t, dir, `find . -type l -printf '%p -> %l\n' -o -type f -printf '%p %m\n' | sort; find . -type f | sort | xargs -r cksum`)
}

func TestInstallSuitsEachInitAndIsHarmlessTwice(t *testing.T) {
	need(t)
	t.Parallel()
	const (
		script = "./etc/init.d/S99glowpop 755"
		unit   = "./etc/systemd/system/multi-user.target.wants/glowpop.service -> /etc/systemd/system/glowpop.service"
		newRcS = `mkdir -p etc/init.d sbin; ln -s /bin/busybox sbin/init; rcS() { printf '#!/bin/sh\n%s\n' "$1" >etc/init.d/rcS; chmod +x etc/init.d/rcS; }; `
	)
	for name, c := range map[string]struct{ layOut, want, not, rcS string }{
		"an overlay":                 {"true", script + "|" + unit, "rcS", ""},
		"an overlay with a runlevel": {"mkdir -p etc/rc5.d", script + "|" + unit, "rcS", ""},
		"systemd":                    {"mkdir -p usr/sbin; ln -s usr/sbin sbin; ln -s /lib/systemd/systemd sbin/init", unit, "S99", ""},
		"Buildroot":                  {newRcS + "rcS 'for i in /etc/init.d/S??*; do $i start; done'", script, "systemd", "done\n"},
		"a vendor's":                 {newRcS + "rcS 'exit 0'", script, "systemd", "/etc/init.d/S99glowpop start\nexit 0\n"},
		"Yocto": {newRcS + `rcS 'exec /etc/init.d/rc S'; mkdir etc/rc0.d etc/rc5.d etc/rc6.d; printf 'id:5:initdefault:\nl5:5:wait:/etc/init.d/rc 5\n' >etc/inittab`,
			"./etc/rc5.d/S99glowpop -> /etc/init.d/S99glowpop|./etc/rc6.d/K01glowpop -> /etc/init.d/S99glowpop", "systemd", "rc S\n"},
	} {
		dir := filepath.Join(t.TempDir(), "my root")
		runScriptIn(t, filepath.Dir(dir), "mkdir 'my root'; cd 'my root'; "+c.layOut)
		before := listTree(t, dir)
		install := func() string {
			runScriptIn(t, root, "umask 077; deploy/install --unattended 2m '"+dir+"' armv5")
			return listTree(t, dir)
		}
		first := install()
		for want := range strings.SplitSeq(c.want+"|./usr/bin/glowpop 755|./etc/default/glowpop 644", "|") {
			if !strings.Contains(first, want) || strings.Contains(first, c.not) {
				t.Errorf("%s: want %s and no %s, in:\n%s", name, want, c.not, first)
			}
		}
		if c.rcS != "" && !strings.HasSuffix(read(t, dir+"/etc/init.d/rcS"), c.rcS) || !strings.Contains(read(t, dir+"/etc/default/glowpop"), "-unattended 2m") {
			t.Errorf("%s: rcS or the settings are wrong", name)
		}
		if second := install(); second != first {
			t.Errorf("%s: a second run changed\n%sto\n%s", name, first, second)
		}
		run(t, "", "deploy/install", "--remove", dir)
		if after := listTree(t, dir); after != before {
			t.Errorf("%s: removal left\n%s", name, after)
		}
	}
}

func TestTheManualsFunctionForYoctoInstallsAnOverlay(t *testing.T) {
	need(t)
	dir := t.TempDir()
	linkToCheckout(t, ".", filepath.Join(dir, "glowpop"))
	function, _, _ := strings.Cut(fencedBlock(t, "docs/system-image.md", "add_glowpop"), "ROOTFS_POSTPROCESS")
	runScriptIn(t, dir, strings.ReplaceAll(function, "/path/to", dir)+`
		glowpop/deploy/install overlay armv5
		IMAGE_ROOTFS=$PWD/image; mkdir -p image/etc/rc5.d; printf 'id:5:initdefault:\nl5:5:wait:/etc/init.d/rc 5\n' >image/etc/inittab
		add_glowpop
		test -x "image$(readlink image/etc/rc5.d/S99glowpop)" -a -L image/etc/rc5.d/S99glowpop -a -x image/usr/bin/glowpop`)
}

// Buildroot copies an overlay into output/target at each make, and deletes nothing there.
func TestTheManualsRemovalTakesTheGameOutOfABuildrootImage(t *testing.T) {
	need(t)
	dir := t.TempDir()
	runScriptIn(t, dir, "mkdir -p output/target/etc/init.d; touch output/target/etc/init.d/rcS")
	buildAfter := func(block string) string {
		const build = "cp -RP ../buildroot/board/mine/overlay/. ../buildroot/output/target; cd ../buildroot; find ./output -name '*glowpop*'"
		return runScriptIn(t, root, strings.ReplaceAll(fencedBlock(t, "docs/system-image.md", block)+build, "../buildroot", dir))
	}
	installed, removed := buildAfter("mine/overlay armv7"), buildAfter("--remove ../buildroot")
	if said := runScriptIn(t, root, "deploy/install --remove "+dir+"/output"); !strings.Contains(said, "was not in") {
		t.Errorf("with the wrong folder, it says %q", said)
	}
	if !strings.Contains(installed, "target/usr/bin/glowpop") || strings.Contains(removed, "./output") || !strings.Contains(removed, "Buildroot still has") {
		t.Errorf("installed:\n%s\nremoved:\n%s", installed, removed)
	}
}

func TestInstallDoesNotWriteThroughAHardLink(t *testing.T) {
	need(t)
	dir := t.TempDir()
	runScriptIn(t, dir, "mkdir -p original/usr/bin; echo old >original/usr/bin/glowpop; cp -al original copy")
	run(t, "", "deploy/install", dir+"/copy", "armv5")
	if read(t, dir+"/original/usr/bin/glowpop") != "old\n" {
		t.Error("the original has changed")
	}
}

func TestInstallChangesNothingWhenItRefuses(t *testing.T) {
	for _, c := range []struct{ layOut, target, want string }{
		{"true", "arm", "armv5, armv6"},
		{`mkdir outside; ln -s "$PWD/outside" root/etc`, "armv7", "make that link relative"},
		{"mkdir root/sbin; touch root/sbin/init", "armv7", "would not start at boot"},
		{`mkdir outside; ln -s "$PWD/outside" root/sbin`, "armv7", "make that link relative"},
		{"rmdir root; touch root", "armv7", "is not a folder"},
	} {
		dir := t.TempDir()
		runScriptIn(t, dir, "mkdir root; "+c.layOut)
		before := listTree(t, dir)
		_, stderr, status := finish(exec.Command(filepath.Join(root, "deploy/install"), dir+"/root", c.target))
		if status == 0 || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, c.want) || listTree(t, dir) != before {
			t.Errorf("%s: status %d and %q", c.layOut, status, stderr)
		}
	}
}

// qemuKeyboard is the half of a rig that types, on the machine's own keyboard.
type qemuKeyboard struct {
	pilot.Devices
	qemu *monitor
}

func (k *qemuKeyboard) Key(name string, down bool) {
	code := map[string]string{"ArrowDown": "down", "ArrowRight": "right", "Enter": "ret"}[name]
	k.qemu.execute(fmt.Sprintf(`{"execute":"input-send-event","arguments":{"events":[{"type":"key","data":{"down":%v,"key":{"type":"qcode","data":%q}}}]}}`, down, code))
	time.Sleep(50 * time.Millisecond)
}

// The image starts and stops its scripts as Buildroot's does. A line on the serial port powers it off.
func TestAnInstalledImageBootsIntoTheGameAndStopsCleanly(t *testing.T) {
	needMachine(t, vm.ARMv5)
	t.Parallel()
	qemu := &monitor{t: t, socket: filepath.Join(builds, "image.qmp")}
	console, _ := boot(t, vm.Boot{Machine: vm.ARMv5, QEMU: []string{"-qmp", "unix:" + qemu.socket + ",server=on,wait=off"},
		Prepare: func(dir string) { run(t, "", "deploy/install", dir, "armv5") },
		Files: vm.Files{
			"etc/default/glowpop": `GLOWPOP_FLAGS="-trace /dev/ttyAMA0"`,
			"etc/inittab":         "::sysinit:/etc/init.d/rcS\n::once:/bin/sh -c 'read line; poweroff'\n::shutdown:/etc/init.d/rcK\n",
			"etc/init.d/rcK": `#!/bin/sh
				for script in /etc/init.d/S??*; do $script stop; done
				/etc/init.d/S99glowpop status; echo "log: $(cat /var/log/glowpop.log)."; glowpop doctor; cat /var/lib/glowpop/records-*; echo @stopped`,
		}})
	fromBoard, toPilot := io.Pipe()
	otherLines := make(chan string, 1)
	go func() {
		defer toPilot.Close()
		text := ""
		for !strings.Contains(text, "@stopped") && console.Scan() {
			if strings.HasPrefix(console.Text(), `{"ms":`) {
				fmt.Fprintln(toPilot, console.Text())
			} else {
				text += console.Text() + "\n"
			}
		}
		otherLines <- text
	}()
	p := &pilot.Pilot{T: t, Rig: struct {
		*pilot.Trace
		*qemuKeyboard
	}{pilot.NewTrace(fromBoard), &qemuKeyboard{qemu: qemu}}}
	p.Await("home")
	var r, g, b int
	fmt.Sscan(qemu.look("5 5"), &r, &g, &b)
	if b < 30 || b <= r {
		t.Errorf("the screen's corner is %d %d %d, and not the game's blue", r, g, b)
	}
	p.Type("ArrowDown ArrowRight Enter")
	p.Await("name")
	p.Type("Enter")
	p.Await("bubbles/setup")
	p.Type("Enter")
	p.Await("bubbles/play")

	fmt.Fprintln(console)
	text := <-otherLines
	for _, want := range []string{"glowpop is stopped", "log: .", "in text mode", `"key":"save/`, "@stopped"} {
		if !strings.Contains(text, want) || strings.Contains(text, "is killed") {
			t.Fatalf("want %q at power-off, in:\n%s", want, text)
		}
	}
}
