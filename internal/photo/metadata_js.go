package photo

import (
	"image"
	"io"
)

// metadata is empty in a web page, because deploy/web has prepared its pictures. That keeps 700 KB out of every page.
type metadata struct{}

func readMetadata(io.Reader) metadata                  { return metadata{} }
func (metadata) turnSize(size image.Point) image.Point { return size }
func (metadata) apply(stored *image.RGBA) *image.RGBA  { return stored }
