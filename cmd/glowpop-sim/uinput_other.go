//go:build !linux

package main

import (
	"context"
	"errors"

	"glowpop/internal/cli"
	"glowpop/internal/sim"
)

func standIn(context.Context, sim.Board, *cli.Framebuffer, func(*sim.Server) error) error {
	return errors.New("only Linux has uinput; leave out -uinput and -fb to play here")
}
