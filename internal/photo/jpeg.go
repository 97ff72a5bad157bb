package photo

import (
	"bufio"
	"encoding/binary"
	"io"
	"strings"
)

// This file follows the segments of a JPEG file, for two things that no library does for us. It finds where
// the picture ends, and how much memory it will take.

// The markers that begin segments.
const (
	baselineFrame    = 0xc0
	progressiveFrame = 0xc2
	firstRestart     = 0xd0
	lastRestart      = 0xd7
	startOfImage     = 0xd8
	endOfImage       = 0xd9
	startOfScan      = 0xda
)

// segment is a part of a file. Its start has its marker, its length, and the first bytes of its data.
type segment struct {
	from, to int64
	start    []byte
}

func (s segment) marker() byte  { return s.start[1] }
func (s segment) isFrame() bool { return s.marker() >= baselineFrame && s.marker() <= progressiveFrame }

// channels returns how many colour channels a frame or a scan has.
func (s segment) channels() int {
	if s.isFrame() {
		return int(s.start[9])
	}
	return int(s.start[4])
}

// bytesAt returns zeros for what is past the end of the file.
func bytesAt(file io.ReaderAt, at int64, count int) []byte {
	data := make([]byte, count)
	_, _ = file.ReadAt(data, at) // the decoder reports a file that is cut short
	return data
}

// segmentAfter returns the next segment, without the pixels that follow a scan's. It returns false if there is none.
func segmentAfter(file *io.SectionReader, at int64) (segment, bool) {
	s := segment{from: nextMarker(file, at)}
	s.start = bytesAt(file, s.from, 22)
	s.to = s.from + 2 + int64(binary.BigEndian.Uint16(s.start[2:]))
	return s, s.marker() >= baselineFrame && s.marker() != startOfImage && s.marker() != endOfImage && s.to <= file.Size()
}

// nextMarker skips padding and pixels. It returns the size of the file if there is no marker.
func nextMarker(file *io.SectionReader, at int64) int64 {
	rest, previous := bufio.NewReader(io.NewSectionReader(file, at, file.Size())), byte(0)
	for ; ; at++ {
		b, err := rest.ReadByte()
		if err != nil {
			return at
		}
		if previous == 0xff && b != 0 && b != 0xff && (b < firstRestart || b > lastRestart) {
			return at - 1
		}
		previous = b
	}
}

// tidyJPEG reads as a file that has nothing between its segments, and an end marker after the last scan. A phone's
// panorama may have no such marker, or other data in its place.
type tidyJPEG struct {
	file     *io.SectionReader
	part     io.Reader // what is being read; nil at first
	next     int64     // where the next segment may begin
	frame    segment
	isLast   bool // no segment follows the part
	hasEnded bool // the part is the end marker
}

func (t *tidyJPEG) Read(p []byte) (int, error) {
	if t.part == nil {
		t.part, t.next = strings.NewReader("\xff\xd8"), 2
	}
	n, err := t.part.Read(p)
	if err == io.EOF && !t.hasEnded {
		t.moveOn()
		return n, nil
	}
	return n, err
}

func (t *tidyJPEG) moveOn() {
	s, ok := segmentAfter(t.file, t.next)
	switch {
	case !ok || t.isLast:
		t.part, t.hasEnded = strings.NewReader("\xff\xd9"), true
		return
	case s.isFrame():
		t.frame = s
	case s.marker() == startOfScan && t.frame.start != nil:
		s.to = nextMarker(t.file, s.to)
		t.isLast = t.frame.marker() != progressiveFrame && s.channels() == t.frame.channels()
	}
	t.part, t.next = io.NewSectionReader(t.file, s.from, s.to-s.from), s.to
}

// jpegBitsPerPixel returns how much memory Go's decoder takes. That is ten times as much for some files as for others.
func jpegBitsPerPixel(file *io.SectionReader) int64 {
	frame, ok := segmentAfter(file, 2)
	for ok && !frame.isFrame() {
		frame, ok = segmentAfter(file, frame.to)
	}
	// A colour channel may have fewer samples than the first one, which is the brightness.
	samples := func(channel int) int64 {
		factors := frame.start[11+3*channel]
		return max(1, int64(factors>>4)*int64(factors&15))
	}
	var bits int64
	for channel := range min(frame.channels(), 4) {
		bits += 8 * samples(channel) / samples(0)
	}
	if frame.marker() == progressiveFrame { // the decoder also keeps four bytes for each sample
		bits *= 5
	}
	return bits
}
