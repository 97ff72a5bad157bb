// Package cli is what the two commands share: errors and exit statuses, and the game's own flags.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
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
	waitFor(printed)
}

// Exit ends the program: with 0 for no error, 2 for wrong usage, and 1 for any other failure.
func (p Program) Exit(err error) {
	if err == nil || errors.Is(err, flag.ErrHelp) {
		os.Exit(0)
	}
	p.Warn(err)
	if _, wrong := errors.AsType[usageError](err); wrong {
		os.Exit(2)
	}
	os.Exit(1)
}

type usageError struct{ error }

// Usage returns an error of wrong usage.
func Usage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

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

// UntilSignal returns a context that ends when the program is asked to. Catching the signals
// lets it save, and give the console back.
func UntilSignal() (context.Context, context.CancelFunc) {
	signal.Ignore(syscall.SIGPIPE) // a reader of the trace may go away
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as nohup has it
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	// If ending hangs, on a dead disk, a later signal has its usual effect.
	context.AfterFunc(ctx, func() { time.AfterFunc(2*time.Second, stop) })
	return ctx, stop
}
