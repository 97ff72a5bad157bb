// Package cli is what all commands share: flags, errors and exit statuses.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"glowpop/internal/textfile"
)

// Program is a command's name, which starts each of its messages.
type Program string

// Warn prints one line on standard error. If that is a pipe that nobody reads, it soon stops waiting.
func (p Program) Warn(err error) {
	printed := make(chan struct{})
	go func() {
		defer close(printed)
		fmt.Fprintf(os.Stderr, "%s: %s\n", p, textfile.Plain(strings.ReplaceAll(err.Error(), "\n", "; ")))
	}()
	WaitBriefly(printed)
}

// Exit ends the program: with 0 for no error, 2 for wrong usage, and 1 for any other failure.
func (p Program) Exit(err error) {
	if err == nil || errors.Is(err, flag.ErrHelp) {
		os.Exit(0)
	}
	p.Warn(err)
	if IsUsage(err) {
		os.Exit(2)
	}
	os.Exit(1)
}

type usageError struct{ error }

// Usage returns an error of wrong usage.
func Usage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// IsUsage reports whether an error is one of wrong usage.
func IsUsage(err error) bool {
	_, is := errors.AsType[usageError](err)
	return is
}

// Flags is a flag set whose errors are one line, and whose flags may follow its operands.
type Flags struct {
	*flag.FlagSet
	help string
}

// NewFlags returns the flags of a command, such as "glowpop solve".
func NewFlags(command, help string) Flags {
	set := flag.NewFlagSet(command, flag.ContinueOnError)
	set.SetOutput(io.Discard)
	return Flags{set, help}
}

// Parse reads the flags, and returns the operands, of which there must be from least to most.
func (f Flags) Parse(args []string, least, most int) (operands []string, err error) {
	for {
		err = f.FlagSet.Parse(args)
		if err != nil || f.NArg() == 0 {
			break
		}
		operands, args = append(operands, f.Arg(0)), f.Args()[1:]
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Printf("%s\n\n", strings.TrimSpace(f.help))
		f.SetOutput(os.Stdout)
		f.PrintDefaults()
		return nil, err
	case err == nil && len(operands) > most:
		err = fmt.Errorf("unexpected argument %q (any command goes before its flags)", operands[most])
	case err == nil && len(operands) < least:
		err = errors.New("a file name is missing")
	}
	if err != nil {
		return nil, Usage("%w; see %s -h", err, f.Name())
	}
	return operands, nil
}

// TimeFlag declares -time.
func (f Flags) TimeFlag(length *time.Duration, fallback time.Duration, usage string) {
	*length = fallback
	f.Func("time", fmt.Sprintf("%s, as a `duration` (default %v)", usage, fallback), func(text string) (err error) {
		*length, err = time.ParseDuration(text)
		if err != nil || *length < 0 {
			return errors.New("give a time with its unit, such as 1s or 500ms")
		}
		return nil
	})
}

// SizeFlag declares a flag for the size of a screen.
func (f Flags) SizeFlag(name string, size *image.Point, usage string) {
	f.Func(name, usage, func(text string) error {
		width, height, _ := strings.Cut(strings.ToLower(text), "x")
		size.X, _ = strconv.Atoi(width)
		size.Y, _ = strconv.Atoi(height)
		if min(size.X, size.Y) < 1 || max(size.X, size.Y) > 1<<16 {
			return errors.New("write it as WxH, such as 800x480")
		}
		return nil
	})
}

// WaitBriefly waits for some output to be taken, but not for ever.
func WaitBriefly(taken <-chan struct{}) {
	select {
	case <-taken:
	case <-time.After(time.Second):
	}
}

// DataFlag declares -data.
func (f Flags) DataFlag(dir *string, fallback string) {
	f.StringVar(dir, "data", fallback, "`folder` for everything that is saved, and for the calibration")
}

// Include adds the flags of another set.
func (f Flags) Include(other *flag.FlagSet) (err error) {
	other.VisitAll(func(o *flag.Flag) {
		if f.Lookup(o.Name) != nil {
			err = fmt.Errorf("the program declares the flag -%s, which package panel has too; give it another name", o.Name)
			return
		}
		f.Var(o.Value, o.Name, o.Usage)
	})
	return err
}
