//go:build linux

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"glowpop/internal/testrig/vm"
)

func needMachine(t *testing.T, machine vm.Machine) {
	t.Helper()
	need(t)
	if err := machine.Check(); err != nil {
		lacks(t, err)
	}
}

// serialLine gives the lines that a machine prints, and takes what is typed at it.
type serialLine struct {
	*bufio.Scanner
	io.Writer
}

// boot starts a machine, and returns its serial console.
func boot(t *testing.T, b vm.Boot) (console serialLine, powerOff func()) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 40*time.Minute)
	b.QEMU = append(b.QEMU, "-display", "none")
	qemu, err := b.Command(ctx, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	in, _ := qemu.StdinPipe()
	out, _ := qemu.StdoutPipe()
	qemu.Stderr = qemu.Stdout
	if err := qemu.Start(); err != nil {
		t.Fatal(err)
	}
	powerOff = sync.OnceFunc(func() { cancel(); qemu.Wait() })
	t.Cleanup(powerOff)
	return serialLine{bufio.NewScanner(out), in}, powerOff
}

// runGuestTests boots a machine into those tests of package guest whose names start with "Test"
// and the prefix. What they print after "@qmp" goes to QEMU's control socket, which is how they
// move its tablet. "@look X Y" is answered with what the emulator's screen shows.
func runGuestTests(t *testing.T, prefix, env string, b vm.Boot) {
	b.Files["guest.test"] = read(t, build(t, env, "internal/testrig/e2e/guest"))
	b.Files["etc/init.d/S50tests"] = fmt.Sprintf("#!/bin/sh\nPATH=/usr/bin:/usr/sbin:/bin:/sbin /guest.test -test.v -test.run '^Test%s'\necho \"@status $?\"\n", prefix)
	socket := filepath.Join(builds, prefix+".qmp")
	b.QEMU = append(b.QEMU, "-qmp", "unix:"+socket+",server=on,wait=off")
	console, powerOff := boot(t, b)
	defer powerOff()
	qemu := monitor{t: t, socket: socket}
	var log strings.Builder
	for !strings.Contains(log.String(), "@status") && console.Scan() {
		switch request, rest, _ := strings.Cut(console.Text(), " "); request {
		case "@qmp":
			qemu.execute(rest)
		case "@look":
			fmt.Fprintln(console, "@seen", qemu.look(rest))
		case "@seen": // the guest's terminal echoes it
		default:
			t.Log(console.Text())
			fmt.Fprintln(&log, console.Text())
		}
	}
	if !strings.Contains(log.String(), "@status 0") || !strings.Contains(log.String(), "--- PASS") || strings.Contains(log.String(), "--- SKIP") {
		t.Error("the tests in the machine did not all pass")
	}
}

const armv7 = "GOOS=linux GOARCH=arm GOARM=7"

func TestOnTheARMKernel(t *testing.T) {
	needMachine(t, vm.ARM)
	t.Parallel()
	files := vm.Files{"usr/bin/glowpop": read(t, build(t, armv7, "cmd/glowpop"))}
	files["push/S99glowpop"] = read(t, filepath.Join(root, "deploy/S99glowpop"))
	example, _ := filepath.Glob(filepath.Join(root, "assets/themes/daylight/*"))
	for _, path := range example {
		files["theme/"+filepath.Base(path)] = read(t, path)
	}
	// One test fills the memory. By default, that can make the kernel keep 8 MiB more for itself at any later
	// moment, and kill a program to get them. The game leaves no room for that, so it is turned off here.
	const steadyReserve = "sysctl.vm.watermark_boost_factor=0"
	runGuestTests(t, "ARM", armv7, vm.Boot{Machine: vm.ARM, Files: files, Kernel: steadyReserve})
}

func TestOnAKernelWithKMSAndNoFramebuffer(t *testing.T) {
	needMachine(t, vm.ARM)
	t.Parallel()
	files := vm.Files{"usr/bin/glowpop": read(t, build(t, armv7, "cmd/glowpop"))}
	runGuestTests(t, "KMS", armv7, vm.Boot{Machine: vm.ARM, Files: files, Kernel: "drm_kms_helper.fbdev_emulation=0"})
}

