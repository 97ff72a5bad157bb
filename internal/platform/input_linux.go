package platform

import (
	"os"
	"strings"

	"glowpop/internal/input"
)

// startInput starts reading the input devices. A guest shares the machine with a desktop.
func (d *Devices) startInput(choice TouchChoice, guest bool, recorder *input.Recorder) {
	d.hub = input.Hub{Send: d.send, Warn: d.warn, Recorder: recorder, Want: func(device input.Device) input.Use { return use(device, choice, guest) }}
	if choice.Text != "" {
		d.hub.Others = 1
		go func() {
			if err := input.Replay(d.ctx, choice.Text, recorder, d.send); err != nil {
				d.end(failure{WithCure(err)})
			}
		}()
	}
	d.hub.Start()
}

// use decides what a device is read for. Beside a desktop, only the simulator's controls are the game's.
func use(device input.Device, choice TouchChoice, guest bool) input.Use {
	simulated := strings.HasPrefix(device.Name, "Glowpop")
	u := input.Use{Touches: choice.Wants(device), Controls: device.HasControls() && (!guest || simulated)}
	// What the player does must not also reach a shell, a demo or a desktop behind the game.
	played := u.Touches || u.Controls && device.HasPlayersControls() && !servesPowerKey(device)
	u.Grab = played && (!guest || simulated)
	return u
}

// servesPowerKey reports whether a board's own buttons include a power key that something else
// handles, and which a grab would take away.
func servesPowerKey(device input.Device) bool {
	return device.HasPowerKey() && !device.HasLetters() && !device.IsRemote() && input.PowerKeyHandler(os.DirFS("/"), device.Path) != ""
}

func (d *Devices) send(e input.Event) {
	if key, ok := e.(input.Key); ok {
		if n, ok := key.Terminal(); ok {
			if d.console != nil && !d.keepTerminal {
				_ = d.console.Switch(n) // there may be no such terminal
			}
			return
		}
	}
	select {
	case d.events <- e:
	case <-d.ctx.Done():
	}
}
