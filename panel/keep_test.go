package panel_test

import (
	"fmt"
	"math"
	"math/big"
	"reflect"
	"strings"
	"testing"
	"time"

	"glowpop/panel"
	"glowpop/panel/paneltest"
)

func TestAKeptValueThatCannotBeUsedGivesAWarningAndIsNotLost(t *testing.T) {
	w, starts := &watcher{TB: t}, 0
	var number float64
	var text string
	run := paneltest.Start(w, panel.App{Name: "keep", Start: func(host *panel.Host) panel.Screen {
		starts++
		if starts == 2 {
			text = panel.Keep(host, "value", "initial").Get()
			return screen{}
		}
		kept := panel.Keep(host, "value", 1.0)
		number = kept.Get()
		kept.Set(2.5)
		kept.Set(math.NaN())
		return screen{}
	}}, paneltest.Options{})
	run.Restart()
	run.Restart()
	if number != 2.5 || text != "initial" || !strings.Contains(w.errors, "is not changed") || !strings.Contains(w.errors, "does not suit its type") {
		t.Errorf("got %v and %q, with %s", number, text, w.errors)
	}
}

func TestAFieldThatWouldNotBeKeptIsRefused(t *testing.T) {
	type alarm struct {
		At   time.Time
		loud bool
	}
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "its field loud would be lost") {
			t.Errorf("recovered %s", cause)
		}
	}()
	panel.Keep(new(panel.Host), "alarms", []alarm{{loud: true}})
}

func TestAKeptValueIsTheSameAfterARestartOrAnUpgrade(t *testing.T) {
	type limits struct{ Low, High int }
	type newer struct {
		Name   string `json:",omitempty"`
		Rooms  map[string]int
		Limits limits
		Added  int
	}
	w, starts := &watcher{TB: t}, 0
	var got []any
	run := paneltest.Start(w, panel.App{Name: "keep", Start: func(host *panel.Host) panel.Screen {
		alarms, text := panel.Keep(host, "alarms", []int{7, 8}), panel.Keep(host, "text", "")
		got = []any{alarms.Get(), text.Get(), panel.Keep(host, "struct", newer{"default", map[string]int{"hall": 1}, limits{1, 9}, 30}).Get()}
		if starts++; starts == 1 {
			alarms.Set(nil)
			text.Set("short")
			text.Set(strings.Repeat("long", 1<<18))
			panel.Keep[any](host, "struct", nil).Set(map[string]any{"Rooms": map[string]int{"attic": 2}, "Limits": map[string]int{"Low": 0}})
		}
		return screen{}
	}}, paneltest.Options{})
	run.Restart()
	want := []any{[]int(nil), "short", newer{"", map[string]int{"attic": 2}, limits{0, 9}, 30}}
	if !reflect.DeepEqual(got, want) || strings.Count(w.errors, "\n") != 1 || !strings.Contains(w.errors, "512 KiB") {
		t.Errorf("got %v, with %s", got, w.errors)
	}
}

func TestAValueWhoseMethodsNeedAPointerIsKept(t *testing.T) {
	type meter struct{ Total, Added big.Int }
	var got meter
	run := paneltest.Start(t, panel.App{Name: "keep", Start: func(host *panel.Host) panel.Screen {
		got = panel.Keep(host, "meter", meter{Added: *big.NewInt(3)}).Get()
		panel.Keep(host, "meter", struct{ Total big.Int }{}).Set(struct{ Total big.Int }{*big.NewInt(5)})
		return screen{}
	}}, paneltest.Options{})
	run.Restart()
	if got.Total.Int64() != 5 || got.Added.Int64() != 3 {
		t.Errorf("got %v and %v, want 5 and 3", &got.Total, &got.Added)
	}
}

func TestAFieldThatChangesItsTypeDoesNotResetTheOthers(t *testing.T) {
	type timer struct {
		Minutes string
		Presets []int
	}
	w := &watcher{TB: t}
	var got timer
	paneltest.Start(w, panel.App{Name: "keep", Start: func(host *panel.Host) panel.Screen {
		panel.Keep[any](host, "timer", nil).Set(map[string]any{"Minutes": 2.5, "Presets": []int{3, 7}})
		got = panel.Keep(host, "timer", timer{"five", []int{1}}).Get()
		return screen{}
	}}, paneltest.Options{})
	if !reflect.DeepEqual(got, timer{"five", []int{3, 7}}) || !strings.Contains(w.errors, "does not suit its type") {
		t.Errorf("got %v, with %s", got, w.errors)
	}
}
