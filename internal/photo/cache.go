package photo

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"strings"

	"glowpop/internal/records"
)

// Cache keeps decoded pictures in the data folder. Reading one takes less than a hundredth of the time that decoding a photo does.
type Cache struct{ Folder records.Folder }

// A file has a line with its key and its numbers, and then the pixels.
const (
	cachePrefix = "picture-"
	firstLine   = "%q %d %d %d %d %d\n"
)

// IsCacheFile reports whether a file of the data folder is one of a Cache.
func IsCacheFile(name string) bool {
	return strings.HasPrefix(name, cachePrefix) && strings.Contains(name, ".rgba")
}

func cacheFile(name string) string { return cachePrefix + name + ".rgba" }

// Get returns the picture that was last put under a name, if it was put with the same key.
func (c *Cache) Get(name, key string) (p Picture, ok bool) {
	stats, _ := c.Folder.Stat(cacheFile(name)) // Open has the same error
	file, err := c.Folder.Open(cacheFile(name))
	if err != nil {
		return Picture{}, false
	}
	defer file.Close()
	var storedKey string
	var size image.Point
	data := bufio.NewReader(file)
	_, err = fmt.Fscanf(data, firstLine, &storedKey, &size.X, &size.Y, &p.Original.X, &p.Original.Y, &p.Checksum)
	if err != nil || storedKey != key || min(size.X, size.Y, p.Original.X, p.Original.Y) < 1 || int64(size.X) > stats.Size/4/int64(size.Y) {
		return Picture{}, false
	}
	p.Pixels = image.NewRGBA(image.Rectangle{Max: size})
	_, err = io.ReadFull(data, p.Pixels.Pix)
	return p, err == nil
}

// Put keeps a picture. A power cut leaves the old file or the new one.
func (c *Cache) Put(name, key string, p Picture) error {
	size := p.Pixels.Rect.Size()
	data := fmt.Appendf(nil, firstLine, key, size.X, size.Y, p.Original.X, p.Original.Y, p.Checksum)
	return records.ReplaceFile(c.Folder, cacheFile(name), append(data, p.Pixels.Pix...))
}
