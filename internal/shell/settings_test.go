package shell

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/records"
	"glowpop/internal/store"
	"glowpop/internal/testrig/ramdisk"
	"glowpop/internal/ui"
)

func storeWith(settings store.Settings) *store.Store {
	s, _ := store.Open(ramdisk.New(nil), store.Parts{}, nil)
	s.SetSettings(settings)
	s.Flush()
	return s
}

func newSettings(c Config) *settings {
	c.Theme = ui.BuiltInTheme()
	s := &settings{config: c}
	s.refresh()
	return s
}

func TestAFlagOverridesItsSettingUntilThatSettingChanges(t *testing.T) {
	kept := storeWith(store.Settings{Volume: new(25), SleepMinutes: 5, Language: "de", Rotation: new(180)})
	s := newSettings(Config{Store: kept, Config: launch.Config{Overrides: launch.Overrides{Language: "zh", Rotation: new(90), Volume: new(0), Sleep: new(30 * time.Second)}}})
	want := Settings{launch.Settings{Language: "zh", Rotation: 90, SleepAfter: 30 * time.Second, Look: look.Night}, true}
	if got := s.get(); got != want {
		t.Fatalf("got %+v", got)
	}
	want.Animation, want.SleepAfter, want.SleepBlack = false, time.Minute, true
	s.set(want)
	s.refresh()
	saved := store.Settings{Volume: new(25), SleepMinutes: 1, NoAnimation: true, SleepBlack: true, Language: "de", Rotation: new(180)}
	if diff := cmp.Diff(saved, kept.Settings()); diff != "" || s.get() != want || kept.Flush() != records.NeedsSave {
		t.Errorf("got %+v: %s", s.get(), diff)
	}
}

func TestAVisitorsLanguageIsNotSaved(t *testing.T) {
	kept := storeWith(store.Settings{})
	s := newSettings(Config{Store: kept, Config: launch.Config{Unattended: time.Minute}})
	next := s.get()
	next.Language = "zh"
	s.set(next)
	if s.get() != next || kept.Settings() != (store.Settings{}) || kept.Flush() != records.NeedsNothing {
		t.Errorf("got %+v, and saved %+v", s.get(), kept.Settings())
	}
}
