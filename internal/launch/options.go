package launch

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"glowpop/internal/cli"
)

// Options are the flags that every program takes, on every machine.
type Options struct {
	Data       string
	Overrides  Overrides
	Unattended time.Duration // Declare has no flag for this

	name  string
	seed  uint64
	trace string
}

// NewOptions returns the defaults for a program.
func NewOptions(name string) *Options { return &Options{name: name, seed: rand.Uint64()} }

// Declare declares the flags. If -data is not given, Data stays empty, and the machine chooses a folder.
func (o *Options) Declare(f cli.Flags) {
	f.DataFlag(&o.Data, "")
	f.Lookup("data").Usage += " (default " + DataDir(o.name) + ")"
	f.Func("lang", "`language`, such as en, zh, es, fr or de (default: any saved setting, then the locale)", func(text string) error {
		o.Overrides.Language = strings.ToLower(text)
		return nil
	})
	f.Func("rotate", "turn the picture clockwise by 0, 90, 180 or 270 `degrees` (default: any saved setting, then how the panel is mounted)", func(text string) error {
		turns := slices.Index([]string{"0", "90", "180", "270"}, text)
		o.Overrides.Rotation = new(90 * turns)
		if turns < 0 {
			return errors.New("use 0, 90, 180 or 270")
		}
		return nil
	})
	f.Func("margin", "`percent` of each edge to keep free, from 0 to 10, for a television that hides its edges (default: any saved setting, then 0)", func(text string) error {
		percent, err := parsePercent(text, 0, 10)
		o.Overrides.Margin = &percent
		return err
	})
	f.Func("volume", "`percent` from 0, which is off, to 100 (default: any saved setting, then 75)", func(text string) error {
		percent, err := parsePercent(text, 0, 100)
		o.Overrides.Volume = &percent
		return err
	})
	f.Func("brightness", "`percent` from 1 to 100, where there is a backlight (default: any saved setting)", func(text string) (err error) {
		o.Overrides.Brightness, err = parsePercent(text, 1, 100)
		return err
	})
	f.Func("sleep", "switch the screen off after this `duration` without input; 0 is never (default: any saved setting, then 0)", func(text string) error {
		after, err := ParseWait(text)
		o.Overrides.Sleep = &after
		return err
	})
	f.Func("seed", "make all random choices follow from this `number`", func(text string) (err error) {
		o.seed, err = strconv.ParseUint(strings.TrimPrefix(text, "-"), 10, 64)
		if err != nil {
			return errors.New("use a whole number")
		}
		if text[0] == '-' {
			o.seed = -o.seed
		}
		return nil
	})
	f.StringVar(&o.trace, "trace", "", "write a line of JSON for each change to this `file`; - is standard output")
}

// CheckLanguage refuses a -lang that there are no strings for.
func (o *Options) CheckLanguage(languages []string) error {
	if language := o.Overrides.Language; language != "" && !slices.Contains(languages, language) {
		return cli.Usage("invalid value %q for flag -lang: use one of %s", language, strings.Join(languages, ", "))
	}
	return nil
}

// TracesToStdout reports whether standard output is taken by the trace.
func (o *Options) TracesToStdout() bool { return o.trace == "-" }

func parsePercent(text string, least, most int) (int, error) {
	percent, err := strconv.Atoi(strings.TrimSuffix(text, "%"))
	if err != nil || percent < least || percent > most {
		return 0, fmt.Errorf("use a whole number from %d to %d", least, most)
	}
	return percent, nil
}

// ParseWait refuses a wait so short that nobody could get a tap in.
func ParseWait(text string) (time.Duration, error) {
	wait, err := time.ParseDuration(text)
	if err != nil || wait != 0 && wait < time.Second {
		return 0, errors.New("give a time of at least 1s with its unit, such as 90s or 5m, or 0 for never")
	}
	return wait, nil
}
