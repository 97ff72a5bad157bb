// Some vendors' kernels mishandle the prctl with which Go names its mappings.
//go:debug decoratemappings=0

// Command thermostat is a control panel: a sensor, a slider, two buttons and a switch.
package main

import (
	"image"
	"time"

	"glowpop/panel"
)

const coldest, hottest, step = 10.0, 30.0, 0.5 // in ℃

var warm, cool = panel.RGB(0xff9552), panel.RGB(0x5cc8ff)

var app = panel.App{Name: "thermostat", Start: start}

func main() { panel.Main(app) }

type thermostat struct {
	target   *panel.Kept[float64]
	on       *panel.Kept[bool]
	room     float64
	readings int
}

func start(host *panel.Host) panel.Screen {
	t := &thermostat{target: panel.Keep(host, "target", 21.0), on: panel.Keep(host, "on", true), room: readSensor()}
	go func() {
		for range time.Tick(time.Second) {
			room := readSensor()
			// Only the loop may touch the screen's fields, so the reading is posted to it.
			host.Post(func() { t.room, t.readings = room, t.readings+1 })
		}
	}()
	return t
}

// readSensor makes up a value. On a board, read a file such as /sys/bus/w1/devices/28-*/temperature here.
func readSensor() float64 { return 19 + float64(time.Now().Second()/10)/10 }

func (t *thermostat) View(f *panel.Frame) {
	status, colour := "Warm enough", cool
	if !t.on.Get() {
		status, colour = "Off", panel.Faint
	} else if t.room < t.target.Get() {
		status, colour = "Heating", warm
	}
	parts := f.Along(f.Inset(f.Area, panel.Wide), panel.Wide, panel.Share, 2*panel.Share)
	t.viewRoom(f, parts[0], status, colour)
	t.viewTarget(f, parts[1], colour)
}

func (t *thermostat) viewRoom(f *panel.Frame, r image.Rectangle, status string, colour panel.Colour) {
	parts := f.Rows(r, panel.Margin, panel.Share, panel.IconButtonWidth)
	f.Card(parts[0])
	icon := panel.Giant
	if f.Portrait {
		icon = 0
	}
	rows := f.Rows(f.Inset(parts[0], panel.Tight), panel.Tight, icon, f.LineHeight(panel.Body), f.LineHeight(panel.Huge), f.LineHeight(panel.Medium))
	f.Icon("icon-home", f.Square(rows[0], icon), colour)
	f.Title(rows[1], "Room", panel.Style{Colour: panel.Quiet})
	f.Text(rows[2], f.Format("%.1f℃", t.room), panel.Style{Size: panel.Huge})
	f.Text(rows[3], status, panel.Style{Size: panel.Medium, Colour: colour})
	f.Switch(parts[1], panel.Switch{ID: panel.Named("power"), Label: "Heater", On: t.on.Get()})
}

func (t *thermostat) viewTarget(f *panel.Frame, r image.Rectangle, colour panel.Colour) {
	f.Card(r)
	rows := f.Rows(f.Inset(r, panel.Wide), panel.Margin, f.LineHeight(panel.Body), panel.Share, panel.ButtonHeight, panel.Giant)
	f.Text(rows[0], "Target", panel.Style{Colour: panel.Quiet})
	f.Text(rows[1], f.Format("%.1f℃", t.target.Get()), panel.Style{Size: panel.Giant * 3 / 2})
	f.Slider(rows[2], panel.Slider{ID: panel.Named("target"), Value: t.target.Get(), Min: coldest, Max: hottest, Step: step, OnChange: t.target.Set, Colour: colour})
	buttons := f.Grid(rows[3], panel.Margin, 2, 1)
	f.Button(buttons[0], panel.Button{ID: panel.Named("cooler"), Label: "− Cooler", Size: panel.Medium, Traits: panel.Repeatable})
	f.Button(buttons[1], panel.Button{ID: panel.Named("warmer"), Label: "+ Warmer", Size: panel.Medium, Traits: panel.Repeatable})
}

func (t *thermostat) Tap(zone panel.ID) {
	switch zone.Name {
	case "cooler":
		t.target.Set(max(t.target.Get()-step, coldest))
	case "warmer":
		t.target.Set(min(t.target.Get()+step, hottest))
	case "power":
		t.on.Set(!t.on.Get())
	}
}

// Trace is only for scripts and tests.
func (t *thermostat) Trace(state *panel.TraceState) string {
	state.Float("target", t.target.Get())
	state.Bool("on", t.on.Get())
	state.Int("readings", t.readings)
	return "thermostat"
}
