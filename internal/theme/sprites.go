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
	"glowpop/internal/ui"
)

// Limits on a user's sprite. The largest PNG of that size, uncompressed at 16 bits, takes 32 MiB.
const (
	maxSpriteSide  = 2048
	maxSpriteBytes = 34 << 20
)

// smallSpriteBytes is the most that is kept as a file, which takes less memory than its pixels.
const smallSpriteBytes = 32 << 10

var pictureEndings = []string{".png", ".jpg", ".jpeg", ".bmp"}

// replaced is a set of pictures, some of which are the user's.
type replaced struct {
	ui.Pictures
	own map[string]func() image.Image
}

func (r replaced) Image(name string) image.Image {
	if picture, ok := r.own[name]; ok {
		return picture()
	}
	return r.Pictures.Image(name)
}

// readSprites reads the files that are named after a sprite, and warns of the rest, which may
// be misspellings of that or of some other names.
func (l *Loader) readSprites(dir string, names []string, others ...string) error {
	sprites, files := l.Theme.Pictures.Names(), map[string][]string{}
	for _, name := range names {
		stem, ending := split(name)
		if slices.Contains(sprites, stem) && slices.Contains(pictureEndings, ending) {
			files[stem] = append(files[stem], name)
		} else {
			l.warnOfStray(filepath.Join(dir, name), sprites, others)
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

func (l *Loader) warnOfStray(path string, sprites, others []string) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		l.Warn(fmt.Errorf("%s is not used, since it is a folder; move up any of its files that you want", path))
		return
	}
	stem, ending := split(filepath.Base(path))
	if slices.Contains(sprites, stem) {
		l.Warn(fmt.Errorf("%s is not used; save it as a PNG, JPEG or BMP file", path))
		return
	}
	known := slices.Clone(others)
	for _, sprite := range sprites {
		known = append(known, sprite+".png")
	}
	l.Warn(fmt.Errorf("%s is not used; the nearest name is %s", path, nearest(stem+ending, known)))
}

// readSprite decodes a picture now, so that none can fail in mid-game.
func (l *Loader) readSprite(path, sprite string) (func() image.Image, error) {
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxSpriteBytes) {
		return nil, errors.New("not a PNG, JPEG or BMP file of at most 34 MiB; save it again as one")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%w; check its permissions", errors.Unwrap(err))
	}
	defer file.Close()
	picture, err := l.decode(file)
	if err != nil {
		return nil, err
	}
	size := picture.Bounds().Size()
	needed := l.neededSize(sprite, size)
	if needed == size && info.Size() <= smallSpriteBytes {
		data, err := os.ReadFile(path)
		return func() image.Image { return decodeAgain(data) }, err
	}
	kept := shrink(picture, needed)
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

// decode refuses a picture that is too big from its header alone.
func (l *Loader) decode(file io.Reader) (image.Image, error) {
	var header bytes.Buffer
	config, format, err := image.DecodeConfig(io.TeeReader(io.LimitReader(file, 1<<20), &header))
	if err != nil {
		return nil, errors.New("not a PNG, JPEG or BMP file that can be read; save it again as a PNG")
	}
	if max(config.Width, config.Height) > maxSpriteSide {
		return nil, fmt.Errorf("%dx%d is over %d pixels a side; scale it down", config.Width, config.Height, maxSpriteSide)
	}
	needed, free := decodingBytes(config, format, header.Bytes())+int64(4*min(config.Width*config.Height, l.Screen.X*l.Screen.Y)), l.FreeMemory()
	if needed > free {
		return nil, fmt.Errorf("%dx%d takes %d MiB to read, and only %d are free; scale it down to the screen's %dx%d or less",
			config.Width, config.Height, needed>>20+1, max(free, 0)>>20, l.Screen.X, l.Screen.Y)
	}
	picture, _, err := image.Decode(io.MultiReader(&header, file))
	if err != nil {
		return nil, fmt.Errorf("damaged (%w); save it again as a PNG", err)
	}
	return picture, nil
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
