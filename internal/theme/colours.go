package theme

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"glowpop/internal/look"
	"glowpop/internal/textfile"
)

// colourNames gives each colour of a palette its name in colours.tsv, and says what it is for.
var colourNames = [...]struct{ name, use string }{
	look.Card:    {"card", "Tiles, tables and the grid"},
	look.Raised:  {"button", "Buttons"},
	look.Pressed: {"button-pressed", "A button under a finger"},
	look.Rail:    {"rail", "The lines between lamps"},
	look.Bright:  {"text", "Text, icons, the focus and tags"},
	look.Quiet:   {"text-quiet", "Lesser text and city names"},
	look.Faint:   {"text-faint", "What is disabled, and the rims of buttons"},
	look.Accent:  {"accent", "The main button, and text that needs attention"},
	look.Glowing: {"glow", "The main button under a finger, and bursts"},
	look.Ink:     {"text-on-accent", "Text on the main button, and on your own lamp-on"},
}

func (l *Loader) readColours(from folder, name string) error {
	t, err := from.readTable(name, "name", "colour")
	if err != nil {
		return err
	}
	var names []string
	for _, c := range colourNames {
		names = append(names, c.name)
	}
	for _, r := range t.Rows {
		name, text := strings.ToLower(r.Cell("name")), r.Cell("colour")
		i := slices.Index(names, name)
		colour, ok := parseColour(text)
		switch {
		case i < 0:
			return r.Fault("no colour is called %.20q; the nearest name is %s", name, nearest(textfile.Shorten(name, 40), names))
		case ok && colour == look.Night.Palette()[i]: // it is as glowpop theme wrote it, so it follows the look
		case ok:
			l.Theme.OwnColours[i] = colour
		case text != "":
			return r.Fault("%.20q is not a colour; write it as #RRGGBB, such as #ffc34a", text)
		}
	}
	l.warnOfPoorContrasts(from.path(name))
	return nil
}

// textPairs has each colour of text, with a colour that it is drawn on.
var textPairs = [...][2]int{
	{look.Bright, look.Card}, {look.Bright, look.Raised}, {look.Bright, look.Pressed}, {look.Quiet, look.Card},
	{look.Accent, look.Card}, {look.Ink, look.Accent}, {look.Ink, look.Glowing},
}

// warnOfPoorContrasts names the pairs for which package panel must draw text in quite another colour.
func (l *Loader) warnOfPoorContrasts(path string) {
	palette := l.Theme.PaletteIn(look.Night)
	for _, pair := range textPairs {
		text, ground := pair[0], pair[1]
		if contrast := look.GroundOf(palette[ground]).Contrast(palette[text]); contrast < look.PoorContrast {
			l.Warn(fmt.Errorf("%s: %s on %s has a contrast of only %d.%d:1, so such text is drawn lighter or darker; change one of the two colours",
				path, colourNames[text].name, colourNames[ground].name, contrast/10, contrast%10))
		}
	}
}

// parseColour reads #RRGGBB or #RGB. Without its #, a spreadsheet may have cut the zeros off a
// colour, so only all six digits will do.
func parseColour(text string) (c color.RGBA, ok bool) {
	digits, marked := strings.CutPrefix(text, "#")
	if marked && len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if err != nil || len(rgb) != 3 {
		return c, false
	}
	return color.RGBA{rgb[0], rgb[1], rgb[2], 255}, true
}
