package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/shell"
	"glowpop/internal/store"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/testrig/ramdisk"
)

// fullCard has full tables, every star, 40 days and 1000 assisted deals.
func fullCard() *ramdisk.Folder {
	text, moves := "", strings.Repeat("ab", 70)
	add := func(game, entry, moves string) {
		text += fmt.Sprintf(`{"id":"%013d","order":1798000000,"time":"2026-12-26T10:44:25Z","game":%q,"player":"WWWWWWWWWWWW","entry":%s,"moves":%q}`+"\n", len(text), game, entry, moves)
	}
	for i := range 110 {
		add("bubbles", fmt.Sprintf(`{"score":%d,"size":%d,"deal":999999,"assisted":false}`, 500-i, 10+i%11), moves)
	}
	for i := range 60 {
		add("puzzles", fmt.Sprintf(`{"puzzle":%d,"stars":3}`, i+1), moves[:30])
		add("daily", fmt.Sprintf(`{"day":"%d-01-01","score":700,"since":"%[1]d-01-01"}`, 2030+i%40), moves[:90])
		add("memory", fmt.Sprintf(`{"levels":8,"interval_ms":1200,"in_order":%v}`, i%2 == 0), "")
	}
	assisted := ""
	for i := range 1000 {
		assisted += fmt.Sprintf(",[20,%d]", 900000+i)
	}
	return ramdisk.New(map[string]string{"results-a.jsonl": text,
		"state-a.jsonl": `{"key":"settings.no_animation","value":true}` + "\n" + `{"key":"name","value":"WWWWWWWWWWWW"}` + "\n" + `{"key":"progress.bubbles-assisted","value":[` + assisted[1:] + "]}"})
}

func TestOneLargeGameWearsTheCardLittle(t *testing.T) {
	for _, c := range []struct {
		name          string
		hints, merges bool
	}{{name: "plain"}, {name: "a hint for every move", hints: true}, {name: "the files are combined, and the cache is renewed", merges: true}} {
		card := fullCard()
		card.CopyIn(pilot.StateWith(store.Settings{NoAnimation: true})) // one more small file
		g, moves := playOn(t, card, shell.Config{}), 0
		if c.merges {
			g.Go("settings", "settings")
			for range 15 { // each change makes a file
				g.Tap("volume")
			}
			g.Go("back", "home")
		}
		card.TakeWear()
		filesBefore := len(card.Files())
		g.Deal(20)
		for cell, size := g.Biggest(); size > 0; cell, size = g.Biggest() {
			due := g.App.Now.Add(time.Second)
			if c.hints {
				g.Tap("hint")
				g.Until("a hint", func() bool { return g.State.Hint != nil })
				cell = bubbles.Cell{Row: g.State.Hint[0], Column: g.State.Hint[1]}
			}
			g.Pop(cell)
			moves++
			g.Pause(due.Sub(g.App.Now))
		}
		g.Await("bubbles/over")
		g.App.Close()
		wear := card.TakeWear()
		t.Logf("%s: %d moves, %+v", c.name, moves, wear)
		if wear.Syncs > 40 || wear.Bytes > 200_000 || g.State.Rank != 1 || len(card.Files()) > 7 || c.merges && filesBefore < 16 {
			t.Errorf("that is too much, for rank %d, in %d files", g.State.Rank, len(card.Files()))
		}
	}
}

// Journey saves at every flash and every stop, so that a player gains nothing by switching off.
func TestALongJourneyWearsTheCardLittle(t *testing.T) {
	card := fullCard()
	g := playOn(t, card, shell.Config{})
	card.TakeWear()
	g.Tap("journey")
	for range 14 {
		g.TapStops(g.WatchRoute()...)
	}
	g.App.Close()
	wear := card.TakeWear()
	t.Logf("15 stops: %+v", wear)
	if wear.Syncs > 40 || wear.Bytes > 200_000 {
		t.Error("that is too much")
	}
}
