package input

import (
	"fmt"
	"os"
	"runtime"
	"testing"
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
