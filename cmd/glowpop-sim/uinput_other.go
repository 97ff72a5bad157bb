//go:build !linux

package main

import (
	"errors"

	"glowpop/internal/platform"
	"glowpop/internal/sim"
)

func showWithUinput(*sim.Machine, *platform.Screen) error {
	return errors.New("only Linux has uinput; leave out -uinput and -fb to play here")
}
