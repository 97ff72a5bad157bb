package app_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"glowpop/internal/app"
	"glowpop/internal/audio"
	"glowpop/internal/launch"
	"glowpop/internal/locale"
	"glowpop/internal/records"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/ui"
	"glowpop/panel"
)

// Tally is a whole game. Three taps end it, and each adds one point or ten.
const (
	savedTally  shell.Saved[[]int]      = "tally"
	tallyScores shell.Table[tallyScore] = "tally"
)

type tallyScore struct{ Points int }

func (s tallyScore) Beats(other tallyScore) bool { return s.Points > other.Points }
func (s tallyScore) Class() int                  { return 0 }
func (s tallyScore) RankingScore() int           { return s.Points }

func tally(files fs.FS) *shell.Game {
	game := apptest.PlugIn("tally", func(host *shell.Host) {
		taps, _ := savedTally.Get(host)
		host.Show(&tallyScreen{host, taps})
	})
	game.Files, game.Parts = files, []shell.Part{savedTally, tallyScores}
	game.Rankings = func(data shell.Data, words *locale.Words) []shell.Ranking {
		ranking := shell.Ranking{Title: words.Say("tally")}
		for _, e := range tallyScores.Get(data) {
			ranking.Rows = append(ranking.Rows, shell.Row{Name: e.Player, Score: words.Number(e.Entry.Points)})
		}
		return []shell.Ranking{ranking}
	}
	return game
}

type tallyScreen struct {
	host *shell.Host
	taps []int
}

func (s *tallyScreen) points() (sum int) {
	for _, n := range s.taps {
		sum += n
	}
	return sum
}

func (s *tallyScreen) View(f *panel.Frame) {
	r := ui.Page(f, f.Say("tally"))
	f.Picture("tally-dot", image.Rect(0, 0, 10, 10))
	for i, n := range []int{1, 10} {
		f.Button(f.Grid(r, 0, 2, 1)[i], panel.Button{ID: panel.Named("add", n), Label: f.Number(n)})
	}
}

func (s *tallyScreen) Tap(zone panel.ID) {
	s.taps = append(s.taps, zone.A)
	s.host.PlayFile("tally-tick")
	if len(s.taps) < 3 {
		savedTally.Set(s.host, s.taps)
		return
	}
	result := tallyScores.Finish(s.host, savedTally, tallyScore{s.points()})
	s.host.ShowResult(result, s.host.Home)
}

func (s *tallyScreen) Trace(state *panel.TraceState) string {
	state.Int("score", s.points())
	state.Text("text", s.host.Words().Say("tally"))
	return "tally"
}

// onDisk starts some games on a real data folder, and returns a function that switches them off.
func onDisk(t *testing.T, dir string, games []*shell.Game) (g *apptest.Game, switchOff func()) {
	kept, err := store.Open(records.Disk(dir), app.Parts(games), func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	g = apptest.Start(t, shell.Config{Store: kept}, apptest.WithGames(games...))
	return g, func() {
		g.App.Close()
		kept.Close()
	}
}

func TestAGameThatPlugsInGetsATileResumesAndHasATopTen(t *testing.T) {
	dir, games := t.TempDir(), append(apptest.BuiltInGames(0), tally(folder("tally-dot.png", redPNG(), "tally-tick.wav", winWAV(t))))
	g, switchOff := onDisk(t, dir, games)
	g.Go("tally", "tally")
	g.Tap("add/10")
	switchOff()

	// A program that lacks the game keeps its data.
	g, switchOff = onDisk(t, dir, apptest.BuiltInGames(0))
	g.Deal(10)
	g.Finish()
	switchOff()

	g, switchOff = onDisk(t, dir, games)
	defer switchOff()
	g.Go("tally", "tally")
	if g.State.Score != 10 {
		t.Fatalf("it resumed with %d", g.State.Score)
	}
	g.Tap("add/1")
	for round := range 11 {
		g.Go("add/1", "scores")
		if want := (round + 1) % 11; g.State.Game != "tally" || g.State.Place != want || g.State.Entries != min(round+1, 10) {
			t.Fatalf("game %d gave %+v", round, g.State)
		}
		g.Go("again", "home")
		g.Go("tally", "tally")
		g.Tap("add/1")
		g.Tap("add/1")
	}
}

func redPNG() string {
	picture := image.NewRGBA(image.Rect(0, 0, 1, 1))
	picture.Set(0, 0, color.RGBA{255, 0, 0, 255})
	var file bytes.Buffer
	png.Encode(&file, picture)
	return file.String()
}

// winWAV returns a WAV file, which the program's own recorder has written.
func winWAV(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "win.wav")
	recorder, err := audio.NewRecorder(path, func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	recorder.SetVolume(100)
	recorder.Play(audio.Win)
	recorder.Close()
	file, _ := os.ReadFile(path)
	return string(file)
}

func folder(namesAndContents ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndContents); i += 2 {
		files[namesAndContents[i]] = &fstest.MapFile{Data: []byte(namesAndContents[i+1])}
	}
	return files
}

