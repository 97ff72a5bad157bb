package panel

import (
	"time"

	"glowpop/internal/launch"
	"glowpop/internal/look"
)

// Runtime is a loop whose devices and data come from its owner. It is for the code of this module: package
// paneltest, and Glowpop's own commands. Any other program calls [Main].
type Runtime struct {
	Loop launch.Loop // is for the owner
	Host *Host       // is for the screens
	// Frame has the description of the last picture.
	Frame *Frame
}

// NewRuntime returns a loop with an empty screen.
func NewRuntime(theme *look.Theme, store launch.Store, c launch.Config, now time.Time) Runtime {
	l := newLoop(theme, store, c, now)
	return Runtime{l, l.host, l.frame}
}

// Runtime returns the loop that [Main] would run, at the app's first screen.
func (app App) Runtime(store launch.Store, c launch.Config, now time.Time) (Runtime, error) {
	theme, err := app.theme()
	if err != nil {
		return Runtime{}, err
	}
	return app.start(theme, store, c, now), nil
}
