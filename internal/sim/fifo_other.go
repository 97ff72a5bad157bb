//go:build !unix

package sim

import (
	"errors"

	"glowpop/internal/sim/fake"
	"glowpop/touch"
)

// OpenFIFO fails, because this system has no FIFOs.
func OpenFIFO(string, touch.Info, func(error)) (fake.Device, error) {
	return nil, errors.New("this system has no FIFOs; use WSL, or leave out -fb and -touch to play here")
}
