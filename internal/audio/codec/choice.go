package codec

// item says where one value of a selector takes the sound from. For an input, both are false.
func (p part) item(value int) (fromDAC, fromMix bool) {
	m, ok := readName(p.itemName(value))
	return ok && m.dac, ok && m.mix && !m.dac
}

// bestItem returns the value that a choice is opened to, or -1 if none would help.
func (p part) bestItem() int {
	best, bestRank := -1, 0
	for value := range p.Items {
		rank := p.sourceRank(value)
		if p.role == router {
			rank = p.socketsRank(value)
		}
		if rank > bestRank {
			best, bestRank = value, rank
		}
	}
	return best
}

// sourceRank is higher for a source that is nearer to the DAC. It is 0 for an input.
func (p part) sourceRank(value int) int {
	m, _ := readName(p.Items[value])
	switch fromDAC, fromMix := p.item(value); {
	case fromDAC:
		return 3
	case fromMix && m.socket == p.socket:
		return 2
	case fromMix:
		return 1
	}
	return 0
}

// socketsRank is higher for more sockets. A speaker counts double, because it needs nothing plugged in.
func (p part) socketsRank(value int) (rank int) {
	for _, word := range wordsOf(p.Items[value]) {
		switch sockets[word] {
		case "":
			return 0
		case "speaker":
			rank += 2
		default:
			rank++
		}
	}
	return rank
}
