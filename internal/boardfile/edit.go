package boardfile

import "slices"

// This file has the changes that the editor makes to a table.

// Add adds a stop after the others.
func (t *Table) Add(x, y float64) {
	t.Stops = append(t.Stops, Stop{X: x, Y: y, Names: map[string]string{}})
}

// Remove removes a stop and its rails. The later stops move up by one.
func (t *Table) Remove(stop int) {
	for other := range t.Stops {
		t.SetRail(stop, other, false)
	}
	t.Stops = slices.Delete(t.Stops, stop, stop+1)
	for _, other := range t.Stops {
		for i, neighbour := range other.Neighbours {
			if neighbour > stop {
				other.Neighbours[i]--
			}
		}
	}
}

// SetName changes a stop's name in one language. An empty name removes it in all of them, or another would show.
func (t *Table) SetName(stop int, language, name string) {
	if name == "" {
		clear(t.Stops[stop].Names)
		return
	}
	if !slices.Contains(t.Languages, language) {
		t.Languages = append(t.Languages, language)
	}
	t.Stops[stop].Names[language] = name
}

// HasRail reports whether a rail joins two stops.
func (t Table) HasRail(a, b int) bool { return slices.Contains(t.Stops[a].Neighbours, b) }

// SetRail adds or removes the rail between two stops.
func (t *Table) SetRail(a, b int, joined bool) {
	for _, end := range [...][2]int{{a, b}, {b, a}} {
		list := slices.DeleteFunc(t.Stops[end[0]].Neighbours, func(n int) bool { return n == end[1] })
		if joined {
			list = append(list, end[1])
		}
		slices.Sort(list)
		t.Stops[end[0]].Neighbours = list
	}
}

// Rails returns how many rails there are.
func (t Table) Rails() (count int) {
	for _, stop := range t.Stops {
		count += len(stop.Neighbours)
	}
	return count / 2
}