func TestAGameBringsItsOwnStringsSpritesAndSounds(t *testing.T) {
	files := folder("strings.tsv", "\ufeff\r\nKey\tEN\r\n\r\ntally\tCount \r\n", "tally-dot.PNG", redPNG(), "tally-tick.wav", winWAV(t))
	sounds := &apptest.Heard{}
	g := apptest.Start(t, shell.Config{Config: launch.Config{Sound: sounds}}, apptest.WithGames(tally(files)))
	g.Go("tally", "tally")
	g.Tap("add/1")
	if corner := g.Picture().RGBAAt(5, 5); corner != (color.RGBA{255, 0, 0, 255}) || g.State.Text != "Count" {
		t.Errorf("the sprite is %v, and the string is %q", corner, g.State.Text)
	}
	if len(*sounds) != 1 || len((*sounds)[0].Samples(8000, 100)) < 8000 {
		t.Errorf("played %v", *sounds)
	}
}

func TestABadFileInAGamesFolderIsNamedWithItsCure(t *testing.T) {
	for want, files := range map[string]fstest.MapFS{
		`the game "tally": a.png: .* save it again as a PNG`:      folder("a.png", "GIF89a"),
		`lamp-on.png: .* used already`:                            folder("lamp-on.png", redPNG()),
		`a.wav: .* used already`:                                  folder("a.WAV", winWAV(t), "a.wav", winWAV(t)),
		`a.wav: .* 16-bit PCM`:                                    folder("a.wav", "ID3"),
		`a.mp3: .* convert it`:                                    folder("a.mp3", "ID3"),
		`art/a.png: .* used already`:                              folder("a.png", redPNG(), "art/a.png", redPNG()),
		`strings.tsv: line 1: no line has the headings .*\(key\)`: folder("strings.tsv", "tally\tTally\n"),
		`strings.tsv: line 2: .* put a tab and not spaces`:        folder("strings.tsv", "key\ten\ntally Tally\n"),
		`strings.tsv: line 2: the key "quit" is used`:             folder("strings.tsv", "key\ten\nquit\tStop\n"),
	} {
		_, err := app.LoadTheme([]*shell.Game{tally(files)})
		if err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTwoGamesCannotHaveOneID(t *testing.T) {
	_, err := app.LoadTheme([]*shell.Game{tally(nil), tally(nil)})
	if err == nil || !strings.Contains(err.Error(), `two games have the ID "tally"`) {
		t.Errorf("got %v", err)
	}
}

func TestTwoGamesCannotSaveUnderOneKey(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, `"memory" and "copy" both save games.memory`) {
			t.Errorf("recovered %s", cause)
		}
	}()
	app.Parts(append(apptest.BuiltInGames(0), &shell.Game{ID: "copy", Parts: []shell.Part{shell.Saved[int]("memory")}}))
}
