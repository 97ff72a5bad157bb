package codec

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line can still choose another
	m.Run()
}

// card is a driver's controls, and the values that Open must give them.
type card struct {
	controls []Control
	opened   map[string]int
}

func readCards(t *testing.T) map[string]card {
	paths, _ := filepath.Glob("testdata/*.tsv")
	if len(paths) < 7 {
		t.Fatalf("only %v", paths)
	}
	cards := map[string]card{}
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		c := card{opened: map[string]int{}}
		for line := range strings.Lines(string(text)) {
			cells := strings.Split(strings.TrimSpace(line)+"\t", "\t")
			if line[0] == '#' || cells[0] == "name" {
				continue
			}
			c.controls = append(c.controls, controlOf(cells))
			if cells[4] != "" {
				c.opened[cells[0]] = number(cells[4])
			}
		}
		cards[strings.TrimSuffix(filepath.Base(path), ".tsv")] = c
	}
	return cards
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func controlOf(cells []string) Control {
	c := Control{Name: cells[0], Kind: Volume, Most: number(cells[1]), Values: []int{number(cells[3]), number(cells[3])}}
	if cells[1] == "switch" {
		c.Kind, c.Most = Switch, 1
	} else if c.Most == 0 {
		c.Kind, c.Items = Choice, strings.Split(cells[1], "|")
		c.Most = len(c.Items) - 1
	}
	c.Scale = scaleOf(cells[2])
	return c
}

// scaleOf reads "LEAST STEP [mute]", "LEAST to MOST", or several of "FIRST..LAST: LEAST STEP" with semicolons between them.
func scaleOf(text string) []int32 {
	words := strings.Fields(text)
	switch {
	case len(words) == 0:
		return nil
	case strings.Contains(text, ":"):
		scale := []int32{3, 0}
		for part := range strings.SplitSeq(text, "; ") {
			values, steps, _ := strings.Cut(part, ":")
			first, last, _ := strings.Cut(values, "..")
			scale = append(append(scale, int32(number(first)), int32(number(last))), scaleOf(steps)...)
		}
		return scale
	case words[1] == "to":
		return []int32{4, 8, int32(number(words[0])), int32(number(words[2]))}
	}
	return []int32{1, 8, int32(number(words[0])), int32(number(words[1]) | (len(words)-2)<<16)}
}

func with(controls []Control, values map[string]int) []Control {
	controls = slices.Clone(controls)
	for i, c := range controls {
		if value, ok := values[c.Name]; ok {
			controls[i] = Change{c, value}.After()
		}
	}
	return controls
}

func valuesOf(changes []Change) map[string]int {
	values := map[string]int{}
	for _, c := range changes {
		values[c.Name] = c.Value
	}
	return values
}

