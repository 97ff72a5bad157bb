//go:build !linux

package main

import (
	"context"
	"errors"

	"glowpop/internal/platform"
	"glowpop/internal/sim"
)

func showWithUinput(context.Context, sim.Board, *platform.Screen, pageOptions) error {
	return errors.New("only Linux has uinput; leave out -uinput and -fb to play here")
}
