//go:build !linux

package main

import (
	"errors"
	"os"

	"glowpop/internal/cli"
)

const program cli.Program = "glowpop"

// main offers only the commands that need no device, for a teacher who makes a theme or runs a contest.
func main() {
	commands := map[string]func([]string) error{"theme": writeTheme, "results": listResults, "import": importFolders, "players": managePlayers}
	if len(os.Args) > 1 && commands[os.Args[1]] != nil {
		program.Exit(commands[os.Args[1]](os.Args[2:]))
	}
	program.Exit(errors.New("only theme, results, import and players work here, and the rest need Linux; build it with GOOS=linux for a board, or play here with go run ./cmd/glowpop-sim"))
}
