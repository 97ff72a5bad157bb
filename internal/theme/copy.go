package theme

import (
	"fmt"
	"os"
	"path/filepath"
)

// CopyShrunk copies a theme to a new folder. In the copy, each picture is an upright PNG that is no
// bigger than the loader's screen can show. The tables, the font and the notes are copied as they are.
func (l *Loader) CopyShrunk(from, to string) error {
	if existing, _ := os.ReadDir(to); len(existing) > 0 {
		return fmt.Errorf("%s already has files, which are left alone; name a new folder, or remove that one", to)
	}
	if err := l.Load(from); err != nil {
		return err
	}
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(to, 0o755); err != nil {
		return err
	}
	for _, sprite := range l.Theme.OwnPictures {
		if err := writeSprite(to, l.Theme.Pictures, sprite); err != nil {
			return err
		}
	}
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && (isPart(name) || isNote(name)) {
			if err := copyFile(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return writeNew(to, data)
}
