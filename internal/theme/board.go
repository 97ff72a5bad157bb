package theme

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"glowpop/assets"
	"glowpop/internal/locale"
	"glowpop/internal/table"
	"glowpop/internal/textfile"
	"glowpop/internal/ui/citymap"
	"glowpop/panel"
)

// centres is where the lamps' centres may lie in the board's area, with room for their glow.
var centres = image.Rect(42, 32, 562, 428)

const maxCityName = 24

// A vertex is one row of board.tsv.
type vertex struct {
	table.Row
	x, y       float64
	at         image.Point
	neighbours []int
}

func (l *Loader) readBoard(path string) error {
	t, err := table.Read(path, "vertex", "x", "y", "neighbours")
	if err != nil {
		return err
	}
	vertices, err := numberVertices(t)
	if err != nil {
		return err
	}
	if err := cmp.Or(joinVertices(vertices), placeVertices(vertices)); err != nil {
		return err
	}
	languages := t.Others("vertex", "x", "y", "neighbours")
	l.Theme.Cities = func(language string) []assets.City {
		cities := make([]assets.City, len(vertices))
		for i, v := range vertices {
			cities[i] = assets.City{Name: v.name(slices.Concat([]string{language, locale.English}, languages)), X: v.at.X, Y: v.at.Y, Neighbours: v.neighbours}
		}
		return cities
	}
	return nil
}

// name returns the vertex's name in the first of some languages that it has one in.
func (v vertex) name(languages []string) string {
	for _, language := range languages {
		if name := v.Cell(language); name != "" {
			return textfile.Shorten(textfile.Plain(strings.Join(strings.Fields(name), " ")), maxCityName)
		}
	}
	return ""
}

// label returns how a vertex is referred to. Spreadsheets write 7 as 7.0 or 07, too.
func label(text string) string {
	if n, err := strconv.ParseFloat(text, 64); err == nil && n == math.Trunc(n) {
		return fmt.Sprint(n)
	}
	return strings.ToLower(text)
}

// numberVertices puts the rows in order: that of their labels if those are numbers, or else as they come.
func numberVertices(t *table.Table) ([]vertex, error) {
	var vertices []vertex
	lines := map[string]int{}
	for _, r := range t.Rows {
		name := label(r.Cell("vertex"))
		switch {
		case name == "":
			return nil, r.Fault("the vertex has no number; give each its own")
		case lines[name] != 0:
			return nil, r.Fault("vertex %.20s is on line %d too; give each its own number", name, lines[name])
		case len(vertices) == citymap.Vertices:
			return nil, r.Fault("there are %d vertices; a board has exactly %d", len(t.Rows), citymap.Vertices)
		}
		lines[name], vertices = r.Line, append(vertices, vertex{Row: r})
	}
	if len(vertices) < citymap.Vertices {
		return nil, table.Row{Line: t.LastLine}.Fault("there are only %d vertices; a board has exactly %d", len(vertices), citymap.Vertices)
	}
	number := func(v vertex) int {
		n, _ := strconv.Atoi(label(v.Cell("vertex")))
		return n
	}
	slices.SortStableFunc(vertices, func(a, b vertex) int { return number(a) - number(b) })
	return vertices, nil
}

// joinVertices reads the edges. Each need be listed at only one of its ends.
func joinVertices(vertices []vertex) error {
	apart := func(c rune) bool { return strings.ContainsRune(",;，；、", c) || unicode.IsSpace(c) }
	var labels []string
	for _, v := range vertices {
		labels = append(labels, label(v.Cell("vertex")))
	}
	for i, v := range vertices {
		for name := range strings.FieldsFuncSeq(v.Cell("neighbours"), apart) {
			j := slices.Index(labels, label(name))
			switch {
			case j < 0:
				return v.Fault("the neighbour %.20q is not in the vertex column; list numbers from that column, with spaces between", name)
			case j == i:
				return v.Fault("the vertex is its own neighbour; remove %s from its list", name)
			case !slices.Contains(vertices[i].neighbours, j):
				vertices[i].neighbours = append(vertices[i].neighbours, j)
				vertices[j].neighbours = append(vertices[j].neighbours, i)
			}
		}
	}
	for _, v := range vertices {
		if len(v.neighbours) == 0 {
			return v.Fault("the vertex has no edge; give it a neighbour")
		}
		slices.Sort(v.neighbours)
	}
	return nil
}

// placeVertices reads the positions, and scales them to fill the board with their shape kept.
func placeVertices(vertices []vertex) error {
	var cells []numberCell
	for _, v := range vertices {
		cells = append(cells, numberCell{v.Row, "x"}, numberCell{v.Row, "y"})
	}
	numbers, err := readNumbers(cells)
	if err != nil {
		return err
	}
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for i := range vertices {
		x, y := numbers[2*i], numbers[2*i+1]
		vertices[i].x, vertices[i].y = x, y
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	const least = 1e-9 // so that a board with no width or height still has a scale
	scale := min(float64(centres.Dx())/max(right-left, least), float64(centres.Dy())/max(bottom-top, least))
	for i, v := range vertices {
		offset := image.Pt(int(math.Round((v.x-(left+right)/2)*scale)), int(math.Round((v.y-(top+bottom)/2)*scale)))
		vertices[i].at = panel.Middle(centres).Add(offset)
		for _, other := range vertices[:i] {
			if d := vertices[i].at.Sub(other.at); d.X*d.X+d.Y*d.Y < citymap.LampWidth*citymap.LampWidth {
				return v.Fault("the lamp overlaps that of line %d; keep them at least %.4g apart", other.Line, citymap.LampWidth/scale)
			}
		}
	}
	return nil
}
