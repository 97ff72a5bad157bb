package assets

import (
	"bytes"
	"image"
	"image/png"
	"strings"
)

// Sprites is the built-in set of named pictures.
type Sprites struct{}

// Names lists the sprites.
func (Sprites) Names() []string {
	entries, _ := all.ReadDir("sprites")
	var names []string
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".png"))
	}
	return names
}

// Image decodes a sprite. It panics if the name is not among Names.
func (Sprites) Image(name string) image.Image {
	data, _ := all.ReadFile("sprites/" + name + ".png")
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		panic("assets: no sprite is named " + name)
	}
	return picture
}
