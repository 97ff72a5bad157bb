//go:build linux

package e2e

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"glowpop/internal/testrig/pilot"
)

type simulator struct {
	*pilot.Process
	url string
}

func startSim(t *testing.T, program string, args ...string) simulator {
	return serveSim(t, exec.Command(program, append(args, "-data", t.TempDir(), "-seed", "1", "-trace", "-")...))
}

// serveSim uses any free port by default, so that no page of another test reconnects to it.
func serveSim(t *testing.T, command *exec.Cmd) simulator {
	command.Args = slices.Insert(command.Args, 1, "-no-open", "-listen", "127.0.0.1:0")
	process, err := pilot.Start(command)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { process.Stop(os.Kill) })
	url, err := process.Next(true)
	if err != nil {
		_, stderr := process.Stop(os.Kill)
		t.Fatal(stderr)
	}
	return simulator{process, strings.TrimSpace(string(url))}
}

// get returns the body, or else the status.
func get(t *testing.T, url string, header map[string]string) string {
	request, _ := http.NewRequest("GET", url, nil)
	for name, value := range header {
		request.Header.Set(name, value)
	}
	request.Host = header["Host"]
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return response.Status
	}
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func TestTheSimulatorServesOnlyItsOwnPage(t *testing.T) {
	program := build(t, "", "cmd/glowpop-sim")
	url := startSim(t, program).url
	for _, c := range []struct{ name, value, want string }{
		{"Origin", strings.TrimSuffix(url, "/"), "101"},
		{"Origin", "http://other.example", "403"},
		{"Origin", "http://127.0.0.1:1", "403"},
		{"Origin", "null", "403"},
		{"Host", "rebound.example", "403"},
		{"Host", "localhost.rebound.example:80", "403"},
	} {
		got := get(t, url+"ws", map[string]string{c.name: c.value, "Connection": "Upgrade", "Upgrade": "websocket",
			"Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA=="})
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%s %s: got %s", c.name, c.value, got)
		}
	}
	for _, args := range []string{"-listen :0", "-listen 0.0.0.0:0", "-board none", "-uinput", "-touch x", "-fb x -touch y", "-fb x -touch y -uinput"} {
		_, stderr, status := finish(exec.CommandContext(t.Context(), program, strings.Fields(args)...))
		if status != 2 || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%s: status %d and %q", args, status, stderr)
		}
	}
}

// open loads the page, and waits until it is connected.
func (b *browser) open(url string) {
	do(b, chromedp.Navigate(url))
	b.await(`document.querySelector("p").textContent.includes("800x480")`)
	b.findCanvas()
}

func TestBothGamesInChromium(t *testing.T) {
	ctx := startChromium(t)
	for _, board := range []string{"gec6818", "pi"} {
		sim := startSim(t, build(t, "", "cmd/glowpop-sim"), "-board", board)
		b := &browser{Trace: sim.Trace, t: t, ctx: ctx, touch: board == "pi"}
		b.open(sim.url)
		p := &pilot.Pilot{Rig: b, T: t}
		p.Home()
		// A page that joins an idle game gets the whole picture.
		do(b, chromedp.Navigate(sim.url))
		b.await(`document.querySelector("canvas").getContext("2d").getImageData(799, 479, 1, 1).data[3] == 255`)
		if board == "gec6818" {
			p.PlayMemory(b.see)
		} else {
			p.Type("ArrowDown ArrowRight Enter ShiftLeft+KeyQ Digit7")
			b.typeText("KeyQ", "a") // as on a French keyboard
			b.typeText("Digit2", "é")
			p.Type("Enter")
			p.Until("the typed name", func() bool { return p.State.Name == "Q7aé" })
			p.Go("back", "home")
		}
		p.PlayBubbles(b.see)
		p.Tap("quit")
		b.await(`document.body.className == "ended"`)
	}
}

func TestClosingOrLeavingThePageInMidPressTapsNothing(t *testing.T) {
	ctx := startChromium(t)
	for _, board := range []string{"gec6818", "pi"} {
		sim := startSim(t, build(t, "", "cmd/glowpop-sim"), "-board", board)
		tab, closeTab := chromedp.NewContext(ctx)
		b := &browser{Trace: sim.Trace, t: t, ctx: tab}
		b.open(sim.url)
		p := &pilot.Pilot{Rig: b, T: t}
		p.Home()
		p.Go("memory", "memory/menu")
		p.Toggle(1)
		p.Put(0, p.Centre("vertex/11"))
		closeTab()
		b.ctx = ctx
		b.open(sim.url)
		p.Toggle(2)
		p.Put(0, p.Centre("vertex/12"))
		do(b, chromedp.Navigate("about:blank"))
		p.Lift(0)
		b.open(sim.url)
		p.Toggle(3)
		if !slices.Equal(p.State.Lit, []int{1, 2, 3}) {
			t.Errorf("%s: %v are lit", board, p.State.Lit)
		}
	}
}

func TestTheExampleThemeInChromium(t *testing.T) {
	ctx := startChromium(t)
	sim := startSim(t, build(t, "", "cmd/glowpop-sim"), "-theme", filepath.Join(root, "assets/themes/daylight"))
	b := &browser{Trace: sim.Trace, t: t, ctx: ctx}
	b.open(sim.url)
	p := &pilot.Pilot{Rig: b, T: t}
	p.Home()
	p.PlayDaylight(b.see)
}

func TestTheSimulatorWaitsForItsPageAndIsFoundAgain(t *testing.T) {
	b := &browser{t: t, ctx: startChromium(t)}
	program := build(t, "", "cmd/glowpop-sim")
	sim := startSim(t, program)
	b.Trace = sim.Trace
	p := &pilot.Pilot{Rig: b, T: t}
	p.Until("the first picture", func() bool { return p.Screen != "" })
	time.Sleep(4 * time.Second) // which is longer than the welcome
	p.CatchUp()
	if p.Screen != "welcome" {
		t.Errorf("before any page has connected, the game is at %s", p.Screen)
	}
	b.resize(1800, 1000, 1)
	b.open(sim.url)
	p.Await("home")
	if text := do(b, chromedp.Evaluate[string](`document.body.innerText`)); b.box.Scale < 1.7 || !strings.Contains(text, "Glowpop simulator") || !strings.Contains(text, "Esc") {
		t.Errorf("the picture is enlarged %.2f times, and the page says %q", b.box.Scale, text)
	}
	b.await(`!document.querySelector("button").hidden`)
	b.clickMute()

	sim.Stop(os.Interrupt)
	b.await(`document.body.className == "ended"`)
	b.Trace = startSim(t, program, "-board", "portrait", "-listen", strings.Trim(sim.url, "htp:/")).Trace
	p.Line = pilot.Line{}
	p.Await("home")
	b.await(`document.querySelector("canvas").width == 480 && document.querySelector("button").ariaPressed == "true"`)
}
