package store

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
)

// maxGrowth is how many bytes may be appended to a state file before a new one is started. The whole
// file is read before the first picture.
const maxGrowth = 32 << 10

var (
	errPaused   = errors.New("the folder cannot be written")
	errReplaced = errors.New("the state file has been changed by another program")
)

// stateLog appends each change to this run's state file. A new file starts with every value, so it
// replaces all the earlier ones. A new result is appended too, before the line that removes its
// saved game, so a crash keeps one or the other.
//
// Its lock is never held during a sync, so a move does not have to wait for one.
type stateLog struct {
	folder Folder
	latest atomic.Pointer[State] // the state in the game

	mu      sync.Mutex
	paused  bool
	filed   []Result // are in results files, and need no line here
	written State    // needs no further lines
	stale   bool     // a new file is needed, even if nothing changes
	file    *logFile // nil until there is something to write
	earlier []string // files of this run that the next one replaces
}

type logFile struct {
	File
	name                        string
	firstSize, size, syncedSize int64
	// hasRemoved is true if an earlier line has a value that is now removed, such as a visitor's name.
	hasRemoved bool
}

func (l *stateLog) start(folder Folder, state State) {
	l.folder, l.written = folder, state
	l.latest.Store(&state)
}

// pause stops the writing while the folder is not ours.
func (l *stateLog) pause(paused bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.paused = paused
}

func (l *stateLog) setFiled(results []Result) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.filed, l.written.Results = results, Union(l.written.Results, results)
}

// owns reports whether the log wrote a file. The game has everything that is in it.
func (l *stateLog) owns(name string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.file != nil && l.file.name == name || slices.Contains(l.earlier, name)
}

// renew makes the next write start a new file.
func (l *stateLog) renew() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.endFile()
}

func (l *stateLog) endFile() {
	if l.file != nil {
		l.file.Close()
		l.earlier = append(l.earlier, l.file.name)
	}
	l.file, l.stale = nil, true
}

// check gives up the file if it has been replaced, changed or hidden by a mount. The store then
// reads it like any other.
func (l *stateLog) check() {
	l.mu.Lock()
	defer l.mu.Unlock()
	_ = l.checkFile() // the store will see the difference
}

func (l *stateLog) checkFile() error {
	if l.file == nil {
		return nil
	}
	if stats, err := l.folder.Stat(l.file.name); err == nil && stats.Size == l.file.size {
		return nil
	}
	l.file.Close()
	l.file, l.stale = nil, true
	return errReplaced
}

// appendChanges appends what has changed.
func (l *stateLog) appendChanges() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.write()
}

func (l *stateLog) write() error {
	if l.paused {
		return errPaused
	}
	latest := *l.latest.Load()
	text := linesSince(l.written, latest)
	var err error
	switch {
	case len(text) == 0 && !l.stale:
	case l.file == nil:
		err = l.startFile(append([]byte(header), linesSince(State{Results: l.filed}, latest)...))
	default:
		l.file.hasRemoved = l.file.hasRemoved || slices.ContainsFunc(latest.Values.changedSince(l.written.Values), Value.isRemoved)
		err = l.append(text)
	}
	if err != nil {
		return err
	}
	l.written, l.stale = latest, false
	return l.checkFile()
}

func linesSince(old, latest State) []byte {
	return appendLines(appendLines(nil, notIn(latest.Results, old.Results)), latest.Values.changedSince(old.Values))
}

func (l *stateLog) startFile(text []byte) error {
	name := newFileName(stateFile)
	file, err := createWith(l.folder, name, text)
	if err == nil {
		l.file = &logFile{File: file, name: name, firstSize: int64(len(text)), size: int64(len(text))}
	}
	return err
}

func (l *stateLog) append(text []byte) error {
	n, err := l.file.Write(text)
	l.file.size += int64(n)
	if err != nil {
		l.endFile() // its last line may be torn
	}
	return err
}

// sync returns once the latest state is on the disk. It reports whether that is in a file of this
// run, so that the files from before it may be removed.
func (l *stateLog) sync() (inOwnFile bool, err error) {
	l.mu.Lock()
	err = l.write()
	if err == nil && l.file != nil && (l.file.hasRemoved || l.file.size > l.file.firstSize+maxGrowth) {
		l.endFile()
		err = l.write()
	}
	file, replaced := l.file, slices.Clone(l.earlier)
	if err != nil || file == nil {
		l.mu.Unlock()
		return false, err
	}
	size := file.size
	l.mu.Unlock()

	switch file.syncedSize {
	case size:
	case 0:
		err = syncNewFile(l.folder, file)
	default:
		err = file.Sync()
	}
	if err != nil {
		l.renew() // after a failed sync, the kernel may have dropped the lines
		return false, err
	}
	file.syncedSize = size
	return true, l.remove(replaced)
}

// remove removes some files, which must be at the start of the list of earlier ones.
func (l *stateLog) remove(names []string) error {
	if len(names) == 0 {
		return nil
	}
	for _, name := range names {
		_ = l.folder.Remove(name) // if it stays, it is read and removed like any other
	}
	l.mu.Lock()
	l.earlier = l.earlier[len(names):]
	l.mu.Unlock()
	return l.folder.Sync()
}

// close does not wait for a write that hangs.
func (l *stateLog) close() {
	if l.mu.TryLock() {
		defer l.mu.Unlock()
		l.paused = true
		l.endFile()
	}
}
