// Package sim shows a framebuffer's true bytes in a browser page, plays the game's sounds there,
// and passes the page's fingers and keys on to [page.Controls].
package sim

import (
	"bytes"
	"context"
	"embed"
	"encoding/binary"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"glowpop/display"
	"glowpop/internal/page"
)

//go:embed page.html page.js sound.js
var files embed.FS

// Server is the page, its WebSocket at /ws, and another for sound at /sound.
type Server struct {
	About       string
	Framebuffer *display.Framebuffer
	// Writes, if not nil, changes whenever the framebuffer has, which saves looking.
	Writes   func() uint64
	Controls *page.Controls
	Speaker  *Speaker // nil if the game is another process, with a sound card of its own
	// OnConnect is called each time that a page connects.
	OnConnect func()
}

func isLoopback(hostPort string) bool {
	host, _, err := net.SplitHostPort(hostPort)
	if err != nil {
		host = strings.Trim(hostPort, "[]")
	}
	address, _ := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || address.IsLoopback()
}

// CheckAddress refuses to listen anywhere but on loopback, since whoever has the page has the keyboard.
func CheckAddress(address string) error {
	if _, _, err := net.SplitHostPort(address); err != nil || !isLoopback(address) {
		return fmt.Errorf("%q is not a loopback address and port; use one such as 127.0.0.1:8080", address)
	}
	return nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Checking Host defeats DNS rebinding, and checking Origin keeps out other sites' pages.
	if origin := r.Header.Get("Origin"); !isLoopback(r.Host) || origin != "" && origin != "http://"+r.Host {
		http.Error(w, "The simulator serves only its own page, on this machine.", http.StatusForbidden)
		return
	}
	w.Header().Set("Content-Security-Policy", "default-src 'self'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'")
	switch r.URL.Path {
	case "/":
		http.ServeFileFS(w, r, files, "page.html")
	case "/page.js", "/sound.js":
		serveScript(w, r, files)
	case "/input.js", "/speaker.js":
		serveScript(w, r, page.Scripts)
	case "/ws":
		s.serveScreen(w, r)
	case "/sound":
		s.serveSound(w, r)
	default:
		http.NotFound(w, r)
	}
}

func serveScript(w http.ResponseWriter, r *http.Request, scripts embed.FS) {
	w.Header().Set("Content-Type", "text/javascript") // Windows may have registered another
	http.ServeFileFS(w, r, scripts, r.URL.Path)
}

func (s *Server) serveScreen(w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer conn.CloseNow()
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	s.OnConnect()
	go func() {
		defer cancel()
		s.sendPictures(ctx, conn)
	}()
	s.receiveInput(ctx, conn)
}

func (s *Server) serveSound(w http.ResponseWriter, r *http.Request) {
	if s.Speaker == nil {
		http.NotFound(w, r)
		return
	}
	queue := s.Speaker.join() // first, so that a page which is connected misses nothing
	defer s.Speaker.leave(queue)
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer conn.CloseNow()
	sendSounds(r.Context(), conn, queue)
}

// sendPictures sends the mode as JSON. Each later message is the number of a row, in four bytes,
// and then the bytes of that row and some below it.
func (s *Server) sendPictures(ctx context.Context, conn *websocket.Conn) {
	mode := s.Framebuffer.Mode()
	if err := wsjson.Write(ctx, conn, map[string]any{"about": s.About, "name": mode.String(), "mode": mode, "keys": s.Controls.HasKeyboard()}); err != nil {
		return
	}
	size := mode.Width * mode.Format.Bytes
	sent, row, message := make([]byte, mode.Height*size), make([]byte, size), []byte{}
	ticker := time.NewTicker(time.Second / 60)
	defer ticker.Stop()
	for seen := ^uint64(0); ctx.Err() == nil; <-ticker.C {
		if s.Writes != nil {
			before := seen
			seen = s.Writes()
			if seen == before {
				continue
			}
		}
		first, last := mode.Height, -1
		for y := range mode.Height {
			if err := s.Framebuffer.ReadRow(row, y); err != nil {
				break // a program may make the file shorter for a moment
			}
			if old := sent[y*size:][:size]; !bytes.Equal(old, row) {
				copy(old, row)
				first, last = min(first, y), y
			}
		}
		if last < 0 {
			continue
		}
		message = append(binary.LittleEndian.AppendUint32(message[:0], uint32(first)), sent[first*size:(last+1)*size]...)
		if err := conn.Write(ctx, websocket.MessageBinary, message); err != nil {
			return
		}
	}
}
