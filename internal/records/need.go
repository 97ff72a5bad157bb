package records

// Need says how soon the changes must be safe from a power cut.
type Need int

// The needs, from the least urgent.
const (
	NeedsNothing Need = iota
	NeedsSync         // within a few seconds, by [DB.Sync]
	NeedsRetry        // by [DB.Save], because the log cannot be written
	NeedsSave         // at once, by [DB.Save]
)

// Saving is one round of writing a program's changes, and of reading what is new.
type Saving interface {
	// Run may be called in the background. It calls yield often while it reads.
	Run(yield func()) error
	// Finish makes the program use what was read. It reports whether there was anything.
	Finish() (hasRead bool)
}

// Pending is what a program has changed since it last called Flush.
type Pending struct {
	Need     Need
	unlogged bool // some records are not in the log yet
}

// NoteRecords notes that some records have been added to the DB, and what they need.
func (p *Pending) NoteRecords(need Need) { p.Need, p.unlogged = max(p.Need, need), true }

// Flush appends any new records to the log, where they survive a crash. It returns what the changes need next.
func (p *Pending) Flush(db *DB) Need {
	need := p.Need
	if p.unlogged {
		isLogged := db.Flush()
		if !isLogged {
			need = max(need, NeedsRetry)
		}
	}
	*p = Pending{}
	return need
}
