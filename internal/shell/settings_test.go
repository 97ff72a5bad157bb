package shell

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/store"
	"glowpop/internal/ui"
)

func stateWith(settings store.Settings) (state State) {
	state.SetSettings(settings)
	return state
}

func TestAFlagOverridesItsSettingUntilThatSettingChanges(t *testing.T) {
	k := &saver{state: stateWith(store.Settings{Volume: new(25), SleepMinutes: 5})}
	s := newSettings(Config{Language: "zh", Rotation: 90, Volume: new(0), Sleep: new(30 * time.Second)}, k)
	want := Settings{Language: "zh", Rotation: 90, Animation: true, SleepAfter: 30 * time.Second, Look: ui.Night}
	if got := s.get(); got != want {
		t.Fatalf("got %+v", got)
	}
	want.Animation, want.SleepAfter, want.SleepBlack = false, time.Minute, true
	s.set(want)
	saved := store.Settings{Volume: new(25), SleepMinutes: 1, NoAnimation: true, SleepBlack: true}
	if diff := cmp.Diff(saved, k.state.Settings()); diff != "" || s.get() != want || !k.stateWriter.wanted {
		t.Errorf("got %+v: %s", s.get(), diff)
	}
}

func TestAVisitorsLanguageIsNotSaved(t *testing.T) {
	k := &saver{}
	s := newSettings(Config{Language: "en", Unattended: time.Minute}, k)
	next := s.get()
	next.Language = "zh"
	s.set(next)
	if s.get() != next || k.state.Settings() != (store.Settings{}) || k.stateWriter.wanted {
		t.Errorf("got %+v, and saved %+v", s.get(), k.state.Settings())
	}
}

func TestTheRuleForNames(t *testing.T) {
	for name, want := range map[Name]bool{"A": true, "twelve_long-": true, "王小明2": true, "José": true, "": false, "thirteen_long": false, "a b": false, "a?": false} {
		if name.IsValid() != want {
			t.Errorf("%q is valid: %v", name, !want)
		}
	}
}

func TestRecentPlayersAreValidAndDifferent(t *testing.T) {
	var state State
	state.Set("name", "A")
	state.Set("players", []Name{"not valid", "B", "c", "D"})
	p := newPlayers(&saver{state: state}, nil)
	p.Choose("C")
	p.Choose("E")
	if got := p.Recent(); !slices.Equal(got, []Name{"E", "C", "A", "B", "D"}) || p.name != "E" {
		t.Errorf("got %v", got)
	}
}
