//go:build guest && linux

package guest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glowpop/internal/sim/fake"
	"glowpop/touch/ev"
)

const unitPath = "/etc/systemd/system/glowpop.service"

// installUnit installs the game and a unit, but does not start it.
func installUnit(t *testing.T, unit, settings string) {
	t.Cleanup(func() { sh(t, "systemctl stop glowpop") })
	sh(t, "rm -rf /var/lib/glowpop /var/lib/private/glowpop; cp /push/glowpop /usr/bin; install -D -t /etc/systemd/system-generators /push/glowpop-generator")
	writeProgram(t, unitPath, unit)
	writeProgram(t, "/etc/default/glowpop", settings)
	sh(t, "chmod 644 "+unitPath+"; systemctl daemon-reload")
}

func shippedUnit() string { return string(must(os.ReadFile("/push/glowpop.service"))) }

func writeProgram(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
}

// playsUnderUnit starts the unit, deals a game through the touchscreen, and finds it saved.
func playsUnderUnit(t *testing.T, unit string, devices fingers) {
	const trace = "/run/glowpop/trace"
	installUnit(t, unit+"[Service]\nRuntimeDirectory=glowpop\n", `GLOWPOP_FLAGS="-trace `+trace+`"`)
	sh(t, "systemctl start glowpop")
	p := followTrace(t, trace, devices)
	p.Await("home")
	p.Deal(10)
	sh(t, "systemctl stop glowpop; grep -q key /var/lib/glowpop/records-*")
}

func TestSystemdWithNoVirtualTerminals(t *testing.T) {
	devices := systemdBoard(t)
	sh(t, "mkdir /dev/away; mv /dev/tty[0-9]* /dev/away")
	t.Cleanup(func() { sh(t, "mv /dev/away/* /dev; rmdir /dev/away") })
	playsUnderUnit(t, shippedUnit(), devices)
	expect(t, "stat -c %a /dev/null", "666") // systemd takes a service's terminal away from other users
}

// Today's systemd stands in for 232, which is Debian 9's. It gives that number, and gets the unit
// with each later name spoilt, so that it ignores what the old one would.
func TestSystemdOfAnOldVersion(t *testing.T) {
	devices, unit := systemdBoard(t), shippedUnit()
	for _, later := range strings.Fields("@system-service @reboot @swap =exec LockPersonality LogRateLimit ProtectKernelLogs RestrictNamespaces StateDirectory") {
		unit = strings.ReplaceAll(unit, later, later+"Unknown")
	}
	writeProgram(t, "/usr/local/bin/systemctl", "#!/bin/sh\necho systemd 232\n")
	t.Cleanup(func() { sh(t, "rm /usr/local/bin/systemctl") })
	playsUnderUnit(t, unit, devices)
	expect(t, tryInSandbox(t, unit, "", "for d in /etc /usr /var/lib /var/lib/glowpop; do touch $d/x && echo $d write || echo $d none; done"),
		"/etc none", "/usr none", "/var/lib none", "/var/lib/glowpop write")
}

// tryInSandbox runs a script in the game's place. It returns a command that prints what that said.
func tryInSandbox(t *testing.T, unit, flags, script string) string {
	installUnit(t, unit, `GLOWPOP_FLAGS="`+flags+`"`)
	writeProgram(t, "/usr/bin/glowpop", "#!/bin/sh\n{ "+script+"; echo end; } >$STATE_DIRECTORY/said 2>&1")
	sh(t, "systemctl start glowpop")
	awaitOutput(t, "cat /var/lib/glowpop/said", "end")
	return "cat /var/lib/glowpop/said"
}

func TestSystemdADataFolderAndAThemeElsewhere(t *testing.T) {
	devices := systemdBoard(t)
	sh(t, `mkdir -p /mnt/card "/home/pi/my 100% theme"; chmod 700 /home/pi; echo secret >/home/pi/diary; mount -t tmpfs -o mode=755 card /mnt/card
		printf 'key\ten\ntitle\tMine\n' >"/home/pi/my 100% theme/strings.tsv"`)
	t.Cleanup(func() { sh(t, "systemctl stop glowpop; umount /mnt/card") })
	const trace, flags = "/var/lib/glowpop/trace", "-data /mnt/card/scores --theme='/home/pi/my 100% theme'"
	installUnit(t, shippedUnit(), `GLOWPOP_FLAGS="`+flags+` -trace `+trace+`"`)
	sh(t, "systemctl start glowpop")
	p := followTrace(t, trace, devices)
	p.Await("home")
	p.Deal(10)
	sh(t, "systemctl stop glowpop; grep -q key /mnt/card/scores/records-*")

	said := tryInSandbox(t, shippedUnit(), flags+" -data /home/pi/scores", "cat /home/pi/diary /home/pi/my*/*; for d in /etc /mnt/card /home/pi/scores; do touch $d/x && echo $d write || echo $d none; done")
	expect(t, said, "diary: No such file", "Mine", "/etc none", "/mnt/card none", "/home/pi/scores write")
}

