//go:build !linux

package display

import "fmt"

// OpenDevice fails, since only Linux has framebuffer devices.
func OpenDevice(path string, flag int, mode *Mode) (*Framebuffer, error) {
	return nil, fmt.Errorf("%s: only Linux has framebuffer devices", path)
}
