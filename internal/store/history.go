package store

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
)

// This file reads one player's results from the files that the game does not keep in memory.

// MaxHistory is how many results Archived reads before it stops.
const MaxHistory = 5000

// livePlayers is how many players have their best results in the results files. The others have
// them in the bests files, so that a new player makes the start no slower.
const livePlayers = 4

// Archived returns the newest archived results of some players, without their moves. It calls goOn for
// each line, and stops if that returns false. It may be called while any other method is running.
func (s *Store) Archived(players Names, goOn func() bool) []Result {
	return s.readResultsOf(players, goOn, archiveFile, bestsFile)
}

// readBests finds the current player's results in the bests files, unless it has done so already.
func (s *Store) readBests() {
	player := cmp.Or(s.log.latest.Load().Player(), Unnamed)
	if player != s.bestsOwner {
		s.bestsOwner, s.bests = player, s.readResultsOf(Names{player}, func() bool { return true }, bestsFile)
	}
}

var errStopped = errors.New("no more results are wanted")

func (s *Store) readResultsOf(players Names, goOn func() bool, kinds ...fileKind) []Result {
	var results []Result
	names, _ := s.folder.List() // Save reports a folder that cannot be read
	for _, name := range slices.Backward(ofKinds(names, kinds...)) {
		err := eachLine(s.folder, name, func(_ int, text []byte) error {
			if !goOn() {
				return errStopped
			}
			if !mayConcern(text, players) {
				return nil
			}
			if r, ok := s.parts.decodeResult(text); ok {
				r.Moves, r.Fields = "", nil
				results = append(results, r)
			}
			return nil
		})
		if err == errStopped || len(results) >= MaxHistory {
			break
		}
	}
	return ResultsOf(Union(results), players...)
}

// mayConcern is much quicker than decoding a line. A renamed result concerns its earlier player too.
func mayConcern(text []byte, players Names) bool {
	_, rest, _ := bytes.Cut(text, []byte(`"player":"`))
	name, _, _ := bytes.Cut(rest, []byte(`"`))
	return players.Has(Name(name)) || bytes.Contains(text, []byte(`"revision"`))
}

// decodeResult returns false for a line that is damaged, or that is not a result.
func (parts Parts) decodeResult(text []byte) (r Result, ok bool) {
	l, err := decodeLine(text)
	if err != nil || !l.isResult() {
		return r, false
	}
	r, err = parts.checkResult(l.Result)
	return r, err == nil
}

// ofEarlierPlayers returns the best results of all but the last livePlayers players who have any.
func (parts Parts) ofEarlierPlayers(needed []Result) (earlier []Result) {
	var live Names
	for _, r := range slices.Backward(needed) {
		switch {
		case !parts.Of(r).BestOnly || live.Has(r.Player):
		case len(live) < livePlayers:
			live = append(live, r.Player)
		default:
			earlier = append(earlier, r)
		}
	}
	return Union(earlier)
}
