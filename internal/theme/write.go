package theme

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"glowpop/internal/locale"
	"glowpop/internal/look"
	"glowpop/internal/ui"
)

// Write puts a theme in a folder, to edit. Any file that is there already is kept.
func Write(dir string, theme *ui.Theme) error {
	if err := WriteSprites(dir, theme.Pictures); err != nil {
		return err
	}
	return errors.Join(
		writeTable(filepath.Join(dir, "board.tsv"), boardRows(theme)),
		writeTable(filepath.Join(dir, "colours.tsv"), colourRows(theme.PaletteIn(look.Night))),
		writeTable(filepath.Join(dir, "strings.tsv"), stringRows(theme.Strings)))
}

// WriteSprites writes only the sprites.
func WriteSprites(dir string, pictures look.Pictures) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, name := range pictures.Names() {
		if err := writeSprite(dir, pictures, name); err != nil {
			return err
		}
	}
	return nil
}

func writeSprite(dir string, pictures look.Pictures, name string) error {
	var file bytes.Buffer
	if err := png.Encode(&file, pictures.Image(name)); err != nil {
		return err
	}
	return writeNew(filepath.Join(dir, name+".png"), file.Bytes())
}

func writeNew(path string, data []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return nil
	}
	return os.WriteFile(path, data, 0o644)
}

func writeTable(path string, rows [][]string) error {
	file := bytes.NewBufferString("\ufeff") // without a byte-order mark, Excel does not read UTF-8
	writer := csv.NewWriter(file)
	writer.Comma = '\t'
	if err := writer.WriteAll(rows); err != nil {
		return err
	}
	return writeNew(path, file.Bytes())
}

func boardRows(theme *ui.Theme) [][]string {
	languages := theme.Strings.Languages()
	rows := [][]string{slices.Concat([]string{"vertex"}, languages, []string{"x", "y", "neighbours"})}
	for v, city := range theme.Cities(locale.English) {
		row := []string{strconv.Itoa(v)}
		for _, language := range languages {
			row = append(row, theme.Cities(language)[v].Name)
		}
		neighbours := strings.Trim(fmt.Sprint(city.Neighbours), "[]")
		rows = append(rows, append(row, strconv.Itoa(city.X), strconv.Itoa(city.Y), neighbours))
	}
	return rows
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
