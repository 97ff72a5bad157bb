package pilot

import (
	"fmt"
	"image"
	"time"

	"glowpop/internal/app"
	"glowpop/internal/editor"
	"glowpop/internal/photo"
	"glowpop/internal/shell"
	"glowpop/internal/sim/fake"
	"glowpop/internal/theme"
	"glowpop/internal/ui"
)

func loadFolder(t Failer, dir string, screen image.Point, forEditing bool) *theme.Loader {
	t.Helper()
	loader := &theme.Loader{Theme: ui.BuiltInTheme(), Screen: screen, FreeMemory: photo.FreeMemory, ForEditing: forEditing}
	loader.Warn = func(err error) { t.Fatalf("a warning: %v", err) }
	if err := loader.Load(dir); err != nil {
		t.Fatalf("%v", err)
	}
	return loader
}

// LoadTheme reads a folder that must give no warning.
func LoadTheme(t Failer, dir string, screen image.Point) *ui.Theme {
	t.Helper()
	return loadFolder(t, dir, screen, false).Theme
}

// NewEditor is like NewInProcess, for the editor of a folder.
func NewEditor(t Failer, dir string, screen image.Point, c shell.Config) *InProcess {
	t.Helper()
	loader := loadFolder(t, dir, screen, true)
	file, err := editor.Open(dir, loader.Board)
	if err != nil {
		t.Fatalf("%v", err)
	}
	c.Theme = loader.Theme
	start := func(c app.Config, now time.Time) *shell.Shell { return app.NewEditor(c, file, now) }
	rig, err := NewInProcessWith(start, Mode(screen), fake.ExactPanel, app.Config{Config: c})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return rig
}

// Mode returns the mode of a screen with 32 bits for each pixel.
func Mode(size image.Point) string { return fmt.Sprintf("%dx%d:xrgb8888", size.X, size.Y) }

// InPicture returns the pixel of the editor's screen that shows a place in a picture of some size.
func (p *Pilot) InPicture(place, size image.Point) image.Point {
	r := p.Zones["board"]
	return image.Pt(r[0]+(place.X*r[2]+size.X/2)/size.X, r[1]+(place.Y*r[3]+size.Y/2)/size.Y)
}
