//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"glowpop/internal/testrig/crowd"
	"glowpop/internal/testrig/vm"
)

// BenchmarkTenTimesTheData runs each command on some data, and on ten times as much. Run it with -benchtime 3x.
func BenchmarkTenTimesTheData(b *testing.B) {
	program := filepath.Join(b.TempDir(), "glowpop")
	if out, err := exec.Command("go", "build", "-o", program, "glowpop/cmd/glowpop").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	boards := func(b *testing.B, count, results, players int) string {
		dir := b.TempDir()
		for i := range count {
			if err := crowd.Write(fmt.Sprint(dir, "/", i), fmt.Sprint(i), results, players); err != nil {
				b.Fatal(err)
			}
		}
		return dir
	}
	for _, c := range []struct {
		name string
		args func(b *testing.B, times int) []string
	}{
		{"import of 15 boards", func(b *testing.B, times int) []string {
			return []string{"import", "-data", b.TempDir(), boards(b, 15*times, 600, 30)}
		}},
		{"import of 10000 results", func(b *testing.B, times int) []string {
			return []string{"import", "-data", b.TempDir(), boards(b, 1, 10_000*times, 100)}
		}},
		{"import of one result into 10000", func(b *testing.B, times int) []string {
			one := filepath.Join(b.TempDir(), "results.jsonl")
			os.WriteFile(one, []byte(resultsOf("new", "Ann")), 0o644)
			return []string{"import", "-data", boards(b, 1, 10_000*times, 100) + "/0", one}
		}},
		{"results of 15 boards", func(b *testing.B, times int) []string { return []string{"results", boards(b, 15*times, 600, 30)} }},
		{"results of 10000 results", func(b *testing.B, times int) []string { return []string{"results", boards(b, 1, 10_000*times, 100)} }},
	} {
		b.Run(c.name, func(b *testing.B) {
			var seconds, mebibytes [2]float64
			for b.Loop() {
				for i, times := range []int{1, 10} {
					took, peak := measure(b, program, c.args(b, times)...)
					seconds[i], mebibytes[i] = seconds[i]+took, max(mebibytes[i], peak)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(seconds[0]/float64(b.N), "cpu-s")
			b.ReportMetric(seconds[1]/seconds[0], "cpu-ratio")
			b.ReportMetric(mebibytes[0], "MiB")
			b.ReportMetric(mebibytes[1], "MiB-at-10x")
		})
	}
}

// measure returns a command's processor time and its peak RSS. It uses GNU time, because a child of this
// process would count this process's memory too.
func measure(b *testing.B, program string, args ...string) (seconds, mebibytes float64) {
	var report strings.Builder
	command := exec.Command("time", append([]string{"-f", "%U %S %M", program}, args...)...)
	command.Stderr = &report
	var user, system, kibibytes float64
	err := command.Run()
	if err == nil {
		_, err = fmt.Sscan(report.String(), &user, &system, &kibibytes)
	}
	if err != nil {
		b.Fatalf("%v: %s", err, &report)
	}
	return user + system, kibibytes / 1024
}

func TestOneResultIsImportedInto100000OnASmallBoard(t *testing.T) {
	needMachine(t, vm.ARMv5)
	t.Parallel()
	console, _ := boot(t, vm.Boot{Machine: vm.ARMv5, Megabytes: *megabytes, Files: vm.Files{
		"usr/bin/glowpop":   read(t, build(t, armv5, "cmd/glowpop")),
		"results.jsonl":     resultsOf("new", "Ann"),
		"etc/init.d/S50run": "#!/bin/sh\nglowpop import -data /data /results.jsonl\necho status $?\n",
	}, Prepare: func(root string) {
		if err := crowd.Write(root+"/data", "a", 100_000, 100); err != nil {
			t.Fatal(err)
		}
	}})
	var said string
	for !strings.Contains(said, "status") && console.Scan() {
		said += console.Text() + "\n"
	}
	if !strings.Contains(said, "1 of 1 results were new") || !strings.Contains(said, "status 0") {
		t.Errorf("it said %s", said)
	}
}
