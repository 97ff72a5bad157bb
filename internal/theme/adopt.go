package theme

import (
	"fmt"
	"os"
	"slices"

	"glowpop/internal/ui"
)

// AdoptPicture is for a folder that is about to be edited. If it has no picture for the board, and just one whose name is
// not a sprite's, such as IMG_2041.JPG, that one is renamed to be the board's. It calls tell if so.
func AdoptPicture(dir string, sprites []string, tell func(error)) error {
	from := onDisk(dir)
	names, err := from.list()
	var others []string
	for _, name := range names {
		stem, ending := split(name)
		switch {
		case !slices.Contains(pictureEndings, ending) || slices.Contains(sprites, stem):
		case stem == ui.BoardPicture:
			return nil
		default:
			others = append(others, name)
		}
	}
	if len(others) != 1 {
		return err
	}
	_, ending := split(others[0])
	if err := os.Rename(from.path(others[0]), from.path(ui.BoardPicture+ending)); err != nil {
		return err
	}
	tell(fmt.Errorf("%s is now called %s, and is the board's picture", from.path(others[0]), ui.BoardPicture+ending))
	return nil
}
