package check

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"glowpop/internal/doctor"
	"glowpop/internal/input"
	"glowpop/internal/textfile"
)

// Report makes the text that an owner sends with a bug report. The findings are comments in it, and
// the rest is evemu text, so glowpop touches can replay it.
type Report struct {
	Screen  image.Point
	Touches *input.Recorder
	// Paths and Names may say who the owner is, so they are left out. The paths must be absolute.
	Paths, Names []string
}

// maxLine is in characters. Even in UTF-8, that is within the limit for a line of evemu text.
const maxLine = 1000

// Text returns the report.
func (r Report) Text(findings []doctor.Finding) string {
	hide := r.hider()
	var text strings.Builder
	fmt.Fprintf(&text, "# EVEMU 1.3\n# A report from glowpop check. To replay its touches: glowpop touches -size %dx%d FILE\n#\n", r.Screen.X, r.Screen.Y)
	for _, f := range findings {
		f.Text = hide(f.Text)
		fmt.Fprintf(&text, "# %s\n", textfile.Shorten(f.String(), maxLine))
	}
	return text.String() + r.Touches.Evemu(func(name string) string { return textfile.Plain(hide(name)) })
}

// hider returns a function that takes out the names, the paths, and the folders above those paths.
func (r Report) hider() func(string) string {
	var pairs []string
	for _, name := range r.Names {
		pairs = append(pairs, strings.Trim(fmt.Sprintf("%q", name), `"`), "NAME", name, "NAME")
	}
	var paths []string
	for _, path := range r.Paths {
		for ; path != filepath.Dir(path) && !isSystemPath(path); path = filepath.Dir(path) {
			paths = append(paths, path)
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return len(b) - len(a) }) // the first match wins
	for _, path := range paths {
		pairs = append(pairs, path, "PATH")
	}
	return strings.NewReplacer(pairs...).Replace
}

func isSystemPath(path string) bool {
	return slices.ContainsFunc([]string{"/dev/", "/etc/", "/var/lib/glowpop/"}, func(folder string) bool { return strings.HasPrefix(path+"/", folder) })
}
