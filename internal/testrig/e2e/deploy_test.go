//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"glowpop/internal/testrig/vm"
)

// The steps share one boot. Each leaves the board with no game on it.
func TestPushToTheARMBoard(t *testing.T) {
	need(t, "script")
	board := bootWithSSH(t)
	board.step("install, upgrade and remove", pushInstallsUpgradesAndRemoves)
	board.step("unattended", pushSetsUpUnattended)
	board.step("sudo with a password", pushLetsSudoAsk)
	board.step("an old ssh server", pushNamesTheOptionsForAnOldServer) // last, since it replaces the server
}

const runningVersion = "/proc/$(pidof glowpop)/exe version"

func pushInstallsUpgradesAndRemoves(b sshBoard) {
	b.mustPush("1.0.0")
	b.expect(runningVersion, "glowpop 1.0.0")
	b.expect("glowpop version; ls /etc/init.d; ls /tmp | wc -l", "linux/armv7\nS50ready\nrcS\n0")
	// The game's ground is blue, which the console's is not.
	b.await("[ $(od -An -tu1 -N1 -j4000 /dev/fb0) != 0 ]")

	b.run("mkdir /small; mount -t tmpfs -o size=1m small /small; ln -s /small/new /usr/bin/glowpop.new")
	b.pushFails("the old version is untouched")
	b.expect(runningVersion, "glowpop 1.0.0")
	b.expect("glowpop version", "glowpop 1.0.0")

	b.run(`mkdir -p /etc/default; echo 'GLOWPOP_FLAGS="-fb /dev/fb7"' >/etc/default/glowpop`)
	b.pushFails("the game stopped at once, and is being tried again: glowpop: ")
	b.run("rm /etc/default/glowpop")

	b.mustPush("1.0.1", "--boot")
	b.expect(runningVersion, "glowpop 1.0.1")
	b.expect("glowpop scores -data /var/lib/glowpop", "kept")
	b.expect("/etc/init.d/S99glowpop stop; /etc/init.d/S99glowpop status; true", "glowpop is stopped")
	b.expect("glowpop doctor; true", "in text mode")
	b.removeGame()
}

func pushSetsUpUnattended(b sshBoard) {
	const commandLine = `tr '\0' ' ' </proc/$(pidof glowpop)/cmdline; echo .`
	// As Notepad may save it: with a byte-order mark and CRLF, and with no end to the last line.
	b.run(`mkdir -p /etc/default; printf '\357\273\277GLOWPOP_FLAGS="-lang zh"\r\n# ours' >/etc/default/glowpop`)
	b.mustPush("1.0.1", "--unattended", "2m")
	b.expect(commandLine+"; ls /etc/init.d", "glowpop -lang zh -unattended 2m .\nS50ready\nS99glowpop")
	b.mustPush("1.0.1", "--boot")
	b.expect(commandLine, "glowpop -lang zh -unattended 2m .")
	b.mustPush("1.0.1", "--unattended=0")
	b.expect(commandLine, "glowpop -lang zh .")
	b.removeGame()
}

func TestPushRefusesWhatIsNoDuration(t *testing.T) {
	for _, value := range []string{"", "5", "soon", "-1m", "1m 30s", "1m\n2m", "2m;true", "$HOME", "1m'", "1.m", "--boot", "500ms", "0.5s", "9999999999h"} {
		// With no board named, nothing is contacted even if the value gets through.
		_, stderr, status := finish(exec.Command(filepath.Join(root, "deploy/push"), "--unattended", value))
		if status != 2 || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, "such as 90s") {
			t.Errorf("%q: status %d, %q", value, status, stderr)
		}
	}
}

