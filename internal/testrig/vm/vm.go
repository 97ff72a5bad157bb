// Package vm boots Debian's kernels under QEMU, for the tests and for deploy/emulate. The script
// beside it, fetch, makes their root file systems.
package vm

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Machine is one of the virtual machines.
type Machine string

// The machines.
const (
	// ARM is a 32-bit board with BusyBox and Dropbear, an 800×480 display, a tablet and a keyboard.
	ARM Machine = "arm"
	// ARMv5 is a whole small board: an ARM926, an 800×600 RGB565 display, an AC'97 codec, a PS/2
	// keyboard and mouse, and BusyBox on an SD card.
	ARMv5 Machine = "armv5"
	// X86 has BusyBox, and no display until vfb is loaded.
	X86 Machine = "x86"
	// Systemd is X86 with a small Debian, which boots under systemd.
	Systemd Machine = "systemd"
)

//go:embed rcS
var rcS string

// Files gives contents by path. All are executable.
type Files map[string]string

// Boot says how to boot a machine.
type Boot struct {
	Machine Machine
	Files   Files
	// SSHPort, if not 0, is a port on loopback that leads to the guest's Dropbear. The guest
	// itself can reach nothing.
	SSHPort int
	// Disks are raw images for the ARM machine, each with any further options of QEMU's -drive. They
	// become /dev/vda and so on. Each write reaches its image at once, so killing QEMU is a power cut.
	// Only a machine with disks can mount FAT, exFAT, ext4 and overlays.
	Disks []string
	// Prepare, if not nil, may change the root folder of the ARMv5 machine before its card is made.
	Prepare func(root string)
	// Megabytes is the RAM of the ARMv5 machine. With 0, it has 64.
	Megabytes int
	QEMU      []string // more arguments, of which one must choose the display
	// Kernel is more of the kernel's command line. It may hold MODULE.PARAMETER=VALUE.
	Kernel string
}

func (m Machine) folder() string {
	cache, _ := os.UserCacheDir() // without one, Check finds nothing
	return filepath.Join(cache, "glowpop", string(m))
}

func (m Machine) emulator() string {
	if m == ARM || m == ARMv5 {
		return "qemu-system-arm"
	}
	return "qemu-system-x86_64"
}

// Check says what is missing to boot the machine, if anything is.
func (m Machine) Check() error {
	if _, err := exec.LookPath(m.emulator()); err != nil {
		return fmt.Errorf("%s is not installed", m.emulator())
	}
	if _, err := os.Stat(filepath.Join(m.folder(), "recipe")); err != nil {
		return fmt.Errorf("the %s machine has not been fetched; run internal/testrig/vm/fetch %[1]s", m)
	}
	return nil
}

// Command returns QEMU, with the guest's serial console on its standard input and output. It
// puts the root file system in dir.
func (b Boot) Command(ctx context.Context, dir string) (*exec.Cmd, error) {
	files := Files{}
	if b.Machine == Systemd {
		files["init"] = "#!/bin/sh\nexec /sbin/init\n"
	} else {
		files["init"] = "#!/bin/busybox sh\n/bin/busybox mkdir -p /sbin /usr/bin /usr/sbin\n/bin/busybox --install -s\nexec /bin/busybox init\n"
		files["etc/inittab"] = "::sysinit:/etc/init.d/rcS\n::askfirst:-/bin/sh\n"
		files["etc/passwd"] = "root:x:0:0::/root:/bin/sh\n"
		files["etc/init.d/rcS"] = rcS
	}
	maps.Copy(files, b.Files)
	args, kernel, err := b.board(dir, files)
	if err != nil {
		return nil, err
	}
	if b.SSHPort == 0 {
		args = append(args, "-nic", "none")
	} else {
		args = append(args, "-netdev", fmt.Sprintf("user,id=net,restrict=on,hostfwd=tcp:127.0.0.1:%d-:22", b.SSHPort), "-device", "virtio-net-device,netdev=net")
	}
	command := exec.CommandContext(ctx, b.Machine.emulator(), append(args, strings.Fields("-serial stdio -monitor none -no-reboot")...)...)
	command.Args = append(command.Args, "-kernel", filepath.Join(b.Machine.folder(), "vmlinuz"), "-append", kernel+" quiet panic=-1 no_timer_check "+b.Kernel)
	for i, disk := range slices.Backward(b.Disks) { // the kernel finds the last device first
		command.Args = append(command.Args, "-drive", fmt.Sprintf("if=none,id=disk%d,format=raw,cache=writethrough,file=%s", i, disk),
			"-device", fmt.Sprintf("virtio-blk-device,drive=disk%d", i))
	}
	command.Args = append(command.Args, b.QEMU...)
	return command, nil
}

// board writes the root file system. It returns QEMU's arguments for the hardware, and the start of
// the kernel's command line.
func (b Boot) board(dir string, files Files) (args []string, kernel string, err error) {
	base := filepath.Join(b.Machine.folder(), "root.cpio")
	if b.Machine == ARMv5 {
		card := filepath.Join(dir, "card")
		args = []string{"-M", "versatileab", "-m", fmt.Sprint(cmp.Or(b.Megabytes, 64)), "-dtb", filepath.Join(b.Machine.folder(), "board.dtb"),
			"-drive", "if=sd,format=raw,file=" + card, "-audiodev", "none,id=codec", "-global", "pl041.audiodev=codec"}
		return args, "console=ttyAMA0 root=/dev/mmcblk0 rw rootwait init=/init", writeCard(card, base, files, b.Prepare)
	}
	archives, initramfs := []string{base}, filepath.Join(dir, "initramfs")
	if len(b.Disks) > 0 {
		archives = append(archives, filepath.Join(b.Machine.folder(), "disks.cpio"))
	}
	hardware, kernel := "-m 1024 -vga none", "console=ttyS0"
	if b.Machine == ARM {
		// Without highmem=off, PCI devices lie where a 32-bit kernel cannot reach them.
		hardware, kernel = "-M virt,highmem=off -cpu cortex-a15 -m 256 -global virtio-mmio.force-legacy=false "+
			"-device virtio-gpu-device,xres=800,yres=480 -device virtio-tablet-device -device virtio-keyboard-device", "console=ttyAMA0"
	}
	return append(strings.Fields(hardware), "-initrd", initramfs), kernel, writeInitramfs(initramfs, archives, files)
}
