package panel

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"
	"unicode"

	"glowpop/assets"
	"glowpop/internal/cli"
	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/values"
)

// App describes a program.
type App struct {
	// Name is a word such as "thermostat". It names the data folder, and starts each message.
	Name string
	// Start returns the first screen. It is called once the devices are open.
	Start func(*Host) Screen
	// Files, if not nil, has the program's own pictures (*.png), sounds (*.wav), strings (*.tsv) and font (*.ttf or *.otf).
	// A picture or a sound is named by its file, without the ending. It replaces a built-in one of that name, such as "background".
	Files fs.FS
	// Look is "night", "day" or "contrast". If it is empty, it is "night".
	Look string
}

// Main runs a program, and exits when it ends. It reads the command line, together with any flags that have been
// declared with package flag. So do not call flag.Parse, and read those flags in Start.
func Main(app App) {
	program := cli.Program(cmp.Or(app.Name, "panel"))
	program.Exit(app.run(os.Args[1:]))
}

func (app App) run(args []string) error {
	theme, err := app.theme()
	if err != nil {
		return err
	}
	flags, options := cli.NewFlags(app.Name, "Usage: "+app.Name+" [flags]"), launch.NewOptions(app.Name)
	options.Declare(flags)
	machine := newMachine(flags)
	if err := flags.Include(flag.CommandLine); err != nil {
		return err
	}
	if _, err := flags.Parse(args, 0, 0); err != nil {
		return err
	}
	if err := options.CheckLanguage(theme.Strings.Languages()); err != nil {
		return err
	}
	var store *values.Store
	return options.Run(machine, launch.Program{
		Open: func(c launch.Config) (close func(), err error) {
			store, err = values.Open(c.Folder, c.Warn)
			return store.Close, err
		},
		Start: func(c launch.Config) launch.Loop { return app.start(theme, store, c, time.Now()).Loop },
	})
}

// theme also checks the app.
func (app App) theme() (*look.Theme, error) {
	isOdd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	switch {
	case app.Name == "" || strings.ContainsFunc(app.Name, isOdd):
		return nil, fmt.Errorf("App.Name is %q, which cannot name a folder; use only letters, digits, - and _", app.Name)
	case app.Start == nil:
		return nil, errors.New("App.Start is nil; give it a function that returns the first screen")
	case app.Look != "" && !slices.Contains(look.All(), look.Look(app.Look)):
		return nil, fmt.Errorf(`App.Look is %q; use "night", "day" or "contrast"`, app.Look)
	}
	theme := look.NewTheme(assets.Basics())
	if app.Files == nil {
		return theme, nil
	}
	return theme, theme.AddFiles(app.Files, true)
}

func (app App) start(theme *look.Theme, store launch.Store, c launch.Config, now time.Time) Runtime {
	r := NewRuntime(theme, store, c, now)
	settings := c.Overrides.Over(c.DefaultSettings(theme.Strings))
	settings.Look = cmp.Or(look.Look(app.Look), settings.Look)
	r.Loop.Apply(settings)
	r.Host.Show(app.Start(r.Host))
	return r
}
