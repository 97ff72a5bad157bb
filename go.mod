module glowpop

go 1.26.0

require (
	github.com/coder/websocket v1.8.16
	github.com/google/go-cmp v0.7.0
	golang.org/x/image v0.48.0
	golang.org/x/sys v0.50.0
	pgregory.net/rapid v1.3.0
)

require golang.org/x/text v0.44.0 // indirect
