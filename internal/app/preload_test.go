package app_test

import (
	"bytes"
	"image"
	"reflect"
	"strings"
	"testing"
	"time"

	"glowpop/internal/launch"
	"glowpop/internal/look"
	"glowpop/internal/shell"
	"glowpop/internal/testrig/apptest"
	"glowpop/internal/testrig/pilot"
	"glowpop/internal/ui"
)

// notedPictures notes which pictures are decoded.
type notedPictures struct {
	look.Pictures
	decoded []string
}

func (p *notedPictures) Image(name string) image.Image {
	p.decoded = append(p.decoded, name)
	return p.Pictures.Image(name)
}

func startWithNotedPictures(t *testing.T) (*apptest.Game, *notedPictures) {
	theme := ui.BuiltInTheme()
	pictures := &notedPictures{Pictures: theme.Pictures}
	theme.Pictures = pictures
	config := shell.Config{Theme: theme, Store: pilot.Open(tourState()), Date: time.Date(2030, 1, 31, 0, 0, 0, 0, time.UTC)}
	return apptest.StartOn(t, "800x480:rgb565", apptest.ExactPanel, config), pictures
}

func TestAfterPreloadingNoScreenDecodesALampOrABubble(t *testing.T) {
	t.Parallel()
	for _, tour := range tours {
		g, pictures := startWithNotedPictures(t)
		g.Pause(time.Second) // for the emblem
		g.App.Preload()
		pictures.decoded = nil
		tour(g, func(name string) {
			for _, picture := range pictures.decoded {
				if strings.HasPrefix(picture, "lamp-") || strings.HasPrefix(picture, "bubble-") {
					t.Errorf("the way to %s decoded %s", name, picture)
				}
			}
			pictures.decoded = nil
		})
	}
}

func TestPreloadingDecodesOnePictureAtATime(t *testing.T) {
	g, pictures := startWithNotedPictures(t)
	total := 0
	for more := true; more; total += len(pictures.decoded) {
		pictures.decoded = nil
		more = g.App.PreloadNext()
		if len(pictures.decoded) > 1 {
			t.Errorf("one piece of work decoded %v", pictures.decoded)
		}
	}
	if total < 10 {
		t.Errorf("only %d pictures were decoded", total)
	}
}

// One game preloads a little at every step, and starts again when its language changes.
func TestPreloadingChangesNothingThatCanBeSeen(t *testing.T) {
	t.Parallel()
	play := func(pieces int) (pictures [][]byte, lines []pilot.Line, saved []any, sounds *apptest.Heard) {
		sounds = &apptest.Heard{}
		g := apptest.StartOn(t, "320x240:rgb565", apptest.ExactPanel, shell.Config{Config: launch.Config{Sound: sounds}})
		g.App.Stepped = func() {
			for range pieces {
				g.App.PreloadNext()
			}
			pictures = append(pictures, g.Picture().Pix)
		}
		g.Home()
		g.Go("settings", "settings")
		g.Tap("language")
		g.Go("back", "home")
		g.Deal(10)
		for range 3 {
			g.PopBiggest()
			lines = append(lines, g.Line)
		}
		g.App.Close()
		return pictures, lines, []any{g.Stored(), g.Files().Settings(), len(g.Files()), g.Card().Writes()}, sounds
	}
	wantPictures, wantLines, wantSaved, wantSounds := play(0)
	pictures, lines, saved, sounds := play(150)
	if !bytes.Equal(bytes.Join(pictures, nil), bytes.Join(wantPictures, nil)) || !reflect.DeepEqual(sounds, wantSounds) {
		t.Error("the pictures or the sounds differ")
	}
	if !reflect.DeepEqual(lines, wantLines) || !reflect.DeepEqual(saved, wantSaved) {
		t.Errorf("traced %+v and saved %+v, but without preloading %+v and %+v", lines, saved, wantLines, wantSaved)
	}
}
