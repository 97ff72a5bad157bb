// Package assets embeds everything that the games show: sprites, a font, the words in each
// language, and the board of Memory Master.
package assets

import (
	"cmp"
	"embed"
	"io/fs"
	"strconv"
	"strings"

	"glowpop/internal/table"
)

//go:generate go run ./internal/paint

var (
	//go:embed font/glowpop.otf
	font []byte
	//go:embed sprites/background.png looks/*/background.png sprites/pointer.png strings/panel.tsv
	//go:embed sprites/icon-again.png sprites/icon-back.png sprites/icon-bin.png sprites/icon-calendar.png sprites/icon-chart.png
	//go:embed sprites/icon-check.png sprites/icon-close.png sprites/icon-gear.png sprites/icon-hint.png sprites/icon-home.png
	//go:embed sprites/icon-moon.png sprites/icon-new.png sprites/icon-next.png sprites/icon-pause.png sprites/icon-pencil.png
	//go:embed sprites/icon-play.png sprites/icon-power.png sprites/icon-sound.png sprites/icon-sun.png sprites/icon-target.png
	//go:embed sprites/icon-trophy.png sprites/icon-undo.png sprites/icon-user.png
	basics embed.FS
	//go:embed sprites halves looks strings
	all embed.FS
	//go:embed board.tsv
	boardTable string
)

// Font returns an OpenType font that has Latin-1, Latin Extended-A, the common Chinese characters, and
// all of the words and city names. It is cut from Noto Sans CJK SC and Noto Sans, under the SIL Open Font License. Do not change the bytes.
func Font() []byte { return font }

// All returns four folders. The folder "sprites" has the pictures, and "strings" has a table for each part of the game.
// In "looks", each look but Night has a folder with the pictures that differ. In "halves", a few pictures have a
// copy of half the size, which is quicker to decode.
func All() fs.FS { return all }

// Basics returns the part of [All] that belongs to no game: the background, some icons, and the strings of package panel.
// A program that calls only this does not contain the rest.
func Basics() fs.FS { return basics }

// The area in which the cities lie.
const (
	BoardWidth  = 600
	BoardHeight = 460
)

// City is a vertex of the board, which is the railway network that Yan Weimin's textbook
// 《数据结构》 uses as its example graph.
type City struct {
	Name       string
	X, Y       int
	Neighbours []int
}

// Cities returns the vertices in order, named in a language, or in English if they have no such names.
func Cities(language string) (cities []City) {
	board, err := table.Parse(boardTable, "x", "y", "neighbours")
	if err != nil {
		panic("assets: board.tsv: " + err.Error())
	}
	for _, row := range board.Rows {
		name := cmp.Or(row.Cell(language), row.Cell("en"))
		cities = append(cities, City{name, numbers(row.Cell("x"))[0], numbers(row.Cell("y"))[0], numbers(row.Cell("neighbours"))})
	}
	return cities
}

func numbers(text string) (all []int) {
	for word := range strings.FieldsSeq(text) {
		n, err := strconv.Atoi(word)
		if err != nil {
			panic("assets: board.tsv: " + err.Error())
		}
		all = append(all, n)
	}
	return all
}
