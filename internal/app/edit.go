//go:build !js

package app

import (
	"time"

	"glowpop/internal/cli"
	"glowpop/internal/editor"
	"glowpop/internal/launch"
	"glowpop/internal/platform"
	"glowpop/internal/shell"
	"glowpop/internal/theme"
	"glowpop/internal/ui"
)

// Edit runs the editor on the board of the theme in a folder.
func (g *Flags) Edit(machine launch.Machine, dir string) error {
	if g.theme != "" && g.theme != dir {
		return cli.Usage("-theme names another folder than the one to edit; leave it out")
	}
	g.theme, g.forEditing, g.Unattended = dir, true, 0
	var file *editor.File
	open := func(Config) (err error) {
		file, err = editor.Open(dir, g.board)
		return platform.WithCure(err)
	}
	if err := theme.AdoptPicture(dir, ui.BuiltInTheme().Pictures.Names(), cli.Program(name).Warn); err != nil {
		return platform.WithCure(err)
	}
	return g.RunAfter(open, machine, func(c Config) launch.Loop { return NewEditor(c, file, time.Now()).Loop })
}

// NewEditor returns a shell that shows only the editor.
func NewEditor(c Config, file *editor.File, now time.Time) *shell.Shell {
	c.NoAutoCalibration = true // a finger rests while it aims a stop
	s := shell.New(c.Config, now)
	editor.Show(shell.NewControls(s), file)
	return s
}
