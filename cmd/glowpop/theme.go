package main

import (
	"image"

	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/photo"
	"glowpop/internal/platform"
	"glowpop/internal/theme"
)

func writeTheme(args []string) error {
	flags := cli.NewFlags("glowpop theme", `Usage: glowpop theme FOLDER
       glowpop theme -shrink WxH FOLDER NEW-FOLDER

The first form writes the built-in sprites, board, colours and strings, to edit and use with -theme.
Files that are there are kept, and any may be deleted.

The second form copies a theme, with its pictures made small enough for a board with little memory.`)
	var screen image.Point
	flags.SizeFlag("shrink", &screen, "copy the theme, and shrink its pictures for a screen of `WxH`")
	folders, err := flags.Parse(args, 1, 2)
	if err != nil {
		return err
	}
	shrinking := screen != image.Point{}
	if shrinking != (len(folders) == 2) {
		return cli.Usage("name one folder, or two with -shrink, as in glowpop theme -shrink 800x480 mine mine-small")
	}
	builtIn, err := app.LoadTheme(app.RealGames())
	if err != nil {
		return err
	}
	if shrinking {
		loader := theme.Loader{Theme: builtIn, Screen: screen, FreeMemory: photo.FreeMemory, Warn: program.Warn}
		return platform.WithCure(loader.CopyShrunk(folders[0], folders[1]))
	}
	return platform.WithCure(theme.Write(folders[0], builtIn))
}
