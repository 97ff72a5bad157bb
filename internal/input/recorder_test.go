package input

import (
	"image"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/input/evcode"
	"glowpop/internal/sim/fake"
	"glowpop/touch"
	"glowpop/touch/ev"
)

// stateful is a script whose axes have values from before it was opened.
type stateful struct {
	*script
	state []touch.Event
}

func (s stateful) State() []touch.Event { return s.state }

func contactsOf(source touch.Source, recorder *Recorder) (contacts []string) {
	reader := Reader{Recorder: recorder, Send: func(e Event) {
		if t, ok := e.(Touch); ok {
			contacts = append(contacts, t.Phase.String()+t.At.String())
		}
	}}
	_ = reader.Pump(source) // it ends with io.EOF
	return contacts
}

func TestARecordingReplaysAsTheDeviceDidAndHasNoKeys(t *testing.T) {
	typeB := fake.Model{Raw: image.Rect(0, 0, 800, 480), Slots: 2}
	abs := func(code uint16, value int32) touch.Event { return touch.Event{Type: ev.Abs, Code: code, Value: value} }
	state := []touch.Event{abs(ev.AbsMTSlot, 0), abs(ev.AbsMTTrackingID, -1), abs(ev.AbsMTX, 70), abs(ev.AbsMTY, 90), abs(ev.AbsX, 70), abs(ev.AbsY, 90)}
	for name, tap := range map[string][]touch.Event{
		"type B":                    {abs(ev.AbsMTTrackingID, 1), {}, abs(ev.AbsMTTrackingID, -1), {}},
		"it only claims to be that": fake.Click(ev.BtnTouch),
	} {
		s := &script{info: fake.NewTouchscreen(typeB, screen).Info(), now: 5000 * ms}
		s.write(tap...)
		s.write(fake.Click(evcode.KeyZ)...)
		var recorder Recorder
		recorder.record(&script{}, Device{Info: touch.Info{Name: "a silent one"}})
		live := contactsOf(stateful{s, state}, &recorder)
		text := recorder.Evemu(strings.ToUpper)
		replay, err := touch.NewRecording(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		want := []string{"down(70,90)", "up(70,90)"}
		if diff := cmp.Diff([][]string{want, want}, [][]string{live, contactsOf(replay, nil)}); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
		if strings.Contains(text, "0001 002c") || !strings.HasPrefix(text, "N: GLOWPOP") || strings.Contains(text, "E: 5.") {
			t.Errorf("%s: the text is\n%s", name, text)
		}
	}
}
