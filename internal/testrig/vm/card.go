package vm

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// writeCard makes the image of an SD card, which holds a cpio archive and then the files.
func writeCard(path, base string, files Files, prepare func(root string)) error {
	root := path + ".root"
	for name, text := range files {
		file := filepath.Join(root, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(text), 0o755)); err != nil {
			return err
		}
	}
	if prepare != nil {
		prepare(root)
	}
	const script = `cd "$1" && cpio --quiet -id <"$2" && PATH=$PATH:/usr/sbin:/sbin mkfs.ext2 -q -d . "$3" 64M`
	if out, err := exec.Command("sh", "-c", script, "sh", root, base, path).CombinedOutput(); err != nil {
		return fmt.Errorf("making the SD card: %w: %s", err, out)
	}
	return nil
}
