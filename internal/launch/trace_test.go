package launch

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
)

func TestAStalledReaderHoldsUpNothingAndStillLearnsThePresent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		warnings := make(chan error, 10)
		queue := newLineQueue(w, func(err error) { warnings <- err })
		const lines = 1000
		for i := range lines {
			fmt.Fprintf(queue, "%10000d\n", i)
		}
		queue.close()

		var read []string
		for scanner := bufio.NewScanner(r); !slices.Contains(read, "999") && scanner.Scan(); {
			read = append(read, strings.TrimSpace(scanner.Text()))
		}
		if len(read) < 200 || len(read) > 220 || len(warnings) != 1 {
			t.Errorf("%d lines were kept, with %d warnings", len(read), len(warnings))
		}
	})
}
