package sim

import (
	"context"
	"sync"

	"github.com/coder/websocket"

	"glowpop/internal/audio"
	"glowpop/internal/page"
)

// Speaker is an [audio.Player] that plays in every open page.
type Speaker struct {
	mu     sync.Mutex
	volume int
	pages  map[*audio.Queue]bool
}

// NewSpeaker returns a speaker at full volume.
func NewSpeaker() *Speaker { return &Speaker{volume: 100, pages: map[*audio.Queue]bool{}} }

// Play sends a sound to the pages.
func (s *Speaker) Play(sound audio.Sound) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for queue := range s.pages {
		queue.SetVolume(s.volume)
		queue.Play(sound)
	}
}

// SetVolume takes a percentage, where 0 is off.
func (s *Speaker) SetVolume(percent int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.volume = percent
}

func (s *Speaker) join() *audio.Queue {
	s.mu.Lock()
	defer s.mu.Unlock()
	queue := audio.NewQueue()
	s.pages[queue] = true
	return queue
}

func (s *Speaker) leave(queue *audio.Queue) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.pages, queue)
}

// sendSounds sends a message for each sound.
func sendSounds(ctx context.Context, conn *websocket.Conn, queue *audio.Queue) {
	ctx = conn.CloseRead(ctx)
	for {
		select {
		case <-ctx.Done():
			return
		case request := <-queue.Requests():
			if err := conn.Write(ctx, websocket.MessageBinary, page.EncodeSound(request)); err != nil {
				return
			}
		}
	}
}
