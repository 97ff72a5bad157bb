//go:build linux

package main

import (
	"glowpop/assets"
	"glowpop/internal/app"
	"glowpop/internal/cli"
	"glowpop/internal/platform"
	"glowpop/internal/theme"
)

func writeTheme(args []string) error {
	flags := cli.NewFlags("glowpop theme", "Usage: glowpop theme FOLDER\n\nWrites the built-in sprites, map, colours and strings, to edit and use with -theme.\nFiles that are there are kept, and any may be deleted.")
	operands, err := flags.Parse(args, 1, 1)
	if err != nil {
		return err
	}
	builtIn, err := app.LoadAssets(cli.Games())
	if err != nil {
		return err
	}
	return platform.WithCure(theme.Write(operands[0], builtIn.Theme))
}

func sprites(args []string) error {
	flags := cli.NewFlags("glowpop sprites", "Usage: glowpop sprites FOLDER\n\nWrites the built-in sprites, to edit and use with -sprites. Files that are there are kept.")
	operands, err := flags.Parse(args, 1, 1)
	if err != nil {
		return err
	}
	return platform.WithCure(theme.WriteSprites(operands[0], assets.Sprites{}))
}