func TestOnACardWithTwoScreens(t *testing.T) {
	needMachine(t, vm.ARM)
	t.Parallel()
	files := vm.Files{"usr/bin/glowpop": read(t, build(t, armv7, "cmd/glowpop")), "push/S99glowpop": read(t, filepath.Join(root, "deploy/S99glowpop"))}
	runGuestTests(t, "Screens", armv7, vm.Boot{Machine: vm.ARM, Files: files, QEMU: []string{"-global", "virtio-gpu-device.max_outputs=2"},
		Kernel: "video=Virtual-1:panel_orientation=right_side_up video=Virtual-2:800x600e"})
}

func TestOnVirtualFramebuffers(t *testing.T) {
	needMachine(t, vm.X86)
	t.Parallel()
	const amd64 = "GOARCH=amd64"
	runGuestTests(t, "X86", amd64, vm.Boot{Machine: vm.X86, Files: vm.Files{
		"usr/bin/glowpop":     read(t, build(t, amd64, "cmd/glowpop")),
		"usr/bin/glowpop-sim": read(t, build(t, amd64, "cmd/glowpop-sim")),
	}})
}

func TestThePackageUnderSystemd(t *testing.T) {
	needMachine(t, vm.Systemd)
	t.Parallel()
	files := vm.Files{
		"etc/systemd/system/default.target":             "[Unit]\nRequires=multi-user.target tests.service\nAllowIsolate=yes\n",
		"etc/systemd/system/serial-getty@ttyS0.service": "", // an empty unit is masked
		"etc/systemd/system/tests.service":              "[Unit]\nAfter=multi-user.target\n[Service]\nExecStart=/etc/init.d/S50tests\nStandardOutput=tty\nTTYPath=/dev/ttyS0\n",
		"push/glowpop":                                  read(t, build(t, "GOARCH=amd64", "cmd/glowpop")),
	}
	for _, name := range []string{"on-board", "files", "boot-hook", "S99glowpop", "glowpop.service", "glowpop-generator", "glowpop.default"} {
		files["push/"+name] = read(t, filepath.Join(root, "deploy", name))
	}
	for _, version := range []string{"1.0.0", "1.0.1"} {
		dir := t.TempDir()
		run(t, "VERSION="+version, "deploy/release", dir, "amd64")
		files[version+".deb"] = read(t, filepath.Join(dir, "glowpop_"+version+"_amd64.deb"))
	}
	runGuestTests(t, "Systemd", "GOARCH=amd64", vm.Boot{Machine: vm.Systemd, Files: files})
}

func TestOldARMProcessors(t *testing.T) {
	need(t, "qemu-arm")
	for level, cpu := range map[string]string{"5": "arm926", "6": "arm1176"} {
		t.Run(cpu, func(t *testing.T) {
			t.Parallel()
			binary := filepath.Join(t.TempDir(), "glowpop")
			run(t, "", "deploy/build", "armv"+level, binary)
			if info, _ := os.Stat(binary); info.Size() > 9<<20 {
				t.Errorf("the binary has %d bytes, which is over 9 MiB", info.Size())
			}
			g := play(t, exec.Command("qemu-arm", "-cpu", cpu, binary, "-data", t.TempDir(), "-seed", level), "rgb565")
			g.Home()
			g.PlayMemory(g.see)
			g.PlayBubbles(g.see)
		})
	}
}

// The fast paths, the kernel's structures and the deals must all be right with 32-bit words too.
func TestPackagesOn32BitARM(t *testing.T) {
	need(t, "qemu-arm")
	t.Parallel()
	run(t, "GOOS=linux GOARCH=arm GOARM=5 CGO_ENABLED=0", "go", "test", "-exec", "qemu-arm -cpu arm926", "./display", "./touch", "./panel", "./engine/...", "./internal/records", "./internal/store/...", "./internal/audio/alsa")
}
