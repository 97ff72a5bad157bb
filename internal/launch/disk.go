//go:build !js

package launch

import (
	"cmp"
	"os"

	"glowpop/display"
	"glowpop/internal/platform"
	"glowpop/internal/records"
)

// UseDisk is a part of Open, for a machine that has a file system. Call it once the framebuffer is set.
func (c *Config) UseDisk(pointercal platform.Pointercal) {
	c.Folder, c.Calibration = records.Disk(c.Data), pointercal.Calibration
	c.Mounting = c.Framebuffer.Mounting()
	c.Rotation = cmp.Or(display.Rotation(90*pointercal.Turns), c.Mounting)
	c.Languages = []string{cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))}
	data := c.Data
	onOverlay := func() bool { return platform.StorageOf(data) == platform.OverlayInRAM }
	if onOverlay() {
		c.DataInRAM = onOverlay
		c.Warn(platform.OverlayError(data))
	}
}
