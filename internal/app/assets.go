package app

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"glowpop/internal/audio"
	"glowpop/internal/shell"
	"glowpop/internal/textfile"
	"glowpop/internal/ui"
)

// LoadAssets returns the built-in theme with the strings and sprites from the games' own folders
// added to it. It also returns the games' own sounds.
func LoadAssets(games []*shell.Game) (shell.Assets, error) {
	theme := ui.BuiltInTheme()
	pictures := &gamePictures{theme.Pictures, map[string][]byte{}}
	theme.Pictures = pictures
	assets := shell.Assets{Theme: theme, Sounds: map[shell.SoundName]shell.Sound{}}
	for i, game := range games {
		if slices.ContainsFunc(games[:i], func(other *shell.Game) bool { return other.ID == game.ID }) {
			return shell.Assets{}, fmt.Errorf("two games have the ID %q; give one of them another", game.ID)
		}
		if game.Files == nil {
			continue
		}
		names, _ := fs.Glob(game.Files, "*") // it fails only for a bad pattern
		for _, name := range names {
			err := addFile(assets, pictures, game.Files, name)
			if err != nil {
				return shell.Assets{}, fmt.Errorf("%s, of the game %q: %w", name, game.ID, err)
			}
		}
	}
	return assets, nil
}

var errNameTaken = errors.New("that name is used already; start it with the game's ID")

func addFile(assets shell.Assets, pictures *gamePictures, files fs.FS, name string) error {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return fmt.Errorf("%w; embed only files, and no folders", err)
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	switch strings.ToLower(path.Ext(name)) {
	case ".tsv":
		table, err := textfile.Decode(data)
		if err != nil {
			return err
		}
		return assets.Theme.Strings.Add(table)
	case ".png":
		return pictures.add(stem, data)
	case ".wav":
		if _, taken := assets.Sounds[shell.SoundName(stem)]; taken {
			return errNameTaken
		}
		assets.Sounds[shell.SoundName(stem)], err = audio.ParseWAV(data)
		return err
	}
	return errors.New("only strings.tsv, PNG files and WAV files can be used; convert it, or do not embed it")
}

// gamePictures adds the games' own sprites to the built-in ones.
type gamePictures struct {
	ui.Pictures
	files map[string][]byte
}

// add decodes the file once, so that a bad one is found now and not in the middle of a game.
func (p *gamePictures) add(name string, file []byte) error {
	if slices.Contains(p.Names(), name) {
		return errNameTaken
	}
	if _, err := png.Decode(bytes.NewReader(file)); err != nil {
		return fmt.Errorf("%w; save it again as a PNG", err)
	}
	p.files[name] = file
	return nil
}

func (p *gamePictures) Names() []string {
	return append(p.Pictures.Names(), slices.Sorted(maps.Keys(p.files))...)
}

func (p *gamePictures) Image(name string) image.Image {
	file, ok := p.files[name]
	if !ok {
		return p.Pictures.Image(name)
	}
	picture, _ := png.Decode(bytes.NewReader(file)) // add has checked it
	return picture
}
