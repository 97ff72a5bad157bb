//go:build !js

package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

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
