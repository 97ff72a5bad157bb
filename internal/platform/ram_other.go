//go:build !linux

package platform

// StorageOf says where the files of a folder really are. Only Linux has overlays.
func StorageOf(string) Storage { return OnDisk }
