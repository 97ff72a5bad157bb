package theme

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"glowpop/assets"
	"glowpop/internal/boardfile"
	"glowpop/internal/look"
	"glowpop/internal/photo"
	"glowpop/internal/ui"
	"glowpop/internal/ui/citymap"
)

var pictureEndings = []string{".png", ".jpg", ".jpeg", ".jfif", ".webp", ".bmp"}

// replaced is a set of pictures, some of which are the user's.
type replaced struct {
	look.Pictures
	own map[string]*image.RGBA
}

func (r replaced) Names() []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(r.Pictures.Names(), maps.Keys(r.own)))))
}

func (r replaced) Image(name string) image.Image {
	if picture, ok := r.own[name]; ok {
		return picture
	}
	return r.Pictures.Image(name)
}

// readSprites reads each file that has the name of a sprite. It warns of the other files, which may have been
// meant as a sprite or as a table. It decodes the pictures now, so that none can fail in mid-game.
func (l *Loader) readSprites(from folder, names, sprites []string, tables ...string) error {
	files := map[string][]string{}
	for _, name := range names {
		stem, ending := split(name)
		if slices.Contains(sprites, stem) && slices.Contains(pictureEndings, ending) {
			files[stem] = append(files[stem], name)
		} else {
			l.warnOfStray(from, name, sprites, tables)
		}
	}
	own := map[string]*image.RGBA{}
	for _, sprite := range slices.Sorted(maps.Keys(files)) {
		name := l.choose(from, files[sprite], ".png")
		if isCopyOfBuiltIn(from, name, sprite) {
			continue
		}
		picture, err := l.readPicture(from, name, sprite)
		if errors.Is(err, photo.ErrNoMemory) {
			err = fmt.Errorf("%w; on a computer with more memory, run glowpop theme -shrink %dx%d FOLDER NEW-FOLDER", err, l.Screen.X, l.Screen.Y)
		}
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", from.path(name), err)
		case sprite == ui.BoardPicture:
			l.Board.PictureFile, l.Board.Picture = name, boardfile.Picture{Size: picture.Original, Checksum: picture.Checksum}
			picture.Pixels = onWhite(picture.Pixels)
		case bytes.Equal(picture.Pixels.Pix, photo.ToRGBA(l.Theme.Pictures.Image(sprite)).Pix): // it was only saved again
			continue
		}
		own[sprite], l.Theme.OwnPictures = picture.Pixels, append(l.Theme.OwnPictures, sprite)
	}
	l.Theme.Pictures = replaced{l.Theme.Pictures, own}
	return nil
}

// onWhite makes a picture opaque. A plan is often black lines on nothing, which a dark background would hide.
func onWhite(picture *image.RGBA) *image.RGBA {
	if picture.Opaque() {
		return picture
	}
	opaque := image.NewRGBA(picture.Rect)
	draw.Draw(opaque, opaque.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(opaque, opaque.Rect, picture, picture.Rect.Min, draw.Over)
	return opaque
}

// builtInFile returns nil for a sprite that has none.
func builtInFile(sprite string) []byte {
	data, _ := fs.ReadFile(assets.All(), "sprites/"+sprite+".png")
	return data
}

// isCopyOfBuiltIn reports whether a file is as glowpop theme wrote it. Such a sprite follows the look.
func isCopyOfBuiltIn(from folder, name, sprite string) bool {
	builtIn := builtInFile(sprite)
	if info, err := fs.Stat(from.FS, name); err != nil || builtIn == nil || info.Size() != int64(len(builtIn)) {
		return false
	}
	data, _ := fs.ReadFile(from, name) // readPicture reports any error
	return bytes.Equal(data, builtIn)
}

// readPicture takes a large picture from the cache, or else puts it there.
func (l *Loader) readPicture(from folder, name, sprite string) (photo.Picture, error) {
	info, err := fs.Stat(from.FS, name)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > photo.MaxBytes) {
		return photo.Picture{}, fmt.Errorf("not a picture file of at most %d MiB; save it again as a JPEG", photo.MaxBytes>>20)
	}
	file, openErr := from.Open(name)
	if openErr != nil || err != nil {
		return photo.Picture{}, fmt.Errorf("%w; check its permissions", errors.Unwrap(cmp.Or(openErr, err)))
	}
	defer file.Close()
	key := fmt.Sprint(from.path(name), info.Size(), info.ModTime().UnixNano(), l.Screen)
	if l.Cache != nil {
		if picture, ok := l.Cache.Get(sprite, key); ok {
			return picture, nil
		}
	}
	opened, err := photo.Open(io.NewSectionReader(file.(io.ReaderAt), 0, info.Size()))
	if err != nil {
		return photo.Picture{}, err
	}
	cut := l.cutOf(sprite, opened.Size)
	if err := opened.CheckMemory(cut, l.FreeMemory()); err != nil {
		return photo.Picture{}, err
	}
	if l.Cache == nil || !photo.IsLarge(opened.Size) {
		return opened.Decode(cut)
	}
	l.BeforeSlowWork(from.path(name), opened.Size)
	picture, err := opened.Decode(cut)
	if err != nil {
		return photo.Picture{}, err
	}
	if err := l.Cache.Put(sprite, key, picture); err != nil {
		l.Warn(fmt.Errorf("the next start will be slow too, since a copy of %s cannot be kept: %w", name, err))
	}
	return picture, nil
}

// cutOf returns as much of a picture as the screen can show.
func (l *Loader) cutOf(sprite string, size image.Point) photo.Cut {
	long, short := max(l.Screen.X, l.Screen.Y), min(l.Screen.X, l.Screen.Y)
	within := func(side int) image.Point { return image.Pt(min(size.X, side), min(size.Y, side)) }
	switch {
	case sprite == ui.BoardPicture: // it must suit the screen either way up
		room := image.Rect(0, 0, long, short)
		if size.Y > size.X {
			room = image.Rect(0, 0, short, long)
		}
		fitted := citymap.Fit(size, room.Intersect(image.Rectangle{Max: size})).Size()
		return photo.Cut{Part: size, Size: image.Pt(max(fitted.X, 1), max(fitted.Y, 1))}
	case sprite == "background" && look.IsGradient(size):
		return photo.Cut{Part: size, Size: within(long)}
	case sprite == "background":
		return backgroundCut(size, l.Screen)
	case strings.HasPrefix(sprite, "icon-"):
		return photo.Cut{Part: size, Size: within(max(short/5, 96))}
	}
	return photo.Cut{Part: size, Size: within(max(short*2/5, 192))}
}

// backgroundCut shrinks a picture until it just covers the screen. It keeps what a turned screen would show, too.
func backgroundCut(size, screen image.Point) photo.Cut {
	to, from := screen.X, size.X
	if size.X*screen.Y > size.Y*screen.X {
		to, from = screen.Y, size.Y
	}
	to = min(to, from) // a small picture is not enlarged
	long := max(screen.X, screen.Y)
	kept := image.Pt(min(size.X*to/from, long), min(size.Y*to/from, long))
	return photo.Cut{Part: kept.Mul(from).Div(to), Size: kept}
}
