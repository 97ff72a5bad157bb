package look

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"

	"glowpop/internal/audio"
	"glowpop/internal/locale"
	"glowpop/internal/textfile"
)

// AddFiles adds a program's own pictures, sounds, strings and font, from any depth of folders. A picture or a
// sound is named by its file, without the folder and the ending. With mayReplace, it may have a name that the theme
// had before, and so may a string.
func (t *Theme) AddFiles(files fs.FS, mayReplace bool) error {
	a := adder{t, &ownPictures{t.Pictures, map[string][]byte{}}, map[string]bool{}, mayReplace}
	t.Pictures = a.pictures
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err == nil {
			err = a.add(entry.Name(), data)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	})
}

// adder adds the files of one program.
type adder struct {
	theme      *Theme
	pictures   *ownPictures
	claimed    map[string]bool
	mayReplace bool
}

// claim refuses a name of some kind that has been added already, or that may not be replaced.
func (a adder) claim(kind, name string, exists bool) error {
	if a.claimed[kind+" "+name] || exists && !a.mayReplace {
		return fmt.Errorf("the %s %.40q is used already; remove one of the two, or choose another name", kind, name)
	}
	a.claimed[kind+" "+name] = true
	return nil
}

func (a adder) add(file string, data []byte) error {
	name := strings.TrimSuffix(file, path.Ext(file))
	switch strings.ToLower(path.Ext(file)) {
	case ".tsv", ".csv":
		return a.addStrings(data)
	case ".png":
		return a.addPicture(name, data)
	case ".wav":
		return a.addSound(name, data)
	case ".ttf", ".otf":
		return a.setFont(data)
	}
	return errors.New("only PNG pictures, WAV sounds, TSV or CSV strings and a TTF or OTF font can be used; convert it, or do not embed it")
}

func (a adder) addStrings(data []byte) error {
	text, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	catalog := a.theme.Strings
	return catalog.Add(text, func(key locale.Key) error { return a.claim("key", string(key), catalog.Has(key)) })
}

// addPicture decodes the file once, so that a bad one is found now and not while the program is in use.
func (a adder) addPicture(name string, data []byte) error {
	exists := slices.Contains(a.pictures.Pictures.Names(), name)
	if err := a.claim("picture", name, exists); err != nil {
		return err
	}
	if _, err := png.Decode(bytes.NewReader(data)); err != nil {
		return fmt.Errorf("%w; save it again as a PNG", err)
	}
	a.pictures.files[name] = data
	if exists {
		a.theme.OwnPictures = append(a.theme.OwnPictures, name)
	}
	return nil
}

func (a adder) addSound(name string, data []byte) (err error) {
	_, exists := a.theme.Sounds[name]
	if err := a.claim("sound", name, exists); err != nil {
		return err
	}
	a.theme.Sounds[name], err = audio.ParseWAV(data)
	return err
}

func (a adder) setFont(data []byte) (err error) {
	if a.theme.Font != nil || !a.mayReplace {
		return errors.New("there is a font already; embed only one")
	}
	a.theme.Font, err = sfnt.Parse(data)
	if err != nil {
		return fmt.Errorf("%w; use a TrueType or OpenType file with one font in it", err)
	}
	return nil
}

// ownPictures adds PNG files to other pictures.
type ownPictures struct {
	Pictures
	files map[string][]byte
}

func (p *ownPictures) Names() []string {
	names := p.Pictures.Names()
	for name := range p.files {
		names = append(names, name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (p *ownPictures) Image(name string) image.Image {
	if file, ok := p.files[name]; ok {
		return mustDecode(file)
	}
	return p.Pictures.Image(name)
}
