package menus_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"glowpop/internal/launch"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
)

func TestTheNameKeyboard(t *testing.T) {
	g := apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateOf(`"name":"Kept"`))})
	g.Go("bubbles", "name")
	if g.State.Text != "Kept" {
		t.Errorf("offered %q", g.State.Text)
	}
	for _, zone := range strings.Fields("erase erase erase erase next key/a key/b shift key/c key/- key/_ key/9 key/x erase") {
		g.Tap("%s", zone)
	}
	g.Go("next", "bubbles/setup")
	g.Go("back", "home")
	g.Go("bubbles", "bubbles/setup")
	if name := g.Files().Look().Current().Name; name != "AbC-_9" {
		t.Errorf("saved %s", name)
	}
}

// pick turns the pages of candidates until it can tap a character.
func pick(g *apptest.Game, character string) {
	g.T.Helper()
	for range 20 {
		if i := slices.Index(g.State.Candidates, character); i >= 0 {
			g.Tap("candidate/%d", i)
			return
		}
		g.Tap("page/next")
		g.CatchUp()
	}
	g.T.Fatalf("%s is not offered", character)
}

func TestAChineseNameIsTypedByTouchAndRanked(t *testing.T) {
	g := apptest.Start(t, shell.Config{Config: launch.Config{Languages: []string{"zh"}}})
	g.Go("bubbles", "name")
	if g.State.Text != "玩家" {
		t.Errorf("the default name is %q", g.State.Text)
	}
	g.Tap("pinyin")
	g.TapKeys("lvq") // no syllable goes on with q
	pick(g, "吕")
	g.TapKeys("yi")
	g.Tap("next") // which waits for the syllable
	pick(g, "怡")
	g.Tap("pinyin")
	g.TapKeys("2")
	g.Go("next", "bubbles/setup")
	g.Go("start", "bubbles/play")
	g.Finish()
	if got := g.Stored().Scores.Bubbles[0].Name; got != "吕怡2" {
		t.Errorf("the entry is %q", got)
	}
}

func TestAChineseNameIsTypedByKeyboard(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("bubbles", "name")
	g.Steer("pinyin")
	g.Type("KeyN KeyV Space KeyM KeyA KeyX Backspace Escape KeyL KeyI Period")
	g.CatchUp()
	want := "女" + g.State.Candidates[1]
	g.Type("Digit2 KeyD KeyA KeyS KeyA KeyN Enter Enter Enter")
	g.Pause(pilot.DoubleTapTime) // the third Enter was a stray one
	g.Type("Enter")
	g.Await("bubbles/setup")
	if g.State.Name != want+"大三" {
		t.Errorf("the name is %q, want %q", g.State.Name, want+"大三")
	}
}

func TestAWholeNameIsTypedAtOnceAndItsSurnameComesFirst(t *testing.T) {
	for letters, name := range map[string]string{"lina": "李娜", "lining": "李宁", "wuzhe": "吴喆"} {
		g := apptest.Start(t, shell.Config{})
		g.Go("bubbles", "name")
		g.Steer("pinyin")
		for _, letter := range strings.ToUpper(letters) {
			g.Type("Key" + string(letter))
		}
		g.Type("Space")
		g.CatchUp()
		given := string([]rune(name)[1:])
		for pages := 0; !slices.Contains(g.State.Candidates, given) && pages < 5; pages++ {
			g.Type("Period")
			g.CatchUp()
		}
		g.Type(apptest.Digits(1 + slices.Index(g.State.Candidates, given)))
		g.CatchUp()
		if g.State.Text != name {
			t.Errorf("%s gave %q", letters, g.State.Text)
		}
	}
}

func TestTheLastFewPlayersAreOfferedAtATap(t *testing.T) {
	g := apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateOf(`"name":"小明","players":["not a name"]`))})
	g.Go("bubbles", "name")
	for _, name := range []string{"a", "b", "a", "c"} {
		g.TapKeys(name)
		g.Go("next", "bubbles/setup")
		g.Go("name", "name")
	}
	g.Tap("player/3")
	g.Go("next", "bubbles/setup")
	g = apptest.Start(t, shell.Config{Store: pilot.Open(g.Files())})
	g.Go("player", "players")
	if g.State.Player != "小明" || !slices.Equal(g.State.Players, []string{"小明", "C", "A", "B"}) {
		t.Errorf("the player is %q, of %q", g.State.Player, g.State.Players)
	}
}

