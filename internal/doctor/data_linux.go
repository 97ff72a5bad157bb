package doctor

import (
	"fmt"

	"golang.org/x/sys/unix"

	"glowpop/internal/platform"
)

func (e *examiner) dataFolder(dir string, contents *Contents) {
	e.topic = "data folder"
	scores := ""
	if contents != nil {
		for _, fault := range contents.Faults {
			e.problem(fault)
		}
		scores = fmt.Sprintf("; high scores: %d", contents.Scores)
	}
	existing, storage := platform.NearestExisting(dir), platform.StorageOf(dir)
	var disk unix.Statfs_t
	if err := unix.Access(existing, unix.W_OK); err != nil {
		e.problem(fmt.Errorf("%s is not writable (%w), so scores are not kept; name another folder with -data", existing, err))
	} else if unix.Statfs(existing, &disk) == nil && disk.Blocks > 0 && disk.Bavail == 0 {
		e.problem(fmt.Errorf("%s is on a full disk; make room, or name another folder with -data", dir))
	} else if storage == platform.OverlayInRAM {
		e.problem(platform.OverlayError(dir))
	} else if storage == platform.InRAM {
		e.note(dir + " is in RAM, so scores are lost at power-off; to keep them, name a folder on a disk with -data")
	} else {
		e.facts.ScoresKept = true
		e.ok("%s is writable%s", dir, scores)
	}
}
