package legacy

import (
	"cmp"
	"maps"
	"path"
	"strings"

	"glowpop/internal/records"
)

// maxBytes is the size of the largest file of versions 1 and 2.
const maxBytes = 1 << 20

// readVersion2 reads version 1 too.
func (o *output) readVersion2(r *records.Reader, names []string) {
	copies, journal, ok := readCopies(r, names)
	if !ok {
		return
	}
	first, last := copies[0], copies[len(copies)-1]
	// Copies with the same stamp were written together, so the first can differ only by an edit.
	bases := []string{fingerprint(first.text)}
	if len(first.mistakes) > 0 || first.stamp != "" && first.stamp == last.stamp {
		bases = append(bases, fingerprint(last.text))
	}
	changes, all := replay(journal, bases), map[string]value{}
	for _, file := range copies {
		file.apply(changes)
		values, results := file.convert(o)
		for _, m := range file.mistakes {
			r.Damage(file.name, m.line, m.err)
		}
		// The second copy replaces what the first has lost. It also has other scores if a backup from
		// another run was copied over one of them.
		isNeeded := file == first || len(first.mistakes) > 0
		if isNeeded {
			maps.Copy(values, all)
			all = values
		}
		if isNeeded || runOf(file.stamp) != runOf(first.stamp) {
			for _, result := range results {
				_ = o.addResult(result, false) // it has been checked
			}
		}
	}
	o.addValues(all)
}

// readCopies takes names in their order, so the second copy comes last. If any file cannot be used, it leaves them all alone.
func readCopies(r *records.Reader, names []string) (copies []*fileCopy, journal string, ok bool) {
	var failure error
	for _, name := range names {
		text, err := r.Text(name, maxBytes)
		failure = cmp.Or(failure, err)
		if strings.EqualFold(path.Ext(name), ".journal") {
			journal = text
			continue
		}
		file := decode(name, text)
		copies = append(copies, file)
		if file.version > 2 {
			failure = records.ErrNewer
		}
	}
	if failure != nil {
		for _, name := range names {
			r.LeaveAlone(name, failure)
		}
	}
	if len(copies) == 0 { // the first moves of a new folder were only in the journal
		copies = []*fileCopy{{name: names[0], values: values{}}}
	}
	return copies, journal, failure == nil
}

// runOf returns the part of a stamp that is the same in all the files that one run wrote.
func runOf(stamp string) string {
	run, _, _ := strings.Cut(stamp, "-")
	return run
}