func TestSystemdWithAndWithoutNetworkNamespaces(t *testing.T) {
	systemdBoard(t)
	outside := sh(t, "readlink /proc/self/ns/net")
	if inside := sh(t, tryInSandbox(t, shippedUnit(), "", "readlink /proc/self/ns/net")); !strings.HasPrefix(inside, "net:") || strings.Contains(inside, outside) {
		t.Errorf("the game's network is %q, and the board's is %q", inside, outside)
	}
	const limit = "/proc/sys/user/max_net_namespaces"
	before := strings.TrimSpace(sh(t, "cat "+limit))
	defer sh(t, "echo "+before+" >"+limit)
	sh(t, "echo 0 >"+limit)
	expect(t, tryInSandbox(t, shippedUnit(), "", "readlink /proc/self/ns/net"), outside)
}

// A script takes the game's place in the sandbox, and tries each device.
func TestSystemdOpensWhatIsNeededAndNoMore(t *testing.T) {
	systemdBoard(t)
	// The machine has no backlight, so one is laid out as the kernel would.
	const panel = "/sys/devices/breakpoint/panel"
	sh(t, "mount -t tmpfs -o mode=755 fake "+filepath.Dir(panel)+"; mount -t tmpfs -o mode=755 fake /sys/class/backlight; mkdir "+panel+
		"; cd "+panel+"; touch brightness bl_power uevent; chmod 644 *; ln -s "+panel+" /sys/class/backlight")
	t.Cleanup(func() { sh(t, "umount /sys/class/backlight "+filepath.Dir(panel)) })
	sh(t, "chmod 666 /dev/uinput") // so that only the unit's policy is in the way
	installUnit(t, shippedUnit(), "")
	writeProgram(t, "/usr/bin/glowpop", `#!/bin/sh
		for path in /dev/fb0 /dev/dri/card0 /dev/snd/pcmC0D0p /dev/snd/controlC0 /dev/input/event0 /dev/uinput /sys/class/backlight/panel/*; do
			if (exec <>$path); then access=write; elif (exec <$path); then access=read; else access=none; fi
			echo ${path##*/} $access
		done >$STATE_DIRECTORY/access; echo end >>$STATE_DIRECTORY/access`)
	sh(t, "systemctl start glowpop")
	awaitOutput(t, "cat /var/lib/glowpop/access", "end")
	expect(t, "cat /var/lib/glowpop/access", "fb0 write", "card0 write", "pcmC0D0p write", "controlC0 write", "event0 read", "uinput none",
		"brightness write", "bl_power write", "uevent read")
	expect(t, "systemctl show -P TimeoutStopUSec glowpop", "2min")
}

func TestSystemdACleanExitIsFinalUnlessUnattended(t *testing.T) {
	installUnit(t, shippedUnit(), "GLOWPOP_FLAGS=\"-kiosk\"\nGLOWPOP_UNATTENDED=\"-unattended 90s\"\n")
	writeProgram(t, "/usr/bin/glowpop", "#!/bin/sh\necho \"$*\" >>$STATE_DIRECTORY/runs\n")
	sh(t, "systemctl start glowpop")
	awaitOutput(t, "cat /var/lib/glowpop/runs", "-kiosk -unattended 90s\n-kiosk -unattended 90s\n")

	// A reload is slow, so the generator alone is given the other forms.
	dir := t.TempDir()
	for settings, want := range map[string]bool{
		"GLOWPOP_FLAGS=\"--unattended=2m\"\r\n":                         true,
		"GLOWPOP_FLAGS='-unattended 2m -kiosk'":                         true,
		"GLOWPOP_FLAGS=\"-unattended 0s -rotate 90\"":                   false,
		"GLOWPOP_FLAGS=\"-kiosk\"\n#GLOWPOP_FLAGS=\"-unattended 2m\"\n": false,
	} {
		writeProgram(t, "/etc/default/glowpop", settings)
		dropIn := sh(t, "/push/glowpop-generator "+dir+"; cat "+dir+"/*/*")
		if strings.Contains(dropIn, "Restart=always") != want {
			t.Errorf("%q gave %q", settings, dropIn)
		}
	}
}

func TestSystemdOnlyABuzzerMayBeWrittenTo(t *testing.T) {
	devices := systemdBoard(t)
	b := plugBuzzer(t, ev.SndTone, ev.SndBell)
	sh(t, "udevadm settle")
	t.Cleanup(func() { os.RemoveAll("/run/systemd/system.control") })
	const trace = "/var/lib/glowpop/trace"
	installUnit(t, shippedUnit(), `GLOWPOP_FLAGS="-audio buzzer -trace `+trace+`"`)
	sh(t, "systemctl start glowpop")
	p := followTrace(t, trace, devices)
	p.Await("home")
	p.Go("scores", "scores")
	b.await(t, 880)
	sh(t, "systemctl stop glowpop")
	try := "for d in " + pathOf("beeper") + " " + pathOf(fake.Keyboard().Name) + "; do (exec <>$d) 2>/dev/null && echo write || echo refused; done; (exec <>/dev/fb0) && echo screen"
	expect(t, tryInSandbox(t, shippedUnit(), "", try), "write\nrefused\nscreen\n")
}
