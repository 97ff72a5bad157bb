package theme

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glowpop/internal/boardfile"
	"glowpop/internal/locale"
	"glowpop/internal/look"
	"glowpop/internal/ui"
)

// Write puts the built-in theme in a folder, to edit. Any file that is there already is kept.
func Write(dir string, theme *ui.Theme) error {
	if err := WriteSprites(dir, theme.Pictures); err != nil {
		return err
	}
	return errors.Join(
		writeNew(filepath.Join(dir, "board.tsv"), boardfile.TableOf(theme.Board, theme.Strings.Languages()).Text('\t')),
		writeTable(filepath.Join(dir, "colours.tsv"), colourRows(theme.PaletteIn(look.Night))),
		writeTable(filepath.Join(dir, "strings.tsv"), stringRows(theme.Strings)))
}

// WriteSprites writes only the sprites.
func WriteSprites(dir string, pictures look.Pictures) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, name := range pictures.Names() {
		data := builtInFile(name)
		if data == nil { // a game has added it
			data = encodePNG(pictures.Image(name))
		}
		if err := writeNew(filepath.Join(dir, name+".png"), data); err != nil {
			return err
		}
	}
	return nil
}

func encodePNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // it fails only for an empty picture
	return file.Bytes()
}

func writeNew(path string, data []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return nil
	}
	return os.WriteFile(path, data, 0o644)
}

func writeTable(path string, rows [][]string) error {
	return writeNew(path, boardfile.Encode(rows, '\t'))
}

func colourRows(palette look.Palette) [][]string {
	rows := [][]string{{"name", "colour", "note"}}
	for i, c := range palette[:len(colourNames)] {
		rows = append(rows, []string{colourNames[i].name, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B), colourNames[i].use})
	}
	return rows
}

func stringRows(catalog *locale.Catalog) [][]string {
	rows := [][]string{slices.Concat([]string{"key"}, catalog.Languages())}
	for _, key := range catalog.Keys() {
		row := []string{key}
		for _, language := range catalog.Languages() {
			row = append(row, strings.ReplaceAll(catalog.Text(language, locale.Key(key)), "\n", `\n`))
		}
		rows = append(rows, row)
	}
	return rows
}
