package platform

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// StorageOf says where the files of a folder really are. The folder does not have to exist yet.
func StorageOf(dir string) Storage {
	table, _ := os.ReadFile("/proc/self/mounts") // without it, only the kind of file system is known
	return storageOf(NearestExisting(dir), parseMounts(string(table)))
}

// NearestExisting returns the folder itself or, if it is yet to be made, its nearest parent that exists.
func NearestExisting(dir string) string {
	for unix.Access(dir, unix.F_OK) == unix.ENOENT && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	return dir
}

func storageOf(dir string, mounts []mount) Storage {
	var disk unix.Statfs_t
	if unix.Statfs(dir, &disk) != nil {
		return OnDisk
	}
	m := mountOf(dir, mounts)
	switch kind := uint32(disk.Type); {
	case kind == unix.TMPFS_MAGIC, kind == unix.RAMFS_MAGIC, strings.HasPrefix(m.source, "/dev/zram"), strings.HasPrefix(m.source, "/dev/ram"):
		return InRAM
	case kind != unix.OVERLAYFS_SUPER_MAGIC || m.upper == "":
		return OnDisk
	}
	// An overlay writes to its upper folder, and reports the size of that file system as its own.
	var upper unix.Statfs_t
	visible := unix.Statfs(m.upper, &upper) == nil && uint32(upper.Type) != unix.OVERLAYFS_SUPER_MAGIC && upper.Blocks == disk.Blocks
	if visible && storageOf(m.upper, mounts) == InRAM || !visible && hasSizeOfRAMDisk(&disk) {
		return OverlayInRAM
	}
	return OnDisk
}

// hasSizeOfRAMDisk is for an upper folder that was left behind in the initramfs, as on a Raspberry
// Pi. A ramfs has no size, and a tmpfs has half of the RAM unless it was given another size.
func hasSizeOfRAMDisk(disk *unix.Statfs_t) bool {
	var system unix.Sysinfo_t
	_ = unix.Sysinfo(&system) // it fails only on a bad pointer
	size, half := float64(disk.Blocks)*float64(disk.Bsize), float64(system.Totalram)*float64(system.Unit)/2
	// The kernel frees a little more RAM after the initramfs has started.
	return size == 0 || size > 0.95*half && size <= half
}

// mount is a line of /proc/self/mounts.
type mount struct{ source, point, upper string }

func parseMounts(table string) (mounts []mount) {
	// The kernel writes a space or a comma in a path as an octal escape.
	unescaped := func(field string) string {
		text, _ := strconv.Unquote(`"` + strings.ReplaceAll(field, `"`, `\"`) + `"`)
		return text
	}
	for line := range strings.Lines(table) {
		fields := strings.Fields(line)
		if len(fields) < 4 {
			continue
		}
		m := mount{source: unescaped(fields[0]), point: unescaped(fields[1])}
		for option := range strings.SplitSeq(fields[3], ",") {
			if upper, ok := strings.CutPrefix(option, "upperdir="); ok {
				m.upper = unescaped(upper)
			}
		}
		mounts = append(mounts, m)
	}
	return mounts
}

// mountOf returns the last mount on the nearest mount point above a folder.
func mountOf(dir string, mounts []mount) (found mount) {
	dir, _ = filepath.Abs(dir)
	dir, _ = filepath.EvalSymlinks(dir) // it exists
	for _, m := range slices.Backward(mounts) {
		if strings.HasPrefix(dir+"/", strings.TrimSuffix(m.point, "/")+"/") && len(m.point) > len(found.point) {
			found = m
		}
	}
	return found
}
