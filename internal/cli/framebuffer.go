package cli

import (
	"glowpop/display"
	"glowpop/internal/platform"
)

// FramebufferFlags declares -fb and -fb-mode.
func (f Flags) FramebufferFlags(fallback string) *platform.Screen {
	fb := &platform.Screen{}
	f.StringVar(&fb.Path, "fb", fallback, "framebuffer `device`, or a KMS card with an optional :CONNECTOR; with -fb-mode, it may be a regular file")
	f.Func("fb-mode", "`WxH:FORMAT[:STRIDE]` of that file, or of a device whose driver misreports", func(text string) error {
		mode, err := display.ParseMode(text)
		fb.Mode = &mode
		return err
	})
	return fb
}
