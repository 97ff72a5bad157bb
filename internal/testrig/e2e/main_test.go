//go:build linux

package e2e

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"glowpop/display"
	"glowpop/internal/testrig/pilot"
)

const root = "../../.."

var (
	builds string
	built  sync.Map
)

func TestMain(m *testing.M) {
	builds, _ = os.MkdirTemp("", "glowpop-e2e")
	defer os.RemoveAll(builds)
	os.Chmod(builds, 0o755)
	for _, name := range strings.Fields("TSLIB_FBDEVICE TSLIB_TSDEVICE TSLIB_CALIBFILE FRAMEBUFFER LANG LC_ALL LC_MESSAGES") {
		os.Unsetenv(name)
	}
	os.Setenv("STATE_DIRECTORY", filepath.Join(builds, "state"))
	os.Setenv("DISPLAY", "none") // so that no game takes this machine's keyboard
	// The programs are built by another process, so the test cache learns of their sources this way.
	filepath.WalkDir(root, func(path string, entry os.DirEntry, _ error) error {
		if entry.Name() == ".git" {
			return filepath.SkipDir
		}
		os.Stat(path)
		return nil
	})
	m.Run()
}

// lacks skips a test that cannot run here.
func lacks(t *testing.T, what any) {
	t.Helper()
	if os.Getenv("GLOWPOP_CI") != "" {
		t.Fatalf("cannot run: %v", what)
	}
	t.Skipf("cannot run: %v", what)
}

func need(t *testing.T, programs ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short")
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			lacks(t, program+" is not installed")
		}
	}
}

// run runs a command at the top of the repository, and fails the test if it fails.
func run(t *testing.T, env, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir, command.Env = root, append(os.Environ(), strings.Fields(env)...)
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s %v: %v\n%s", env, program, args, err, out)
	}
	return string(out)
}

// build builds a package once for each environment. One that is not under cmd is built as its tests.
func build(t *testing.T, env, pkg string) string {
	t.Helper()
	path := filepath.Join(builds, strings.NewReplacer(" ", "_", "/", "_").Replace(env+pkg))
	once, _ := built.LoadOrStore(path, new(sync.Once))
	once.(*sync.Once).Do(func() {
		args := []string{"test", "-c", "-tags", "guest"}
		if strings.HasPrefix(pkg, "cmd/") {
			args = []string{"build"}
		}
		run(t, "CGO_ENABLED=0 "+env, "go", append(args, "-ldflags=-s -w", "-o", path, "./"+pkg)...)
	})
	return path
}

func needCommit(t *testing.T, commit string) {
	t.Helper()
	need(t, "git", "tar")
	if exec.Command("git", "cat-file", "-e", commit+"^{commit}").Run() != nil {
		lacks(t, "this copy has no history back to commit "+commit)
	}
}

// buildRelease builds the program of an earlier commit, once.
func buildRelease(t *testing.T, commit string) string {
	t.Helper()
	needCommit(t, commit)
	dir := filepath.Join(builds, commit)
	once, _ := built.LoadOrStore(dir, new(sync.Once))
	once.(*sync.Once).Do(func() {
		runScriptIn(t, root, "mkdir "+dir+"; git archive "+commit+" | tar -x -C "+dir+"; CGO_ENABLED=0 go build -C "+dir+" -trimpath ./cmd/glowpop")
	})
	return filepath.Join(dir, "glowpop")
}

func glowpop(t *testing.T, args ...string) *exec.Cmd {
	return exec.CommandContext(t.Context(), build(t, "", "cmd/glowpop"), args...)
}

func finish(command *exec.Cmd) (stdout, stderr string, status int) {
	var out, errors bytes.Buffer
	command.Stdout, command.Stderr = &out, &errors
	command.Run()
	return out.String(), errors.String(), command.ProcessState.ExitCode()
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	os.WriteFile(path, []byte(text), 0o644)
	return path
}

// game is the real binary, playing on a file and a pipe.
type game struct {
	*pilot.Pilot
	*pilot.Headless
	fb  string
	see pilot.Pixels
}

func play(t *testing.T, command *exec.Cmd, format string) *game {
	t.Helper()
	path := filepath.Join(t.TempDir(), "fb")
	headless, err := pilot.StartHeadless(command, path, image.Pt(800, 480), format)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _, stderr := headless.Stop(os.Kill); t.Failed() {
			t.Log(stderr)
		}
	})
	mode, _ := display.ParseMode("800x480:" + format)
	return &game{&pilot.Pilot{Rig: headless, T: t}, headless, path, func(at image.Point) color.Color {
		fb, err := display.OpenFile(path, os.O_RDONLY, mode)
		if err != nil {
			t.Fatal(err)
		}
		defer fb.Close()
		return fb.At(at.X, at.Y)
	}}
}
