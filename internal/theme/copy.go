package theme

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"

	"glowpop/internal/photo"
	"glowpop/internal/ui"
)

// CopyShrunk copies a theme to a new folder. In the copy, each picture is upright, in sRGB, and no bigger than the
// loader's screen can show. The stops move with their picture. All else is copied as it is.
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
		if err := writePicture(filepath.Join(to, sprite), photo.ToRGBA(l.Theme.Pictures.Image(sprite))); err != nil {
			return err
		}
	}
	if err := l.writeShrunkBoard(to); err != nil {
		return err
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

// writePicture adds the file's ending. A photo would take five times as much room as a PNG.
func writePicture(path string, picture *image.RGBA) error {
	data, ending := encodePNG(picture), ".png"
	if picture.Opaque() && len(data) > len(picture.Pix)/8 && photo.IsLarge(picture.Rect.Size()) {
		var file bytes.Buffer
		_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 92}) // writing to memory cannot fail
		data, ending = file.Bytes(), ".jpg"
	}
	return writeNew(path+ending, data)
}

// writeShrunkBoard writes the table of a board that has a picture. It writes the board's name too, so that the copy has the same results.
func (l *Loader) writeShrunkBoard(to string) error {
	b := l.Board
	if !l.Theme.Board.HasPicture {
		return nil
	}
	size := l.Theme.Pictures.Image(ui.BoardPicture).Bounds().Size()
	t := b.Table.Scaled(float64(size.X)/float64(b.Picture.Size.X), float64(size.Y)/float64(b.Picture.Size.Y))
	t.Name = b.Table.NameWith(b.Picture)
	return writeNew(filepath.Join(to, b.TableFile), t.Text(b.Separator()))
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return writeNew(to, data)
}
