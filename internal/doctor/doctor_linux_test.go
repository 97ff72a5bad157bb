package doctor

import (
	"strings"
	"testing"
	"testing/fstest"

	"glowpop/internal/audio/codec"
	"glowpop/internal/input"
	"glowpop/touch"
)

func TestAMixerIsOKOnlyIfItIsUnderstood(t *testing.T) {
	type controls = []codec.Control
	choice := func(name, items string) codec.Control {
		return codec.Control{Number: 4, Name: name, Kind: codec.Choice, Items: strings.Fields(items), Values: []int{0}}
	}
	button := func(name string, value int) codec.Control {
		return codec.Control{Name: name, Kind: codec.Switch, Most: 1, Values: []int{value}}
	}
	for _, c := range []struct {
		controls controls
		verdict  Verdict
		text     string
	}{
		{nil, OK, "no controls"},
		{controls{button("PCM Playback Switch", 1)}, OK, "is not muted"},
		{controls{choice("Playback Path", "OFF RCV SPK HP SPK_HP")}, OK, `sets "Playback Path"`},
		{controls{choice("Playback Mux", "HP SPK")}, Note, "is at HP, and whether the speaker is wired there is not known; if it is silent, run: amixer -c 2 cset numid=4 1"},
		{controls{button("Master Switch", 1), button("HP Left Amp Switch", 0)}, Note, `does not understand "HP Left Amp Switch"`}, // cs42l52
		{controls{button("RX1 MIX1 INP1", 0)}, Note, "not known"},
		{controls{button("Speaker Switch", 1), button("DAC1L Mixer AIF1.1 Switch", 0)}, Note, `not known, because the game does not understand "DAC1L Mixer"`},
	} {
		if got := judgeMixer(c.controls, 2, false); got.Verdict != c.verdict || !strings.Contains(got.Text, c.text) {
			t.Errorf("%v: got %v", c.controls, got)
		}
	}
}

// The properties are those that the kernel's rotary_encoder.c reads.
func TestAKnobThatStopsAtItsEndsGetsACure(t *testing.T) {
	const node = "sys/class/input/event3/device/device/of_node/"
	knob := input.Device{Path: "/dev/input/event3", Info: touch.Info{Name: "rotary@4", Axes: map[uint16]touch.Axis{0: {Max: 24}}}}
	for file, want := range map[string]Verdict{node + "rotary-encoder,rollover": OK, node + "rotary-encoder,steps": Problem, "no/device/tree": Note} {
		var got Finding
		e := examiner{root: fstest.MapFS{file: {}}, found: func(f Finding) { got = f }}
		e.positionKnob(knob)
		if got.Verdict != want || strings.Contains(got.Text, "relative_axis=1") == (want == OK) {
			t.Errorf("with %s: got %v", file, got)
		}
	}
}
