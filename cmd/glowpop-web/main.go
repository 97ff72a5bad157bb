//go:build js

// Command glowpop-web is the game as WebAssembly. deploy/web puts it in one HTML file.
package main

import (
	"embed"
	"io/fs"
	"testing/fstest"

	"glowpop/engine/bubbles"
	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/launch"
	"glowpop/internal/launch/web"
	"glowpop/internal/locale"
	"glowpop/internal/menus"
	"glowpop/internal/rules/notation"
	"glowpop/internal/store"
)

const program cli.Program = "glowpop"

//go:embed strings.tsv
var pageStrings embed.FS

func main() {
	game := app.NewFlags()
	game.Files, game.ThemeFiles = pageStrings, themeFiles()
	var badDeal error
	if text, given := web.Option("deal"); given {
		game.Contest, badDeal = notation.ParseDeal(text)
		game.OpenContest = badDeal == nil
	}
	program.Exit(game.Run(web.Machine{Title: "Glowpop"}, func(c app.Config) launch.Loop {
		c.InPlaceOfQuit = &menus.Action{Zone: "download", Label: "page.download", Icon: "icon-chart", Tap: func(words *locale.Words) { download(c.Store, words) }}
		loop := app.Start(c)
		if badDeal != nil {
			web.Say(loop.Words().Say("page.bad-deal", bubbles.MinSize, bubbles.MaxSize, bubbles.MaxDeal))
		}
		return loop
	}))
}

// themeFiles returns the files that deploy/web -theme has put in the page. There may be none.
func themeFiles() fs.FS {
	files := fstest.MapFS{}
	for name, data := range web.Files() {
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

func download(kept *store.Store, words *locale.Words) {
	name, text := kept.Export()
	if text == nil {
		web.Say(words.Say("page.no-results"))
		return
	}
	web.Download(name, text)
}
