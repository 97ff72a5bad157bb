//go:build linux

package main

import (
	"glowpop/assets"
	"glowpop/internal/cli"
	"glowpop/internal/platform"
	"glowpop/internal/theme"
)

func sprites(args []string) error {
	flags := cli.NewFlags("glowpop sprites", "Usage: glowpop sprites FOLDER\n\nWrites the built-in sprites, to edit and use with -sprites. Files that are there are kept.")
	operands, err := flags.Parse(args, 1, 1)
	if err != nil {
		return err
	}
	return platform.WithCure(theme.WriteSprites(operands[0], assets.Sprites{}))
}
