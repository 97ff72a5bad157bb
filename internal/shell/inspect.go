package shell

import (
	"image"
	"io"

	"glowpop/internal/ui"
)

// Inspector lets tests and tools look inside a shell.
type Inspector struct{ shell *Shell }

// Inspect returns an inspector for a shell.
func Inspect(s *Shell) Inspector { return Inspector{s} }

// Frame returns the description of the last picture.
func (i Inspector) Frame() *ui.Frame { return i.shell.frame }

// ScreenName returns the trace's name for the visible screen.
func (i Inspector) ScreenName() string { return i.shell.visibleScreen().Trace(&TraceState{}) }

// Quitting reports whether the loop is about to end.
func (i Inspector) Quitting() bool { return i.shell.quit }

// ToPicture converts a pixel of the unrotated screen to a pixel of the picture.
func (i Inspector) ToPicture(p image.Point) image.Point { return i.shell.output.toPicture(p) }

// ToPanel is the inverse of ToPicture.
func (i Inspector) ToPanel(p image.Point) image.Point { return i.shell.output.toPanel(p) }

// Repaint makes the next picture write every pixel.
func (i Inspector) Repaint() { i.shell.output.screen.Invalidate() }

// SetTrace changes where the trace goes. With nil, no trace is written.
func (i Inspector) SetTrace(w io.Writer) { i.shell.tracer.to = w }

// PreloadNext does one piece of the work that Run does while idle. It returns false if there is none.
func (i Inspector) PreloadNext() bool { return i.shell.preloader.next(i.shell.frame) }

// WaitForJobs waits until all background jobs have ended. If there were any, it returns true, and
// the caller should then call Step.
func (i Inspector) WaitForJobs() bool { return i.shell.jobs.waitForAll() }