func pushLetsSudoAsk(b sshBoard) {
	b.run(`echo pi:x:1000:1000::/home/pi:/bin/sh >>/etc/passwd
		echo "pi:$(mkpasswd -m sha512 raspberry):19000::::::" >/etc/shadow
		mkdir -p /home/pi; cp -r /root/.ssh /home/pi; chmod 1777 /tmp
		mkdir -p /dev/pts; mount -t devpts devpts /dev/pts
		echo 'pi ALL=(ALL) ALL' >/etc/sudoers
		printf 'auth required pam_unix.so\naccount required pam_permit.so\nsession required pam_permit.so\n' >/etc/pam.d/sudo`)
	pi := b
	pi.user = "pi"
	pi.pushFails("run push from a terminal")

	// script gives push a terminal.
	push := pi.pushCommand("1.0.0")
	terminal := exec.CommandContext(b.t.Context(), "script", "-qec", strings.Join(push.Args, " "), "/dev/null")
	terminal.Env = push.Env
	keyboard, _ := terminal.StdinPipe()
	screen, _ := terminal.StdoutPipe()
	if err := terminal.Start(); err != nil {
		b.t.Fatal(err)
	}
	shown, asked := "", 0
	for letters := bufio.NewReader(screen); ; {
		letter, err := letters.ReadByte()
		if err != nil {
			break
		}
		shown += string(rune(letter))
		if strings.HasSuffix(shown, "password for pi: ") {
			asked++
			fmt.Fprintln(keyboard, "raspberry")
		}
	}
	if err := terminal.Wait(); err != nil || asked != 1 || strings.Contains(shown, "raspberry") {
		b.t.Fatalf("%v, after asking %d times:\n%s", err, asked, shown)
	}
	b.expect(runningVersion, "glowpop 1.0.0")

	b.run("echo 'pi ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers")
	pi.mustPush("", "--remove")
	b.expect("pidof glowpop || ls /tmp | wc -l", "0")
}

// A Dropbear that has only an RSA key, and has lost the name of the newer signature, offers what
// one from before 2020.79 does.
func pushNamesTheOptionsForAnOldServer(b sshBoard) {
	key := filepath.Join(b.t.TempDir(), "rsa")
	run(b.t, "", "ssh-keygen", "-q", "-t", "rsa", "-b", "2048", "-m", "PEM", "-N", "", "-f", key)
	b.run("echo '" + read(b.t, key) + `' >/root/rsa.pem; dropbearconvert openssh dropbear /root/rsa.pem /root/rsa
		mkdir /old; sed s/rsa-sha2-256/not-yet-made/g /usr/sbin/dropbear >/old/dropbear; chmod +x /old/dropbear
		rm /etc/dropbear/*; server=$(cat /var/run/dropbear.pid); kill $server
		while [ -e /proc/$server/exe ]; do sleep 1; done; /old/dropbear -s -r /root/rsa`)
	b.knownHosts += ".old"
	_, options, _ := strings.Cut(b.pushFails("no matching host key type"), "; add ")
	b.mustPush("1.0.0", strings.Fields(options)...)
}

func TestTheReleaseIsReproducible(t *testing.T) {
	need(t, "dpkg-deb")
	needMachine(t, vm.Systemd) // a machine that has that may fetch nfpm too
	t.Parallel()
	dir := t.TempDir()
	run(t, "", "deploy/release", dir)
	run(t, "", "deploy/release", dir+"/again")
	sums := read(t, dir+"/SHA256SUMS")
	if sums != read(t, dir+"/again/SHA256SUMS") || strings.Count(sums, "glowpop-linux-") != 6 || strings.Count(sums, ".deb") != 5 || !strings.Contains(sums, "glowpop.html") {
		t.Errorf("the first release was\n%s", sums)
	}
	armhf, _ := filepath.Glob(dir + "/*_armhf.deb")
	run(t, "", "dpkg-deb", "-x", armhf[0], dir+"/armhf")
	if read(t, dir+"/armhf/usr/bin/glowpop") != read(t, dir+"/glowpop-linux-armv6") {
		t.Error("the armhf package does not hold the ARMv6 build")
	}
	if notices := read(t, dir+"/armhf/usr/share/doc/glowpop/copyright"); !strings.Contains(notices, "MIT License") || !strings.Contains(notices, "SIL OPEN FONT LICENSE") {
		t.Error("the package lacks a licence")
	}
}