func TestAKnownNameSaysSoAndEraseTakesOneCharacterOfIt(t *testing.T) {
	g := apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateOf(`"name":"Bo","players":["Anna","Ann"]`))})
	g.Go("bubbles", "name")
	for _, step := range []struct {
		zone, text string
		known      bool
	}{{"erase", "B", false}, {"player/1", "Anna", true}, {"erase", "Ann", true}, {"erase", "An", false}, {"key/n", "Ann", true}} {
		g.Tap("%s", step.zone)
		g.CatchUp()
		says := slices.ContainsFunc(g.App.Drawn(), func(d launch.Drawn) bool { return d.Text == "Hello again!" })
		if g.State.Text != step.text || g.State.Known != step.known || says != step.known {
			t.Errorf("%s gave %q, which is known: %v and %v", step.zone, g.State.Text, g.State.Known, says)
		}
	}
	g.Go("next", "bubbles/setup")
	if players := g.Store.Recent(); g.State.Name != "Ann" || len(players) != 3 {
		t.Errorf("%s is playing, among %v", g.State.Name, players)
	}
}

func TestBackFromARecordsNameSaysWhoseItStays(t *testing.T) {
	g := apptest.Start(t, shell.Config{Store: pilot.Open(pilot.StateOf(`"name":"Earlier"`))})
	g.Go("memory", "memory/menu")
	g.Tap("start")
	g.Answer(g.Watch()...)
	g.Answer(pilot.Unasked(g.Watch()))
	g.Go("next", "name")
	said := g.State.KeptAs
	g.TapKeys("new")
	g.Go("back", "scores")
	if kept := g.Stored().Scores.Memory[0].Name; said != "Earlier" || kept != said {
		t.Errorf("it said %q, and kept %q", said, kept)
	}
}

func TestDealZeroIsRefusedWithAWord(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("bubbles", "name")
	g.Go("next", "bubbles/setup")
	g.Go("deal", "bubbles/deal")
	g.TapKeys("000")
	g.Tap("next")
	g.Until("the refusal", func() bool { return g.State.Refused })
	g.TapKeys("007")
	g.Go("next", "bubbles/setup")
	if g.State.Deal != 7 {
		t.Errorf("the deal is %d", g.State.Deal)
	}
}

// On a panel that chatters, lifts wait for a moment, so two of them can end in one step.
func TestLiftingFromPinyinAndACandidateTogetherTapsOnlyPinyin(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	for range 2 {
		g.Put(0, image.Pt(2, 2))
		g.Lift(0)
		g.Pause(25 * time.Millisecond)
	}
	g.Pause(time.Second)
	g.Go("bubbles", "name")
	for _, zone := range []string{"pinyin", "key/z"} {
		g.Tap("%s", zone)
		g.Pause(time.Second)
		g.CatchUp()
	}
	g.Put(0, g.Centre("pinyin"))
	g.Put(1, g.Centre("candidate/0"))
	g.Lift(0)
	g.Lift(1)
	g.Pause(time.Second)
	g.CatchUp()
	if len(g.State.Candidates) > 0 || g.State.Text != "" {
		t.Errorf("got %+v", g.State)
	}
}

func TestANameStartsWithACapitalAgainOnceItIsErased(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("bubbles", "name")
	g.TapKeys("a")
	g.Tap("erase")
	g.TapKeys("bo")
	if g.State.Text != "Bo" {
		t.Errorf("got %q", g.State.Text)
	}
}

func TestAnEmptyNumberMeansARandomDeal(t *testing.T) {
	g := apptest.Start(t, shell.Config{})
	g.Go("bubbles", "name")
	g.Go("next", "bubbles/setup")
	for _, c := range []struct {
		keys string
		deal int
	}{{"Digit7 Enter", 7}, {"Backspace Enter", 0}} {
		g.Go("deal", "bubbles/deal")
		g.Type(c.keys)
		g.Await("bubbles/setup")
		if g.State.Deal != c.deal {
			t.Errorf("%s chose deal %d", c.keys, g.State.Deal)
		}
	}
}
