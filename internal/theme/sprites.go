package theme

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	_ "golang.org/x/image/bmp"

	"glowpop/internal/heap"
	"glowpop/internal/look"
)

// Limits on a user's sprite. They allow a phone's photo of 50 million pixels.
const (
	maxSpriteSide   = 16384
	maxSpritePixels = 64_000_000
	maxSpriteBytes  = 64 << 20
)

// smallSpriteBytes is the most that is kept as a file, which takes less memory than its pixels.
const smallSpriteBytes = 32 << 10

var pictureEndings = []string{".png", ".jpg", ".jpeg", ".bmp"}

// replaced is a set of pictures, some of which are the user's.
type replaced struct {
	look.Pictures
	own map[string]func() image.Image
}

func (r replaced) Image(name string) image.Image {
	if picture, ok := r.own[name]; ok {
		return picture()
	}
	return r.Pictures.Image(name)
}

// readSprites reads the files that are named after a sprite, and warns of the rest, which may
// have been meant as a sprite or as one of some tables.
func (l *Loader) readSprites(dir string, names []string, tables ...string) error {
	sprites, files := l.Theme.Pictures.Names(), map[string][]string{}
	for _, name := range names {
		stem, ending := split(name)
		if slices.Contains(sprites, stem) && slices.Contains(pictureEndings, ending) {
			files[stem] = append(files[stem], name)
		} else {
			l.warnOfStray(filepath.Join(dir, name), sprites, tables)
		}
	}
	own := map[string]func() image.Image{}
	for _, sprite := range sprites {
		if files[sprite] == nil {
			continue
		}
		path := l.choose(dir, files[sprite], ".png")
		picture, err := l.readSprite(path, sprite)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		own[sprite], l.Theme.OwnPictures = picture, append(l.Theme.OwnPictures, sprite)
	}
	l.Theme.Pictures = replaced{l.Theme.Pictures, own}
	return nil
}

// readSprite decodes a picture now, so that none can fail in mid-game.
func (l *Loader) readSprite(path, sprite string) (func() image.Image, error) {
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxSpriteBytes) {
		return nil, errors.New("not a PNG, JPEG or BMP file of at most 64 MiB; save it again as a JPEG")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%w; check its permissions", errors.Unwrap(err))
	}
	defer file.Close()
	head, err := readHeader(io.NewSectionReader(file, 0, maxSpriteBytes))
	if err != nil {
		return nil, errors.New("not a PNG, JPEG or BMP file that can be read; save it again as a PNG")
	}
	size := head.orientation.turnSize(image.Pt(head.Width, head.Height))
	needed := l.neededSize(sprite, size)
	if err := l.checkSize(head, needed); err != nil {
		return nil, err
	}
	picture, _, err := image.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("damaged (%w); save it again as a PNG", err)
	}
	if needed == size && head.orientation == (orientation{}) && info.Size() <= smallSpriteBytes {
		data, err := os.ReadFile(path)
		return func() image.Image { return decodeAgain(data) }, err
	}
	kept := shrink(picture, head.orientation, needed)
	heap.Release()
	return func() image.Image { return kept }, nil
}

// decodeAgain draws nothing for a file that changed between its two readings.
func decodeAgain(data []byte) image.Image {
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return image.Rectangle{}
	}
	return picture
}

// checkSize refuses a picture that is too big to decode, and then to keep at a smaller size.
func (l *Loader) checkSize(h header, kept image.Point) error {
	if max(h.Width, h.Height) > maxSpriteSide || h.Width*h.Height > maxSpritePixels {
		return fmt.Errorf("%dx%d is over %d pixels a side, or %d million in all; make it smaller in a photo editor", h.Width, h.Height, maxSpriteSide, maxSpritePixels/1_000_000)
	}
	needed, free := h.decodingBytes()+int64(4*kept.X*kept.Y), l.FreeMemory()
	if needed > free {
		return fmt.Errorf("%dx%d takes %d MiB to read, and only %d are free; on a computer with more memory, run glowpop theme -shrink %dx%d FOLDER NEW-FOLDER",
			h.Width, h.Height, needed>>20+1, max(free, 0)>>20, l.Screen.X, l.Screen.Y)
	}
	return nil
}

// neededSize returns the size beyond which the screen would show no more of a sprite.
func (l *Loader) neededSize(sprite string, size image.Point) image.Point {
	long, short := max(l.Screen.X, l.Screen.Y), min(l.Screen.X, l.Screen.Y)
	var most image.Point
	switch {
	case sprite == "background" && size.X >= size.Y:
		most = image.Pt(long, short)
	case sprite == "background":
		most = image.Pt(short, long)
	case strings.HasPrefix(sprite, "icon-"):
		most = image.Pt(1, 1).Mul(max(short/5, 96))
	default:
		most = image.Pt(1, 1).Mul(max(short*2/5, 192))
	}
	return image.Pt(min(size.X, most.X), min(size.Y, most.Y))
}
