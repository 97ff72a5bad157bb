package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"time"
)

// A recording has one channel of 16 bits, so the longest takes 330 MiB.
const (
	recordingRate    = 48000
	longestRecording = time.Hour
	wavHeaderSize    = 44
)

// Recorder is a [Player] that writes a WAV file, in which each sound is at the time when it was played.
//
// It does not run in real time. A sound is written all at once, and again if another overlaps it.
// Silence is a gap that is never written. The header is brought up to date after each sound, so
// the file is valid however the program ends.
type Recorder struct {
	worker
	file   *os.File
	start  time.Time
	mixer  *mixer
	block  int // the one that the mixer will give next
	length int // of the file, in samples
}

// NewRecorder starts a recording, in place of any file at path. If the recording has to stop,
// warn is told why.
func NewRecorder(path string, warn func(error)) (*Recorder, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	r := &Recorder{worker: newWorker(), file: file, start: time.Now(), mixer: newMixer(recordingRate)}
	if err := r.writeHeader(); err != nil {
		file.Close()
		return nil, err
	}
	go r.run(warn)
	return r, nil
}

func (r *Recorder) run(warn func(error)) {
	defer close(r.closed)
	defer r.file.Close()
	for {
		request, ok := r.await()
		if !ok {
			return
		}
		if err := r.record(request); err != nil {
			warn(fmt.Errorf("the recording in %s has stopped: %w", r.file.Name(), err))
			return
		}
	}
}

func (r *Recorder) record(request Request) error {
	at := request.At.Sub(r.start)
	if at > longestRecording {
		return errors.New("it is an hour long; start the program again for another")
	}
	block := max(r.block, int(at.Milliseconds()/blockMillis))
	for ; r.block < block && !r.mixer.silent(); r.block++ {
		r.mixer.next() // which is in the file already
	}
	r.block = block
	r.mixer.setVolume(request.Volume)
	r.mixer.add(request.Sound)
	if err := r.write(block*len(r.mixer.block), r.mixer.rest()); err != nil {
		return fmt.Errorf("%w; make room, or record on another disk", err)
	}
	return nil
}

// write replaces everything from the given sample on.
func (r *Recorder) write(first int, samples []int16) error {
	// The file gets shorter if a short tone has replaced a long one.
	r.length = max(r.length, first+len(samples))
	data := make([]byte, 2*(r.length-first))
	for i, sample := range samples {
		binary.LittleEndian.PutUint16(data[2*i:], uint16(sample))
	}
	if _, err := r.file.WriteAt(data, int64(wavHeaderSize+2*first)); err != nil {
		return err
	}
	return r.writeHeader()
}

func (r *Recorder) writeHeader() error {
	const pcm, channels, sampleBytes = 1, 1, 2
	le, size := binary.LittleEndian, uint32(r.length*sampleBytes)
	header := le.AppendUint32([]byte("RIFF"), wavHeaderSize-8+size)
	header = le.AppendUint32(append(header, "WAVEfmt "...), 16)
	header = le.AppendUint16(header, pcm)
	header = le.AppendUint16(header, channels)
	header = le.AppendUint32(header, recordingRate)
	header = le.AppendUint32(header, recordingRate*sampleBytes)
	header = le.AppendUint16(header, sampleBytes)
	header = le.AppendUint16(header, 8*sampleBytes)
	header = le.AppendUint32(append(header, "data"...), size)
	_, err := r.file.WriteAt(header, 0)
	return err
}
