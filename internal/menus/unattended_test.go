package menus_test

import (
	"fmt"
	"hash/crc32"
	"image"
	"slices"
	"testing"
	"time"

	"glowpop/internal/input"
	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/panel"
)

func TestTheMemoryGamesPlayThemselvesInSilenceAndSaveNothing(t *testing.T) {
	for _, id := range []string{"memory", "journey"} {
		sounds := &apptest.Heard{}
		g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{Config: launch.Config{Unattended: time.Second, Sound: sounds}}, apptest.WithGames(slices.Delete(apptest.BuiltInGames(0), 1, 2)...))
		g.Until("the demo", func() bool { return g.Screen == "attract" && g.State.Game == id })
		began, saves := g.MS, g.Card().Writes()
		g.Pause(3 * time.Second)
		first := g.Picture()
		g.Pause(time.Second)
		moved := !apptest.Difference(first, g.Picture()).Empty()
		g.Until("the next demo", func() bool { return g.State.Game != id })
		if length := g.MS - began; length < 15_000 || length > 25_000 || !moved || len(*sounds) > 0 || g.Card().Writes() > saves {
			t.Errorf("%s played for %d ms, moving %v, with sounds %v and %d saves", id, length, moved, *sounds, g.Card().Writes()-saves)
		}
	}
}

func unattended(t *testing.T, c shell.Config) *apptest.Game {
	c.Unattended = apptest.VisitTime
	return apptest.Start(t, c)
}

func TestAVisitorIsAskedAndThenForgottenButTheScoresStay(t *testing.T) {
	g := unattended(t, shell.Config{Store: pilot.Open(apptest.FullTables())})
	g.Go("bubbles", "name")
	g.TapKeys("me")
	g.Go("next", "bubbles/setup")
	g.Tap("size/14")
	g.Go("start", "bubbles/play")
	g.Go("back", "home")
	g.Tap("language")
	g.Pause(time.Second)
	g.Go("bubbles", "bubbles/play")
	left := g.MS - apptest.TapChangeMS
	g.Await("still-there")
	if g.MS-left != 60_000 {
		t.Errorf("it asked after %d ms", g.MS-left)
	}
	g.Go("next", "bubbles/play")

	g.Await("still-there")
	asked := g.MS
	g.Await("attract")
	state := g.Files()
	if g.MS-asked != 10_000 || state.Look().Current().Name != "" || pilot.GamesIn(state) > 0 || len(g.Stored().Scores.Bubbles) != 10 {
		t.Errorf("after %d ms, it keeps %+v", g.MS-asked, state)
	}
	g.Go("next", "home")
	g.Go("bubbles", "name")
	offered := g.State.Text
	g.Go("next", "bubbles/setup")
	if offered != "Player" || g.State.Size != 10 || state.Settings() != (store.Settings{}) {
		t.Errorf("the next visitor is %q, at size %d, with %+v", offered, g.State.Size, state.Settings())
	}
}

func TestTheGamesPlayThemselvesInTurnInSilenceUntilTheScreenSleeps(t *testing.T) {
	speaker := &fakeSpeaker{}
	g := unattended(t, shell.Config{Config: launch.Config{Sound: speaker, Overrides: launch.Overrides{Sleep: new(5 * time.Minute)}}})
	g.Await("attract")
	speaker.played = nil
	state, began := fmt.Sprint(g.Files()), g.MS
	shown, pictures := map[string]bool{}, map[uint32]bool{}
	for g.Screen == "attract" && g.MS-began < 600_000 {
		shown[g.State.Game], pictures[crc32.ChecksumIEEE(g.Picture().Pix)] = true, true
		g.Pause(3 * time.Second)
		g.CatchUp()
	}
	if len(shown) != len(apptest.BuiltInGames(0)) || len(pictures) < 30 || len(speaker.played) > 0 || fmt.Sprint(g.Files()) != state {
		t.Errorf("it showed %v in %d pictures, with the sounds %v, and saved %v", shown, len(pictures), speaker.played, g.Files())
	}
	if g.Screen != "asleep" || !g.App.Deadline.IsZero() {
		t.Fatalf("the screen is %s, until %v", g.Screen, g.App.Deadline)
	}
	g.Go("next", "home")
}

func TestAVisitorIsForgottenOnADarkScreenToo(t *testing.T) {
	g := unattended(t, shell.Config{Config: launch.Config{Overrides: launch.Overrides{Sleep: new(10 * time.Second)}}})
	g.Deal(10)
	g.Pause(time.Hour)
	g.CatchUp()
	if g.Screen != "asleep" || pilot.GamesIn(g.Files()) > 0 {
		t.Errorf("the screen is %s, with %v saved", g.Screen, g.Files().SavedGames())
	}
	g.Go("next", "home")
}

func TestAVisitorsCalibrationLastsOnlyForTheVisit(t *testing.T) {
	g := unattended(t, shell.Config{})
	g.Hold(image.Pt(5, 5), 5*time.Second)
	g.Lift(0)
	mirror := func(p image.Point) image.Point { return image.Pt(799-p.X, p.Y) }
	g.Calibrate(mirror)
	g.TapAt(mirror(g.Centre("confirm")))
	g.Await("home")
	g.TapAt(mirror(g.Centre("scores")))
	g.Await("scores")
	g.Await("attract")
	g.Go("next", "home")
	g.Go("scores", "scores")
	if g.Files()["pointercal"] != "" {
		t.Errorf("%q is saved", g.Files()["pointercal"])
	}
}

func TestAVisitStillEndsIfThePowerKeyInterruptsTheQuestion(t *testing.T) {
	g := unattended(t, shell.Config{})
	g.Deal(10)
	g.Await("still-there")
	g.App.Send(input.Power)
	g.Pause(time.Hour)
	g.CatchUp()
	g.Go("next", "home")
	if pilot.GamesIn(g.Files()) > 0 {
		t.Errorf("%v is still saved", g.Files().SavedGames())
	}
}

func TestAVisitThatEndsInADialogLeavesNeitherItNorItsLanguage(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Unattended: 4 * time.Second}})
	g.Tap("language")
	g.Go("bubbles", "name")
	g.Await("still-there")
	asked := g.MS
	g.Await("attract")
	waited := g.MS - asked
	g.Go("next", "home")
	if waited != 4000 || g.State.Language != "en" {
		t.Errorf("it waited for %d ms, and the language is %s", waited, g.State.Language)
	}
}

type busyDemo struct{ endlessDemo }

func (busyDemo) View(f *panel.Frame, _ image.Rectangle) { f.Busy = true }

func TestNoDemoKeepsTheDisplayAwake(t *testing.T) {
	game := extraGames(1, nil)[0]
	game.NewDemo = func(*shell.Host) shell.Demo { return busyDemo{} }
	g := apptest.Start(t, shell.Config{Config: launch.Config{Unattended: time.Minute, Overrides: launch.Overrides{Sleep: new(5 * time.Minute)}}}, apptest.WithGames(game))
	g.Pause(6 * time.Minute)
	g.CatchUp()
	if g.Screen != "asleep" {
		t.Errorf("the screen is %s", g.Screen)
	}
}
