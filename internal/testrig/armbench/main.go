// Command armbench counts the ARM instructions that the real glowpop takes to answer each tap and
// to draw each frame. Run it from the top of the repository, after internal/testrig/vm/fetch arm:
//
//	go run ./internal/testrig/armbench
//
// It boots QEMU with a clock that moves one nanosecond for each instruction, so the counts do not
// depend on the host or its load. The program in the folder "tour" plays the game there.
package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"glowpop/internal/cli"
	"glowpop/internal/testrig/vm"
)

const program cli.Program = "armbench"

func main() { program.Exit(run(os.Args[1:])) }

type options struct {
	archs, languages, parts string
	theme                   string
	megabytes               int
	verbose                 bool
}

func run(args []string) error {
	var o options
	flags := cli.NewFlags("armbench", "Usage: armbench [flags]")
	flags.StringVar(&o.archs, "arch", "armv7,armv5", "which `builds` to count")
	flags.StringVar(&o.languages, "lang", "en,zh", "which `languages` to play in")
	flags.StringVar(&o.parts, "only", "menus,memory,bubbles,hint,untraced,daily,puzzles,sizes,journey,pinyin,players,duel,comfort,thermostat,frame", "which `parts` to play; there are also \"game\", a whole one of 20x20; \"restart\", for a theme; and \"results\", the start with many")
	flags.StringVar(&o.theme, "theme", "", "`folder` to give the game as its -theme")
	flags.IntVar(&o.megabytes, "ram", 256, "the machine's RAM, in `MiB`")
	flags.BoolVar(&o.verbose, "v", false, "show the machine's console")
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	if err := vm.ARM.Check(); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "armbench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	files, err := o.files(dir)
	if err != nil {
		return err
	}
	ctx, stop := cli.UntilSignal()
	defer stop()
	var results table
	err = o.boot(ctx, dir, files, &results)
	results.print(os.Stdout)
	return err
}

// files builds all that the machine needs, with the script that runs it.
func (o options) files(dir string) (vm.Files, error) {
	files, script := vm.Files{}, "#!/bin/sh\n"
	add := func(name string, build *exec.Cmd) error {
		if out, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("building %s: %w: %s", name, err, out)
		}
		binary, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(binary)
		return err
	}
	if err := add("tour", tourBuild(filepath.Join(dir, "tour"), strings.Contains(o.parts, "frame"))); err != nil {
		return nil, err
	}
	gameFlags := ""
	if o.theme != "" {
		gameFlags = "-theme /theme"
		if err := addFolder(files, "theme", o.theme); err != nil {
			return nil, err
		}
	}
	for arch := range strings.SplitSeq(o.archs, ",") {
		if err := add(arch, exec.Command("deploy/build", arch, filepath.Join(dir, arch))); err != nil {
			return nil, err
		}
		example := exec.Command("go", "build", "-ldflags=-s -w", "-o", filepath.Join(dir, arch+"-thermostat"), "./panel/example/thermostat")
		example.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS=linux", "GOARCH=arm", "GOARM="+strings.TrimPrefix(arch, "armv"))
		if err := add(arch+"-thermostat", example); err != nil {
			return nil, err
		}
		for language := range strings.SplitSeq(o.languages, ",") {
			script += fmt.Sprintf("/tour %s %s %s %s || echo failed the tour has crashed\n", arch, language, o.parts, gameFlags)
		}
	}
	files["etc/init.d/S50tour"] = script + "echo " + finished + "\npoweroff -f\n"
	return files, nil
}

func addFolder(files vm.Files, name, dir string) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, path))
		files[name+"/"+path] = string(data)
		return err
	})
}

const finished = "tour-finished"

func (o options) boot(ctx context.Context, dir string, files vm.Files, results *table) error {
	args := fmt.Sprintf("-m %d -icount shift=0,sleep=off -display none -audiodev none,id=a -device qemu-xhci -device usb-audio,audiodev=a", o.megabytes)
	qemu, err := vm.Boot{Machine: vm.ARM, Files: files, QEMU: strings.Fields(args), Kernel: "cma=0 rootfstype=ramfs"}.Command(ctx, dir)
	if err != nil {
		return err
	}
	qemu.Stderr = os.Stderr
	console, err := qemu.StdoutPipe()
	if err != nil {
		return err
	}
	if err := qemu.Start(); err != nil {
		return err
	}
	defer qemu.Wait() // the console says how it went
	return o.read(console, results)
}

// read takes the tour's results from the console, until the machine stops.
func (o options) read(console io.Reader, results *table) error {
	failure := fmt.Errorf("the machine stopped early; see why with -v")
	var failed []string
	for lines := bufio.NewScanner(console); lines.Scan(); {
		line := strings.TrimSpace(lines.Text())
		if o.verbose {
			fmt.Fprintln(os.Stderr, line)
		}
		switch kind, rest, _ := strings.Cut(line, " "); kind {
		case "result":
			results.add(rest)
		case "failed":
			failed = append(failed, rest)
		case finished:
			failure = nil
		}
	}
	if len(failed) > 0 {
		return fmt.Errorf("%s", strings.Join(failed, "; "))
	}
	return failure
}
