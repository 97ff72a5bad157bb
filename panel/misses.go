package panel

import "time"

// When several taps in a row hit no zone, the calibration may be wrong. A notice then gives the cure.
const (
	missesForNotice = 4
	missNoticeTime  = 6 * time.Second
)

// missCounter counts the taps that have hit nothing since the last one that hit a zone.
type missCounter struct {
	count int
	last  time.Time
}

func (m *missCounter) noteTap(hit bool, now time.Time) {
	if hit || now.Sub(m.last) >= missNoticeTime {
		m.count = 0
	}
	if !hit {
		m.count, m.last = m.count+1, now
	}
}

// noticeEnd returns when the notice ends, or the zero time if it does not show.
func (m *missCounter) noticeEnd(now time.Time) time.Time {
	end := m.last.Add(missNoticeTime)
	if m.count < missesForNotice || !now.Before(end) {
		return time.Time{}
	}
	return end
}