func TestEachDriversMixerIsOpenedFromBoot(t *testing.T) {
	for name, c := range readCards(t) {
		changes := Open(c.controls)
		if diff := cmp.Diff(c.opened, valuesOf(changes)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
		if firstSwitch := slices.IndexFunc(changes, func(c Change) bool { return c.Kind == Switch }); firstSwitch >= 0 && slices.ContainsFunc(changes[firstSwitch:], func(c Change) bool { return c.Kind != Switch }) {
			t.Errorf("%s: a switch goes on before a level is set", name)
		}
	}
}

func TestAnyStateEndsAudibleAndNoInputIsTouched(t *testing.T) {
	inputs := strings.Fields("mic capture adc bypass input lin2 li2 aux fm cd phone video beep sidetone boost aif2 mono")
	for name, c := range readCards(t) {
		rapid.Check(t, func(t *rapid.T) {
			values := map[string]int{}
			for _, control := range c.controls {
				values[control.Name] = rapid.SampledFrom([]int{0, 0, 1, control.Most}).Draw(t, control.Name)
			}
			controls := with(c.controls, values)
			changes := Open(controls)
			for _, change := range changes {
				lower := strings.ReplaceAll(strings.ToLower(change.Name), "headphone", "")
				isLineIn := strings.HasPrefix(lower, "line ") && !strings.HasPrefix(lower, "line out") && name != "alc5623" && name != "tlv320aic3x"
				if isLineIn || slices.ContainsFunc(inputs, func(input string) bool { return strings.Contains(lower, input) }) {
					t.Errorf("%s: %q is changed", name, change.Name)
				}
			}
			if again := Open(with(controls, valuesOf(changes))); again != nil {
				t.Errorf("%s is still silent: %v", name, valuesOf(again))
			}
		})
	}
}

// Each setting is what the driver's routes need for one output. Without any one of its controls, nothing is heard.
func TestAMixerThatSomeoneHasSetIsLeftAlone(t *testing.T) {
	cards := readCards(t)
	for _, c := range []struct {
		card string
		set  map[string]int
	}{
		{"ac97", map[string]int{"Master Playback Switch": 1, "Master Playback Volume": 31, "PCM Playback Switch": 1, "PCM Playback Volume": 5}},
		{"ac97", map[string]int{"Headphone Playback Switch": 1, "Headphone Playback Volume": 1, "PCM Playback Switch": 1, "PCM Playback Volume": 23}},
		{"rt5616", map[string]int{"Stereo DAC MIXL DAC L1 Switch": 1, "LOUT MIX DAC L1 Switch": 1, "OUT Channel Switch": 1, "OUT Playback Switch": 1}},
		{"rt5651", map[string]int{"Stereo DAC MIXL DAC L1 Switch": 1, "OUT MIXL DAC L1 Switch": 1, "HPO MIX HPVOL Switch": 1, "HPO L Playback Switch": 1}},
		{"rk817-vendor", map[string]int{"Playback Path": 4}},
		{"tlv320aic3x", map[string]int{"PCM Playback Volume": 100}},
		{"wm8960", map[string]int{"Left Output Mixer PCM Playback Switch": 1, "Speaker Playback Volume": 127}},
		{"sgtl5000", map[string]int{"Lineout Playback Switch": 1}},
		{"es8328", map[string]int{"PCM Volume": 180, "Output 2 Playback Volume": 30, "Right Mixer Playback Switch": 1}},
		{"alc5623", map[string]int{"PCM Playback Volume": 20, "Speaker Mix DAC2SPK Playback Switch": 1, "SpeakerOut Mux": 2, "Line Playback Switch": 1, "Line Playback Volume": 9}},
		{"sun4i-codec", map[string]int{"Power Amplifier Volume": 60, "Power Amplifier Mute Switch": 1, "Power Amplifier DAC Playback Switch": 1}},
		{"sun4i-codec", map[string]int{"Power Amplifier Volume": 60, "Power Amplifier Mute Switch": 1, "Power Amplifier Mixer Playback Switch": 1, "Left Mixer Left DAC Playback Switch": 1}},
		{"sun4i-codec-h3", map[string]int{"DAC Playback Volume": 63, "DAC Playback Switch": 1, "Line Out Playback Volume": 31, "Line Out Playback Switch": 1}},
		{"sun8i-codec", map[string]int{"AIF1 DA0 Playback Volume": 160, "DAC Playback Volume": 160, "AIF1 Slot 0 Digital DAC Playback Switch": 1, "Headphone Playback Switch": 1, "Headphone Playback Volume": 50}},
	} {
		boot := cards[c.card].controls
		set := with(boot, c.set)
		if changes := Open(set); changes != nil {
			t.Errorf("%s with %v: changed %v", c.card, c.set, valuesOf(changes))
		}
		for name := range c.set {
			if Open(with(set, map[string]int{name: 0})) == nil {
				t.Errorf("%s: it is not noticed that %q is off", c.card, name)
			}
		}
	}
}

func TestOtherCards(t *testing.T) {
	const rt5640 = "DAC1 Playback Volume,175,-6562 37,175;HP Playback Volume,39,-4650 150,31;OUT MIXL DAC L1 Switch,switch,,1;HPO MIX DAC1 Switch,switch,,0"
	for name, c := range map[string]struct {
		controls string
		want     map[string]int
	}{
		"no controls":                          {"", map[string]int{}},
		"USB, muted":                           {"PCM Playback Switch,switch,,0;PCM Playback Volume,50,-5000 100,50;Mic Playback Switch,switch,,0", map[string]int{"PCM Playback Switch": 1, "PCM Playback Volume": 30}},
		"USB, with no decibels":                {"Speaker Playback Volume,100,,0", map[string]int{"Speaker Playback Volume": 75}},
		"far too quiet":                        {"Digital Playback Volume,207,-10350 50 mute,20", map[string]int{"Digital Playback Volume": 167}},
		"only an amplifier":                    {"Speaker Switch,switch,,0", map[string]int{"Speaker Switch": 1}},
		"a line input selected":                {"Headphone Mux,DAC|LINE_IN,,1", map[string]int{"Headphone Mux": 0}},
		"rt5640, from boot":                    {rt5640 + ";HPO MIX HPVOL Switch,switch,,0", map[string]int{"DAC1 Playback Volume": 124, "HPO MIX DAC1 Switch": 1}},
		"rt5640, set through its mix":          {rt5640 + ";HPO MIX HPVOL Switch,switch,,1", map[string]int{}},
		"wm8962, set":                          {"Headphone Volume,127,-12100 100 mute,121;Headphone Mixer Switch,switch,,0;HPOUTL PGA,DAC|Mixer,,0", map[string]int{}},
		"wm8904, with only a line output":      {"Headphone Volume,63,-5700 100,0;Line Output Volume,63,-5700 100,57", map[string]int{}},
		"tlv320aic3x, with only a line output": {"HP Playback Switch,switch,,0;Line Playback Switch,switch,,1;Line DAC Playback Volume,118,,71", map[string]int{}},
		"tlv320aic31xx":                        {"Output Left From Left DAC,switch,,0;Output Left From MIC1LP,switch,,0;Speaker Driver Playback Switch,switch,,1", map[string]int{"Output Left From Left DAC": 1}},
		"routed, but two volumes are far down": {"Playback Volume,255,-12750 50,207;Headphone Playback Volume,127,-12100 100,97;Speaker Playback Volume,127,-12100 100,0",
			map[string]int{"Playback Volume": 255}},
		"two volumes are a little down": {"Playback Volume,255,-12750 50,213;Headphone Playback Volume,127,-12100 100,100", map[string]int{}},
		"a shared volume with no decibels": {"PCM Playback Volume,100,,100;Headphone Playback Volume,64,-6400 100,24;Headphone Playback Switch,switch,,0;Speaker Playback Switch,switch,,0",
			map[string]int{"Headphone Playback Switch": 1, "Speaker Playback Switch": 1}},
		"a shared Master": {"Master Playback Volume,64,-6400 100,0;Speaker Playback Volume,64,-6400 100,0;Headphone Playback Volume,64,-6400 100,64",
			map[string]int{"Master Playback Volume": 44, "Speaker Playback Volume": 64}},
	} {
		var controls []Control
		for _, text := range strings.FieldsFunc(c.controls, func(r rune) bool { return r == ';' }) {
			controls = append(controls, controlOf(strings.Split(text, ",")))
		}
		if diff := cmp.Diff(c.want, valuesOf(Open(controls))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

// The true scale of the rt5616's DAC has steps of 0.375 dB, and its driver says 3.75.
func TestTheWholePathComesOutModerate(t *testing.T) {
	cards := readCards(t)
	for name, volumes := range map[string][]string{
		"rt5616":      {"DAC1 Playback Volume"},
		"rt5640":      {"DAC1 Playback Volume"},
		"tlv320aic3x": {"PCM Playback Volume", "HP DAC Playback Volume"},
		"es8316":      {"DAC Playback Volume", "Headphone Playback Volume"},
		"wm8960":      {"Playback Volume", "Speaker Playback Volume"},
	} {
		controls, sum := cards[name].controls, 0
		for _, c := range with(controls, valuesOf(Open(controls))) {
			if name == "rt5616" {
				c.Scale = scaleOf("-6562 to 0")
			}
			if slices.Contains(volumes, c.Name) {
				sum += c.loudest()
			}
		}
		if sum < -2500 || sum > -1900 {
			t.Errorf("%s plays at %d hundredths of a decibel", name, sum)
		}
	}
}

func TestWhatIsNotUnderstoodIsNamed(t *testing.T) {
	doubted := map[string]string{"alc5623": "HPL Mix, HPR Mix", "es8316": "DAC Source Mux, Left Headphone Mux, Right Headphone Mux", "cs42l51": "PCM channel mixer, DAC Mux"}
	cards := readCards(t)
	for name, c := range cards {
		if got := strings.Join(Doubts(c.controls), ", "); got != doubted[name] {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if got := Doubts(with(cards["rt5616"].controls, map[string]int{"DAC MIXL INF1 Switch": 0})); !slices.Equal(got, []string{"DAC MIXL"}) {
		t.Errorf("with the DAC's own source off: got %q", got)
	}
}

func TestEachKindOfScale(t *testing.T) {
	for name, c := range map[string]struct {
		scale []int32
		want  [3]int // of the values 10, 20 and 30, which are the least, the middle and the greatest
	}{
		"steps":             {[]int32{1, 8, -3000, 150 | 1<<16}, [3]int{mute, -1500, 0}},
		"in a container":    {[]int32{0, 16, 1, 8, -3000, 150}, [3]int{-3000, -1500, 0}},
		"least to greatest": {[]int32{4, 8, -4000, 400}, [3]int{-4000, -1800, 400}},
		"the least mutes":   {[]int32{5, 8, -4000, 400}, [3]int{mute, -1800, 400}},
		"linear":            {[]int32{2, 8, mute, 0}, [3]int{mute, -602, 0}},
		"two ranges":        {[]int32{3, 48, 10, 11, 1, 8, mute, 1 << 16, 12, 30, 1, 8, -2700, 150}, [3]int{mute, -1500, 0}},
	} {
		var got [3]int
		for i := range got {
			got[i], _ = Control{Least: 10, Most: 30, Scale: c.scale}.level(10 + 10*i)
		}
		if got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
