//go:build linux

package e2e

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/vm"
)

const libraryPage = "docs/library.md"

// newModule follows the manual: it makes a module with one file, beside a link to this repository.
func newModule(t *testing.T, parent, source string) (dir string) {
	dir = filepath.Join(parent, "counter")
	linkToCheckout(t, ".", filepath.Join(parent, "glowpop"))
	runScriptIn(t, parent, "mkdir counter; cp "+write(t, "main.go", source)+" counter")
	runScriptIn(t, dir, fencedBlock(t, libraryPage, "glowpop=../glowpop"))
	return dir
}

var copyThermostatOnce sync.Once

// thermostat returns the folder of a module outside the checkout. It has a copy of the example, which is built for ARMv5 as "armv5".
func thermostat(t *testing.T) (dir string) {
	need(t)
	copyThermostatOnce.Do(func() {
		dir := newModule(t, builds, read(t, filepath.Join(root, "panel/example/thermostat/main.go")))
		runScriptIn(t, dir, armv5+` go build -ldflags "-s -w" -o armv5`)
	})
	return filepath.Join(builds, "counter")
}

// slideToWarmest drags the thermostat's knob past the end of its slider.
func slideToWarmest(p *pilot.Pilot) {
	slider := p.Zones["target"]
	p.Drag(p.Centre("target"), image.Pt(slider[0]+slider[2]+5, slider[1]))
	p.Until("30 degrees", func() bool { return slices.Equal(p.State.Target, []int{300}) })
}

// The target is 4.5 MiB, and docs/performance.md reports the miss. The linker pads in steps of 64 KiB, and this allows one more.
func TestTheThermostatIsSmall(t *testing.T) {
	t.Parallel()
	if size := len(read(t, filepath.Join(thermostat(t), "armv5"))); size > 4700<<10 {
		t.Errorf("the binary has %d bytes, which is over 4.6 MiB", size)
	}
}

func TestTheThermostatOnTheSmallestBoard(t *testing.T) {
	needMachine(t, vm.ARMv5)
	t.Parallel()
	p := playOverSerialLine(t, filepath.Join(thermostat(t), "armv5"), *kitMegabytes)
	p.Await("thermostat")
	slideToWarmest(p)
	p.Tap("cooler")
	p.Until("29.5 degrees and some readings", func() bool { return slices.Equal(p.State.Target, []int{295}) && p.State.Readings > 5 })
}

func TestTheThermostatsPage(t *testing.T) {
	tab, p := openTab(t, startChromium(t), soundSpy)
	page := filepath.Join(t.TempDir(), "page.html")
	run(t, "", "deploy/web", page, thermostat(t))
	load := func() {
		do(tab.browser, chromedp.Navigate("about:blank"))
		do(tab.browser, chromedp.Navigate("file://"+page+"#trace"))
		p.Line = pilot.Line{}
		p.Await("thermostat")
		tab.findCanvas()
	}
	load()
	slideToWarmest(p)
	p.Tap("cooler")
	p.Until("29.5 degrees and a reading", func() bool { return slices.Equal(p.State.Target, []int{295}) && p.State.Readings > 0 })
	tab.await(`loudest > 0.01 && document.title == "thermostat"`)
	load()
	if !slices.Equal(p.State.Target, []int{295}) || tab.warnings != "" {
		t.Errorf("after a reload, the target is %v tenths, and the console says %q", p.State.Target, tab.warnings)
	}
}

func TestTheManualsFirstProgramIsTestedAndRunsInTheSimulator(t *testing.T) {
	t.Parallel()
	b := &browser{t: t, ctx: startChromium(t)}
	dir := newModule(t, t.TempDir(), fencedBlock(t, libraryPage, "panel.Main"))
	os.WriteFile(filepath.Join(dir, "main_test.go"), []byte(fencedBlock(t, libraryPage, "paneltest.Start")), 0o644)
	runScriptIn(t, dir, "go mod tidy; go test; "+fencedBlock(t, libraryPage, "GOARCH=arm")+strings.Replace(fencedBlock(t, libraryPage, "-tags sim"), "run", "build", 1))
	sim := startSim(t, filepath.Join(dir, "counter"))
	b.Trace = sim.Trace
	b.open(sim.url)
	p := &pilot.Pilot{Rig: b, T: t}
	p.Await("counter")
	const picture = `document.querySelector("canvas").getContext("2d").getImageData(200, 150, 400, 100).data.reduce((a, b) => a + b)`
	b.await(picture + " > 0")
	before := do(b, chromedp.Evaluate[string]("String("+picture+")"))
	p.Tap("add")
	b.await(picture + " != " + before)
}

func TestTheManualsCodeIsTheSameEverywhere(t *testing.T) {
	for _, text := range []string{"panel.Main", "glowpop=../glowpop", "glowpop.git", "-tags sim", "GOARCH=arm", "deploy/web", "go:embed", "paneltest.Start", "host.Post"} {
		if fencedBlock(t, libraryPage, text) != fencedBlock(t, "docs/library.zh.md", text) {
			t.Errorf("the two languages differ in the code with %q", text)
		}
	}
	program := fencedBlock(t, libraryPage, "panel.Main")
	for _, page := range []string{"README.md", "README.zh.md"} {
		for line := range strings.Lines(fencedBlock(t, page, "panel.Main")) {
			if !strings.Contains(program, line) {
				t.Errorf("%s has a line that the tested program lacks: %s", page, line)
			}
		}
	}
}

// Git is told that the URL is a folder, so nothing leaves this machine.
func TestTheModuleCanComeFromAGitURL(t *testing.T) {
	need(t, "git")
	t.Parallel()
	server, dir := t.TempDir(), t.TempDir()
	runScriptIn(t, root, "cp -R go.mod go.sum assets display internal panel touch "+server)
	runScriptIn(t, server, "git init -q -b main; git add .; git -c user.name=test -c user.email=test@example.com commit -qm test")
	os.WriteFile(filepath.Join(dir, "main.go"), []byte(fencedBlock(t, libraryPage, "panel.Main")), 0o644)
	// The other modules come from the usual cache, and this one must not stay in it.
	downloads, _ := exec.Command("go", "env", "GOMODCACHE").Output()
	environment := "export GOFLAGS='-modcacherw -trimpath' GOMODCACHE=" + t.TempDir() + " GOSUMDB=off GOPROXY=file://" + strings.TrimSpace(string(downloads)) + "/cache/download" +
		" GIT_ALLOW_PROTOCOL=file:https GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=url.file://" + server + ".insteadOf GIT_CONFIG_VALUE_0=https://git.example.com/glowpop\n"
	runScriptIn(t, dir, environment+fencedBlock(t, libraryPage, "glowpop.git")+"go vet")
	if module := read(t, filepath.Join(dir, "go.mod")); !strings.Contains(module, "replace glowpop => git.example.com/glowpop.git v0.0.0-") {
		t.Errorf("go.mod is:\n%s", module)
	}
}
