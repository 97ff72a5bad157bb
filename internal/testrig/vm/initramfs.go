package vm

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
)

// writeInitramfs writes the base archives, and then the files as one more cpio archive, which the
// kernel unpacks over the others.
func writeInitramfs(path string, bases []string, files Files) error {
	var archive bytes.Buffer
	add := func(name string, mode int, data string) {
		align := func() { archive.Write(make([]byte, -archive.Len()&3)) }
		// The "newc" header: inode, mode, owner, group, links, time, size, four device numbers,
		// the length of the name, and a checksum.
		archive.WriteString("070701")
		for _, field := range [13]int{0, mode, 0, 0, 1, 0, len(data), 11: len(name) + 1} {
			fmt.Fprintf(&archive, "%08x", field)
		}
		archive.WriteString(name + "\x00")
		align()
		archive.WriteString(data)
		align()
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		for i := range name {
			if name[i] == '/' {
				add(name[:i], 0o40755, "")
			}
		}
		add(name, 0o100755, files[name])
	}
	add("TRAILER!!!", 0, "")

	var pieces []io.Reader
	for _, base := range bases {
		from, err := os.Open(base)
		if err != nil {
			return err
		}
		defer from.Close()
		pieces = append(pieces, from)
	}
	to, err := os.Create(path)
	if err != nil {
		return err
	}
	if _, err := io.Copy(to, io.MultiReader(append(pieces, &archive)...)); err != nil {
		to.Close()
		return err
	}
	return to.Close()
}
