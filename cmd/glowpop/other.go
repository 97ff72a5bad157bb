//go:build !linux

package main

import (
	"errors"
	"os"

	"glowpop/internal/cli"
)

const program cli.Program = "glowpop"

// main offers only the command that a theme's maker needs, because a small board cannot shrink photos.
func main() {
	if len(os.Args) > 1 && os.Args[1] == "theme" {
		program.Exit(writeTheme(os.Args[2:]))
	}
	program.Exit(errors.New("only Linux has the devices that this needs; build it with GOOS=linux for a board, or play here with go run ./cmd/glowpop-sim"))
}
