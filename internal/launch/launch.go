// Package launch starts a program on a machine: a board, the simulator or a web page. It has the flags that all programs
// share, and the types through which package panel meets devices and data that it does not open itself.
package launch

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"glowpop/internal/cli"
	"glowpop/internal/platform"
)

// Machine is where a program runs.
type Machine interface {
	// Open opens the screen, and finds the calibration and the data folder. It does not disturb a program that is running there.
	Open(*Config) (close func(), err error)
	// Run takes the other devices, runs the loop that start makes, and gives the devices back.
	Run(c Config, start func(Config) Loop) error
}

// Program is what runs on a machine.
type Program struct {
	// Open locks the data folder, and loads anything that depends on the screen.
	Open  func(Config) (close func(), err error)
	Start func(Config) Loop
}

// Run returns when the program has ended. The trace is opened only once the program has its data folder, so
// a second copy that is refused does not empty the first one's trace.
func (o *Options) Run(m Machine, p Program) error {
	c := Config{Name: o.name, Data: o.Data, Overrides: o.Overrides, Unattended: o.Unattended, Random: rand.New(rand.NewPCG(o.seed, 0)), Warn: cli.Program(o.name).Warn}
	closeMachine, err := m.Open(&c)
	if err != nil {
		return err
	}
	defer closeMachine()
	closeProgram, err := p.Open(c)
	if err != nil {
		return err
	}
	defer closeProgram()
	if o.trace != "" {
		trace, err := openTrace(o.trace, c.Warn)
		if err != nil {
			return fmt.Errorf("-trace: %w", platform.WithCure(err))
		}
		defer trace.close()
		c.Trace = trace
	}
	return m.Run(c, p.Start)
}

// DataDir returns the data folder of a program, for when none is named.
func DataDir(name string) string {
	if dirs := filepath.SplitList(os.Getenv("STATE_DIRECTORY")); len(dirs) > 0 {
		return dirs[0]
	}
	if dir := os.Getenv("XDG_STATE_HOME"); dir != "" {
		return filepath.Join(dir, name)
	}
	// BusyBox init gives its children a home of "/", which is nobody's.
	if home, err := os.UserHomeDir(); err == nil && home != "/" {
		return filepath.Join(home, ".local", "state", name)
	}
	return "/var/lib/" + name
}

// CalibrationPath returns the calibration file of a data folder.
func CalibrationPath(dir string) string { return filepath.Join(dir, CalibrationFile) }
