package platform

import "fmt"

// Storage says whether the files of a folder survive a reboot.
type Storage int

const (
	OnDisk Storage = iota
	// InRAM is a RAM disk such as /tmp, which its owner has probably chosen.
	InRAM
	// OverlayInRAM looks like a disk, but every change goes to RAM. A read-only root is often one.
	OverlayInRAM
)

// OverlayError says that nothing in a folder on an OverlayInRAM will be kept.
func OverlayError(dir string) error {
	return fmt.Errorf("%s is on an overlay in RAM, so nothing will be kept after power-off; switch the overlay off, or name a folder on a disk with -data", dir)
}
