package records_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"glowpop/internal/records"
	"glowpop/internal/testrig/ramdisk"
)

// These tests have a small program of their own. Its values are numbers from 0, and its old files have a key and a number on each line.
var format = records.Format{
	Check: func(r records.Record) error {
		var n int
		if r.Value == nil {
			return nil
		}
		if err := records.DecodeStrictly(r.Value, &n); err != nil || n >= 0 {
			return err
		}
		return errors.New("it is negative")
	},
	OldGroup: func(name string) string {
		if strings.HasSuffix(name, ".txt") {
			return name
		}
		return ""
	},
	Convert: func(r *records.Reader, names []string, add func(records.Record)) {
		r.Lines(names[0], false, func(_ int, text []byte) error {
			key, number, _ := strings.Cut(string(text), " ")
			n, err := strconv.Atoi(number)
			if err == nil {
				add(records.New(key, 0, n))
			}
			return err
		})
	},
}

// fataler is a *testing.T or a *rapid.T.
type fataler interface {
	Helper()
	Fatalf(string, ...any)
}

// program keeps every record in memory, apart from those whose keys start with "cold". It takes those that start with "secret" out of the files.
type program struct {
	t fataler
	*records.DB
	set       records.Set
	warnings  []string
	fullReads int
}

func open(t fataler, folder records.Folder) *program {
	t.Helper()
	p := &program{t: t, set: records.Set{}}
	var err error
	p.DB, err = records.Open(folder, format, func(err error) { p.warnings = append(p.warnings, err.Error()) })
	if err != nil {
		t.Fatalf("%v", err)
	}
	return p
}

func start(t fataler, folder records.Folder) *program {
	t.Helper()
	p := open(t, folder)
	p.mustSave()
	return p
}

func collect(from *records.Reader, into records.Set) {
	from.Scan(func(r records.Record) error {
		err := format.Check(r)
		if err == nil {
			into.Add(r)
		}
		return err
	})
}

func (p *program) save() error {
	return p.Save(func(quick, all *records.Reader) records.Summary {
		if quick == nil {
			quick = all
			p.fullReads++
		}
		p.set = records.Set{}
		quick.Scan(func(r records.Record) error {
			if strings.HasPrefix(r.Key, "secret") {
				return records.ErrUnwanted
			}
			err := format.Check(r)
			if err == nil && !strings.HasPrefix(r.Key, "cold") {
				p.set.Add(r)
			}
			return err
		})
		return records.Summary{Keep: p.set, ShouldErase: func(line []byte) bool { return strings.Contains(string(line), "secret") }}
	}, func() {})
}

func (p *program) mustSave() {
	p.t.Helper()
	if err := p.save(); err != nil {
		p.t.Fatalf("%v", err)
	}
}

// put changes some keys together, with no clock.
func (p *program) put(n int, keys ...string) {
	var together []records.Record
	for _, key := range keys {
		together = append(together, records.New(key, p.Stamp(time.Unix(0, 0)), n))
		p.set.Add(together[len(together)-1])
	}
	p.Add(together...)
	p.Flush()
}

func readAll(files map[string]string) records.Set {
	set := records.Set{}
	records.OpenShared(ramdisk.New(files), format, nil).Read(func() bool { return true }, func(r *records.Reader) { collect(r, set) })
	return set
}

// text lists a set, as in "a=1 b=2".
func text(set records.Set) string {
	var words []string
	for _, r := range set.Sorted() {
		words = append(words, fmt.Sprintf("%s=%s", r.Key, r.Value))
	}
	return strings.Join(words, " ")
}

func line(key string, stamp, value int) string {
	return fmt.Sprintf(`{"key":%q,"stamp":%d,"value":%d}`+"\n", key, stamp, value)
}

func manyLines(prefix string, n int) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(line(fmt.Sprint(prefix, i), 1, i))
	}
	return all.String()
}

// namesIn returns the names that contain a text.
func namesIn(folder records.Folder, text string) []string {
	names, _ := folder.List()
	return slices.DeleteFunc(names, func(name string) bool { return !strings.Contains(name, text) })
}
