//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"glowpop/internal/testrig/vm"
)

func BenchmarkSoundOnARM(b *testing.B) {
	countOnARM(b, "Second|Wave|Sound", "internal/audio", "internal/audio/alsa", "internal/testrig/e2e/guest")
}

func BenchmarkSearchesOnARM(b *testing.B) {
	countOnARM(b, "Find|Hint", "internal/rules/par", "internal/rules/puzzle")
}

// countOnARM runs some packages' benchmarks in a machine whose clock counts instructions: each "ns" is
// one. Run it with -benchtime 1x -v.
func countOnARM(b *testing.B, pattern string, packages ...string) {
	if err := vm.ARM.Check(); err != nil {
		b.Skip(err)
	}
	files, script := vm.Files{}, "#!/bin/sh\n"
	for _, level := range []string{"5", "7"} {
		for _, pkg := range packages {
			name := filepath.Base(pkg) + "-armv" + level
			files[name] = buildForARM(b, pkg, level)
			script += "echo " + name + "; /" + name + " -test.run ^$ -test.bench '" + pattern + "' -test.benchtime 8x | grep -v -e ^go -e ^p -e ^PASS\n"
		}
	}
	files["etc/init.d/S50benchmarks"] = script + "poweroff -f\n"
	counting := strings.Fields("-icount shift=0,sleep=off -display none -audiodev none,id=first")
	for b.Loop() {
		qemu, err := vm.Boot{Machine: vm.ARM, Files: files, QEMU: append(counting, usbCard...)}.Command(b.Context(), b.TempDir())
		if err != nil {
			b.Fatal(err)
		}
		out, err := qemu.CombinedOutput()
		if err != nil {
			b.Error(err)
		}
		b.Log("\n" + string(out))
	}
}

func buildForARM(b *testing.B, pkg, level string) string {
	path := filepath.Join(b.TempDir(), "test")
	command := exec.Command("go", "test", "-c", "-tags", "guest", "-ldflags=-s -w", "-o", path, "glowpop/"+pkg)
	command.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm", "GOARM="+level, "CGO_ENABLED=0")
	if out, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	return string(binary)
}
