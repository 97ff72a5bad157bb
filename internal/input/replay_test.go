package input

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"glowpop/internal/input/evcode"
	"glowpop/touch"
)

func TestOnlyAScriptsTouchesWithNoTimeAreUntimed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it names a pipe by /dev/fd")
	}
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	fmt.Fprint(w, "A: 35 0 9\nA: 36 0 9\nE: 0 3 35 1\nE: 0 3 36 1\nE: 0 0 0 0\nE: 9 0 0 0\n")
	w.Close()
	var untimed []bool
	err = Replay(t.Context(), fmt.Sprint("/dev/fd/", r.Fd()), nil, func(e Event) { untimed = append(untimed, e.(Touch).Untimed) })
	if err != nil || fmt.Sprint(untimed) != "[true false]" {
		t.Errorf("got %v, %v", untimed, err)
	}
}

func TestAScriptWithNoTimesLosesNoPress(t *testing.T) {
	text := "N: pad\nB: 01 00 00 00 10 00 00 00 00 00 00 00 00 80 10\n" // Enter, Up and Down
	for _, code := range []int{evcode.KeyUp, evcode.BtnDpadUp} {
		text += strings.Repeat(fmt.Sprintf("E: 0 1 %x 1\nE: 0 0 0 0\nE: 0 1 %[1]x 0\nE: 0 0 0 0\n", code), 3)
	}
	recording, err := touch.NewRecording(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	presses := 0
	_ = Pump(&live{Recording: recording, ctx: t.Context()}, 0, func(Event) { presses++ }) // it ends with io.EOF
	if presses != 6 {
		t.Errorf("got %d presses of 6", presses)
	}
}
