//go:build !linux

package main

import (
	"errors"

	"glowpop/internal/cli"
)

func main() {
	cli.Program("glowpop").Exit(errors.New("only Linux has the devices that this needs; build it with GOOS=linux for a board, or play here with go run ./cmd/glowpop-sim"))
}
