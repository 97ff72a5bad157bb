package sim

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"runtime"
	"sync"
	"time"
)

// usualAddress is tried first, so that a page which is still open finds the simulator again.
const usualAddress = "127.0.0.1:8425"

// reconnectTime is how long such a page gets to do that, before a new one is opened. Browsers run
// the timers of a hidden page once a second.
const reconnectTime = 1200 * time.Millisecond

func (m *Machine) listen() (net.Listener, error) {
	if m.address != "" {
		return net.Listen("tcp", m.address)
	}
	listener, err := net.Listen("tcp", usualAddress)
	if err != nil {
		return net.Listen("tcp", "127.0.0.1:0")
	}
	return listener, nil
}

// Serve starts the page, which lasts until the program ends. The channel is closed when a browser first connects.
func (m *Machine) Serve(ctx context.Context, s *Server, warn func(error)) (<-chan struct{}, error) {
	listener, err := m.listen()
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with -listen", err)
	}
	connected := make(chan struct{})
	s.OnConnect = sync.OnceFunc(func() { close(connected) })
	server := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second, BaseContext: func(net.Listener) context.Context { return ctx }}
	go server.Serve(listener)
	url := "http://" + listener.Addr().String() + "/"
	fmt.Println(url)
	if !m.noOpen {
		go openBrowser(url, connected, warn)
	}
	return connected, nil
}

func openBrowser(url string, connected <-chan struct{}, warn func(error)) {
	select {
	case <-connected:
		return
	case <-time.After(reconnectTime):
	}
	command := exec.Command("xdg-open", url)
	switch runtime.GOOS {
	case "darwin":
		command = exec.Command("open", url)
	case "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	}
	if err := command.Run(); err != nil {
		warn(fmt.Errorf("cannot open a browser (%w); open %s yourself", err, url))
	}
}
