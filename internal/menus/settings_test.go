package menus_test

import (
	"image"
	"slices"
	"testing"

	"glowpop/internal/audio"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestBrightnessIsASettingOnlyWhereItDoesSomething(t *testing.T) {
	light := &apptest.Backlight{Levels: 7}
	g := apptest.Start(t, shell.Config{Config: launch.Config{Backlight: light}})
	g.Go("settings", "settings")
	untouched := light.Percent
	g.Tap("brightness")
	if untouched != 0 || light.Percent != 60 || g.Files().Settings().Brightness != 60 {
		t.Errorf("the light went from %d to %d, with %+v saved", untouched, light.Percent, g.Files().Settings())
	}
	for flag, want := range map[int]int{0: 60, 15: 15} {
		light = &apptest.Backlight{Levels: 255}
		apptest.Start(t, shell.Config{Config: launch.Config{Backlight: light, Overrides: launch.Overrides{Brightness: flag}}, Store: pilot.Open(g.Files())})
		if light.Percent != want {
			t.Errorf("with -brightness %d, it starts at %d", flag, light.Percent)
		}
	}
	for _, light := range []launch.Backlight{nil, &apptest.Backlight{Levels: 1}} {
		g = apptest.Start(t, shell.Config{Config: launch.Config{Backlight: light}})
		g.Go("settings", "settings")
		if _, offered := g.Zones["brightness"]; offered {
			t.Errorf("brightness is offered for %v", light)
		}
	}
}

type fakeSpeaker struct {
	played []audio.Sound
	volume int
}

func (s *fakeSpeaker) Play(sound audio.Sound) { s.played = append(s.played, sound) }

func (s *fakeSpeaker) SetVolume(percent int) { s.volume = percent }

func TestEachTapMakesOneSoundAndTheVolumeIsASetting(t *testing.T) {
	speaker := &fakeSpeaker{}
	g := apptest.Start(t, shell.Config{Config: launch.Config{Sound: speaker, Overrides: launch.Overrides{Volume: new(90)}}})
	g.Go("memory", "memory/menu")
	g.Toggle(7)
	if want := []audio.Sound{audio.Button, audio.Button, audio.Lamp(7)}; !slices.Equal(speaker.played, want) || speaker.volume != 90 {
		t.Errorf("played %v at %d", speaker.played, speaker.volume)
	}
	g.Go("back", "home")
	g.Go("settings", "settings")
	for _, want := range []int{100, 0, 25} {
		g.Tap("volume")
		if speaker.volume != want || *g.Files().Settings().Volume != want {
			t.Errorf("the volume is %d, want %d", speaker.volume, want)
		}
	}
}

func TestSettingsTakeEffectAndAreSaved(t *testing.T) {
	g := apptest.Start(t, shell.Config{Store: pilot.Open(apptest.FullTables())})
	g.Go("settings", "settings")
	for _, zone := range []string{"language", "rotation", "animation", "sleep"} {
		before := g.Picture()
		g.Tap("%s", zone)
		g.CatchUp()
		if apptest.Difference(before, g.Picture()).Empty() {
			t.Errorf("%s changed nothing on the screen", zone)
		}
	}
	if s := g.Files().Settings(); s.Language != "zh" || *s.Rotation != 90 || !s.NoAnimation || s.SleepMinutes != 1 {
		t.Errorf("saved %+v", s)
	}
	for answer, want := range []int{10, 0} {
		g.Go("clear", "question")
		g.Go([]string{"next", "yes"}[answer], "settings")
		if scores := g.Stored().Scores; len(scores.Bubbles) != want || len(scores.Memory) != want {
			t.Errorf("answer %d left %+v", answer, scores)
		}
	}
	g.Go("back", "home")
	g.Deal(10)
	g.PopBiggest()
	if g.App.Frame.Busy {
		t.Error("a pop was animated")
	}
}

func TestTheSwitchesGoBothWays(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("settings", "settings")
	for _, want := range []bool{true, false} {
		g.Tap("sleep-black")
		g.Tap("animation")
		if saved := g.Files().Settings(); saved.SleepBlack != want || saved.NoAnimation != want {
			t.Errorf("saved %+v, want %v", saved, want)
		}
	}
}

func TestRotationStaysUnderTheFinger(t *testing.T) {
	for _, size := range []string{"800x480", "320x240", "320x320", "240x1280"} {
		g := apptest.StartOn(t, size+":rgb565", apptest.ExactPanel, shell.Config{})
		g.Home()
		g.Go("settings", "settings")
		zone := g.Zones["rotation"]
		offCentre := g.Centre("rotation").Add(image.Pt(1, 1).Mul(min(zone[2], zone[3]) * 2 / 5))
		for _, want := range []int{90, 180, 270, 0} {
			g.TapAt(offCentre)
			if got := *g.Files().Settings().Rotation; got != want {
				t.Fatalf("at %s, the rotation is %d, want %d", size, got, want)
			}
		}
	}
}

func TestASoundCardIsChosenByEarWhereThereAreSeveral(t *testing.T) {
	cards, heard := &apptest.SoundCards{IDs: []string{"Jack"}}, &apptest.Heard{}
	g := apptest.Start(t, shell.Config{Config: launch.Config{SoundCards: cards, Sound: heard}})
	g.Go("settings", "settings")
	if _, offered := g.Zones["sound-card"]; offered || cards.Wakes != 2 {
		t.Errorf("with one card, the choice is offered: %v; two taps woke it %d times", offered, cards.Wakes)
	}
	g.Go("back", "home")
	cards.IDs = []string{"Jack", "vc4hdmi0", "MAX98357A"}
	g.Go("settings", "settings")
	for _, want := range []string{"vc4hdmi0", "MAX98357A", "Jack", "vc4hdmi0"} {
		*heard = nil
		g.Tap("sound-card")
		g.Until(want, func() bool { return g.State.SoundCard == want })
		if cards.Preferred != want || !heard.EndsWith(shell.TuneSound) {
			t.Errorf("%s shows, %s is preferred, and %v was played", want, cards.Preferred, heard)
		}
	}
	g.App.Close()
	cards.Preferred = ""
	apptest.Start(t, shell.Config{Config: launch.Config{SoundCards: cards}, Store: pilot.Open(g.Files())})
	if cards.Preferred != "vc4hdmi0" {
		t.Errorf("after a restart, %q is preferred", cards.Preferred)
	}
}

func TestTheMarginIsASettingWhereTheScreenMayBeATelevision(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Overrides: launch.Overrides{Margin: new(4)}}})
	g.Go("settings", "settings")
	icon := image.Pt(g.Zones["margin"][0]+20, g.Centre("margin").Y)
	for _, want := range []int{5, 7, 10, 0, 3} {
		g.TapAt(icon)
		g.Until("the next margin", func() bool { return g.State.Margin == want })
		if left := g.Zones["back"][0]; g.Files().Settings().Margin != want || left < 8*want || left > 8*want+20 {
			t.Errorf("with %d%%, Back is at x = %d, and %+v is saved", want, left, g.Files().Settings())
		}
	}
	g.App.Close()
	for _, light := range []launch.Backlight{nil, &apptest.Backlight{Levels: 7}} {
		again := apptest.Start(t, shell.Config{Config: launch.Config{Backlight: light}, Store: pilot.Open(g.Files())})
		again.Go("settings", "settings")
		if _, offered := again.Zones["margin"]; offered != (light == nil) || offered != (again.State.Margin == 3) {
			t.Errorf("with the backlight %v, the margin is %d, and it is offered: %v", light, again.State.Margin, offered)
		}
	}
}
