package panel

import (
	"image"
	"io"

	"glowpop/internal/launch"
)

// inspector implements launch.Inspector.
type inspector struct{ loop *loop }

func (i inspector) ScreenName() string {
	name, _ := i.loop.traceScreen()
	return name
}

func (i inspector) IgnoresPresses() bool                { return i.loop.ignoresPresses() }
func (i inspector) Quitting() bool                      { return i.loop.quit }
func (i inspector) ToPicture(p image.Point) image.Point { return i.loop.output.toPicture(p) }
func (i inspector) ToPanel(p image.Point) image.Point   { return i.loop.output.toPanel(p) }
func (i inspector) SetTrace(w io.Writer)                { i.loop.tracer.to = w }
func (i inspector) PreloadNext() bool                   { return i.loop.preloadNext() }
func (i inspector) WaitForJobs() bool                   { return i.loop.jobs.waitForAll() }
func (i inspector) Posted() <-chan struct{}             { return i.loop.posts.ready }
func (i inspector) TooSmall() []string                  { return i.loop.frame.tooSmall }

func (i inspector) Failure() error { return i.loop.err }

func (i inspector) CanDraw(r rune) bool {
	drawn, _, _ := i.loop.frame.font.known(r)
	return drawn != '?' || r == '?'
}

func (i inspector) Drawn() []launch.Drawn {
	i.loop.frame.notesDrawn = true
	return i.loop.frame.drawn
}
