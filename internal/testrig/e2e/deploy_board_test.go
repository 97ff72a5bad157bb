//go:build linux

package e2e

import (
	"fmt"
	"net"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"glowpop/internal/testrig/vm"
)

// sshBoard is the ARM machine, reached through its Dropbear.
type sshBoard struct {
	t                     *testing.T
	port                  int
	user, key, knownHosts string
}

// bootWithSSH makes the test parallel, and boots a board that has scores but no game.
func bootWithSSH(t *testing.T) sshBoard {
	need(t, "ssh", "ssh-keygen")
	needMachine(t, vm.ARM)
	t.Parallel()
	dir := t.TempDir()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	b := sshBoard{t: t, port: listener.Addr().(*net.TCPAddr).Port, user: "root", key: dir + "/key", knownHosts: dir + "/hosts"}
	listener.Close()
	run(t, "", "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", b.key)
	console, _ := boot(t, vm.Boot{Machine: vm.ARM, SSHPort: b.port, Files: vm.Files{
		"root/.ssh/authorized_keys":    read(t, b.key+".pub"),
		"etc/init.d/S50ready":          "#!/bin/sh\nchmod 700 /root\necho @ready\n",
		"var/lib/glowpop/glowpop.json": `{"version":1,"scores":{"bubbles":[{"name":"kept","score":700,"size":10}]}}`,
		"push/boot-hook":               read(t, filepath.Join(root, "deploy/boot-hook")),
	}})
	for console.Scan() && !strings.Contains(console.Text(), "@ready") {
		t.Log(console.Text())
	}
	return b
}

func (b sshBoard) step(name string, test func(sshBoard)) {
	b.t.Run(name, func(t *testing.T) {
		b.t = t
		test(b)
	})
}

func (b sshBoard) sshArguments() []string {
	return strings.Fields(fmt.Sprintf("-F none -p %d -i %s -o BatchMode=yes -o LogLevel=error "+
		"-o StrictHostKeyChecking=accept-new -o UserKnownHostsFile=%s %s@127.0.0.1", b.port, b.key, b.knownHosts, b.user))
}

// run runs a script on the board, which must succeed.
func (b sshBoard) run(script string) string {
	b.t.Helper()
	return strings.TrimSpace(run(b.t, "", "ssh", append(b.sshArguments(), script)...))
}

func (b sshBoard) expect(script, want string) {
	b.t.Helper()
	if got := b.run(script); !strings.Contains(got, want) {
		b.t.Fatalf("%s: got %q, want %q", script, got, want)
	}
}

// await waits until a command succeeds.
func (b sshBoard) await(command string) {
	b.t.Helper()
	b.run("for _ in $(seq 300); do if " + command + "; then exit; fi; sleep 0.2; done; exit 1")
}

// pushCommand returns deploy/push, cut off from any terminal that the tests run in.
func (b sshBoard) pushCommand(version string, options ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(root, "deploy/push"), append(options, b.sshArguments()...)...)
	command.Env = append(command.Environ(), "VERSION="+version)
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return command
}

func (b sshBoard) mustPush(version string, options ...string) {
	b.t.Helper()
	if stdout, stderr, status := finish(b.pushCommand(version, options...)); status != 0 {
		b.t.Fatalf("push %v: %s%s", options, stdout, stderr)
	}
}

// pushFails returns the error, which must hold a text.
func (b sshBoard) pushFails(want string, options ...string) string {
	b.t.Helper()
	stdout, stderr, status := finish(b.pushCommand("9.9.9", options...))
	if status == 0 || !strings.Contains(stderr, want) {
		b.t.Fatalf("push %v: want %q, got status %d: %s%s", options, want, status, stdout, stderr)
	}
	return stderr
}

// removeGame also checks that only the scores are left.
func (b sshBoard) removeGame() {
	b.t.Helper()
	b.mustPush("", "--remove")
	b.await("! grep -qs glowpop /proc/[0-9]*/comm")
	if left := b.run("find /etc /usr /var /tmp -name '*glowpop*' ! -path '/var/lib/glowpop*'; grep -rl glowpop /etc; true"); left != "" {
		b.t.Errorf("after removal: %s", left)
	}
	b.expect("cat /var/lib/glowpop/records-*", "kept")
}
