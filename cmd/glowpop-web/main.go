//go:build js

// Command glowpop-web is the game as WebAssembly. It is the same app as on a board, with a browser's
// canvas, fingers, keys, sound and storage as its devices. deploy/web puts it in one HTML file.
package main

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"syscall/js"
	"time"

	"glowpop/engine/bubbles"
	"glowpop/internal/app"
	"glowpop/internal/input"
	"glowpop/internal/locale"
	"glowpop/internal/menus"
	"glowpop/internal/store"
)

// browser is the object of that name in browser.js.
var browser = js.Global().Get("browser")

//go:embed strings.tsv
var pageStrings string

func main() {
	if err := run(); err != nil {
		warn(err)
		os.Exit(1)
	}
}

// warn writes to the browser's console.
func warn(err error) { fmt.Fprintln(os.Stderr, "glowpop:", err) }

func run() (err error) {
	link := readLink()
	games := app.Games(app.Options{HintTime: app.HintTime, Contest: link.deal, OpenContest: link.deal != bubbles.Deal{}})
	c := app.Config{Games: games, NoPanel: true}
	c.Assets, err = app.LoadAssets(games)
	if err != nil {
		return err
	}
	if err := addPageStrings(c.Theme.Strings); err != nil {
		return err
	}
	kept, err := store.Open(storage{}, app.Parts(games), warn)
	if err != nil {
		return err
	}
	c.Store, c.Warn = kept, warn
	c.Random = rand.New(rand.NewPCG(rand.Uint64(), 0))
	c.InPlaceOfQuit = &menus.Action{Zone: "download", Label: "page.download", Icon: "icon-chart", Tap: func(words *locale.Words) { download(kept, words) }}

	c.Language = c.Theme.Strings.Choose(browserLanguages()...)
	if link.hasBadDeal {
		words := c.Theme.Strings.Words(c.Theme.Strings.Choose(kept.Settings().Language, c.Language))
		browser.Call("say", words.Say("page.bad-deal", bubbles.MinSize, bubbles.MaxSize, bubbles.MaxDeal))
	}
	if link.trace {
		c.Trace = os.Stdout
	}

	ctx, events := context.Background(), make(chan input.Event, 256)
	c.Framebuffer, c.Sound, c.Pause = attach(ctx, events), newSpeaker(), pause
	return app.New(c, time.Now()).Run(ctx, events)
}

// addPageStrings also replaces the notice about a card, which a browser does not have.
func addPageStrings(catalog *locale.Catalog) error {
	if err := catalog.Add(pageStrings); err != nil {
		return err
	}
	for _, language := range catalog.Languages() {
		catalog.Set(language, "not-kept", catalog.Text(language, "page.not-kept"))
	}
	return nil
}

func browserLanguages() []string {
	return strings.Split(js.Global().Get("navigator").Get("languages").Call("join").String(), ",")
}

func download(kept *store.Store, words *locale.Words) {
	name, text := kept.Export()
	if text == nil {
		browser.Call("say", words.Say("page.no-results"))
		return
	}
	browser.Call("download", name, bytesToJS(text))
}
