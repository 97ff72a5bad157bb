package journey

import "slices"

// Graph lists the neighbours of each vertex. An edge counts both ways, whichever end lists it.
// Loops, and neighbours that are no vertex, are ignored.
type Graph [][]int

// HasRails reports whether there is any edge. A journey needs one.
func (g Graph) HasRails() bool {
	for v, neighbours := range g {
		if slices.ContainsFunc(neighbours, func(other int) bool { return g.joined(v, other) }) {
			return true
		}
	}
	return false
}

func (g Graph) joined(a, b int) bool {
	if a == b || min(a, b) < 0 || max(a, b) >= len(g) {
		return false
	}
	return slices.Contains(g[a], b) || slices.Contains(g[b], a)
}

func (g Graph) neighbours(v int) (all []int) {
	for other := range g {
		if g.joined(v, other) {
			all = append(all, other)
		}
	}
	return all
}

// onward returns where a route may go next: straight back only from a dead end.
func (g Graph) onward(route []int) []int {
	all := g.neighbours(route[len(route)-1])
	if len(route) == 1 || len(all) == 1 {
		return all
	}
	return slices.DeleteFunc(all, func(v int) bool { return v == route[len(route)-2] })
}

// largestPart returns the biggest set of vertices that rails join. A journey that began on a
// small island could only shuttle to and fro.
func (g Graph) largestPart() (largest []int) {
	seen := make([]bool, len(g))
	for first := range g {
		if seen[first] {
			continue
		}
		seen[first] = true
		part := []int{first}
		for i := 0; i < len(part); i++ {
			for _, v := range g.neighbours(part[i]) {
				if !seen[v] {
					seen[v] = true
					part = append(part, v)
				}
			}
		}
		if len(part) > len(largest) {
			largest = part
		}
	}
	return largest
}
