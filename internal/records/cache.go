package records

import (
	"cmp"
	"fmt"
	"hash/crc64"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A cache is a file with the records of the last summary, so that a start does not read the whole folder.
//
// Each cache has a generation, which is a random id. The files that are written after it have that id in
// their names, and are called later files. The cache's own name has a checksum of its text and of the list
// of all the other files. So it is used only while nothing else in the folder has changed.

// maxLaterFiles is how many later files there may be before a new cache is made.
const maxLaterFiles = 16

type cache struct {
	cacheAndLater []string // the cache and the later files; nil if there is no cache to trust
	laterFiles    int
	dropped       bool // DropCache has been called; the mutex of the log guards this field
}

// DropCache must be called before a change is added that the last summary cannot follow. The next Save
// then calls its summariser, and no start trusts the cache until that has ended.
func (db *DB) DropCache() {
	db.log.edit(func() { db.log.generation, db.dropped = NewID(), true })
}

// findCache reports whether there is a cache that matches the files. An empty folder needs none.
func (db *DB) findCache() bool {
	if len(db.known) == 0 {
		db.cacheAndLater = []string{}
		return true
	}
	for _, name := range db.caches() {
		generation, rest, _ := strings.Cut(strings.TrimPrefix(name, cachePrefix), "-")
		digits, _, _ := strings.Cut(rest, "-")
		stamp, _ := strconv.ParseInt(digits, 10, 64)
		if text, err := readFile(db.folder, name); err != nil || name != db.cacheName(generation, stamp, text) {
			continue
		}
		db.noteStamp(stamp)
		db.cacheAndLater = []string{name}
		for later := range db.known {
			if strings.Contains(later, generation) {
				db.cacheAndLater = append(db.cacheAndLater, later)
			}
		}
		db.laterFiles = len(db.cacheAndLater) - 1
		db.log.edit(func() {
			if !db.dropped && !db.shared {
				db.log.generation = generation
			}
		})
		return true
	}
	return false
}

func (db *DB) caches() []string {
	names, _ := db.folder.List() // without a list, there is no cache
	return slices.DeleteFunc(names, func(name string) bool { return !isCache(name) })
}

// cacheName also keeps the latest stamp, which may be that of a record which is not in the cache.
func (db *DB) cacheName(generation string, stamp int64, text []byte) string {
	sum := crc64.New(crc64.MakeTable(crc64.ECMA))
	fmt.Fprintln(sum, db.format.Name, stamp)
	for _, name := range slices.Sorted(maps.Keys(db.known)) {
		if !strings.Contains(name, generation) {
			fmt.Fprintln(sum, name, db.known[name])
		}
	}
	sum.Write(text)
	return fmt.Sprintf("%s%s-%d-%x", cachePrefix, generation, stamp, sum.Sum64())
}

// decideToRenew reports whether a new cache is needed. If so, it starts the new generation. A log that a
// crash has left must be closed, which changes the files too.
func (db *DB) decideToRenew(changed bool) (generation string, renew bool) {
	renew = changed || db.laterFiles >= maxLaterFiles || slices.ContainsFunc(db.cacheAndLater, isLog)
	db.log.edit(func() {
		renew = renew || db.dropped
		if renew {
			db.log.generation, db.dropped, db.laterFiles = NewID(), false, 0
		}
		generation = db.log.generation
	})
	return generation, renew
}

// writeCache ignores errors, because a missing cache only makes the next start slower.
func (db *DB) writeCache(generation string, keep Set) {
	if _, current := db.log.unsaved(); current != generation {
		return // DropCache has been called since the summary was made
	}
	text := appendRecords(nil, keep)
	name := db.cacheName(generation, db.latestStamp.Load(), text)
	if WriteFile(db.folder, name, text) == nil {
		db.cacheAndLater = []string{name}
	}
}

func (db *DB) removeCaches() (err error) {
	for _, name := range db.caches() {
		err = cmp.Or(err, db.folder.Remove(name))
	}
	return err
}

// ScanRecent is like [Reader.Scan], but it reads only the caches and a few small files. It is quick, and
// usually finds the latest records. Use it for what the first picture needs.
func (db *DB) ScanRecent(visit func(Record) error) {
	files, _ := db.list() // Save reports the error
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return files[name].Size > smallFile && !isLog(name) })
	db.newReader(slices.Concat(db.caches(), names[max(0, len(names)-4*maxLaterFiles):]), nil, func() bool { return true }).Scan(visit)
}

func readFile(folder Folder, name string) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}
