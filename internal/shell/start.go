package shell

import (
	"image"
	"time"

	"glowpop/internal/heap"
	"glowpop/internal/launch"
	"glowpop/internal/records"
	"glowpop/panel"
)

// This file is for the time before a shell exists, while its theme is being read.

func (c Config) settingsAtStart() launch.Settings {
	s := settings{config: c}
	s.refresh()
	return s.forLoop()
}

// UprightScreen returns the size of the screen as the player will see it.
func (c Config) UprightScreen() image.Point {
	size := c.Framebuffer.Bounds().Size()
	if c.settingsAtStart().Rotation%180 != 0 {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// ShowBeforeStart draws a screen once. Its picture stays until the shell draws another.
func (c Config) ShowBeforeStart(screen panel.Screen) {
	now := time.Now()
	r := panel.NewRuntime(c.Theme.Theme, idleStore{c.Store}, c.Config, now)
	r.Loop.Apply(c.settingsAtStart())
	r.Host.Show(screen)
	r.Loop.Step(now, nil)
	heap.Release() // the slow work may need all the memory
}

// idleStore leaves the first save to the shell.
type idleStore struct{ launch.Store }

func (idleStore) Flush() records.Need { return records.NeedsNothing }
