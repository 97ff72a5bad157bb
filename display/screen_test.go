package display

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"

	xdraw "golang.org/x/image/draw"
)

// allFormats adds to the named colour formats two that the blitter does not know.
func allFormats() []Format {
	all := []Format{
		{4, Channel{12, 6}, Channel{6, 6}, Channel{0, 6}, Channel{}},
		{2, Channel{10, 5}, Channel{5, 5}, Channel{0, 5}, Channel{15, 1}},
	}
	for _, f := range formats {
		if !f.format.IsGrey() {
			all = append(all, f.format)
		}
	}
	return all
}

// recorder is video memory that counts writes, and that must not be read while drawing.
type recorder struct {
	ram
	written, reads int
}

func (r *recorder) WriteAt(p []byte, at int64) (int, error) {
	r.written += len(p)
	return r.ram.WriteAt(p, at)
}

func (r *recorder) ReadAt(p []byte, at int64) (int, error) {
	r.reads++
	return r.ram.ReadAt(p, at)
}

func virtual(t testing.TB, width, height int, f Format) (*Framebuffer, *recorder) {
	mode := Mode{width, height, f, width*f.Bytes + 6}
	memory := &recorder{ram: make(ram, mode.span())}
	fb, err := NewVirtual(mode, memory)
	if err != nil {
		t.Fatal(err)
	}
	return fb, memory
}

// noise has stretches of clear, opaque and translucent pixels.
func noise(random *rand.Rand) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, 1+random.IntN(40), 1+random.IntN(40)))
	kind, solid := 1, random.IntN(5) == 0
	for i := 0; i < len(picture.Pix); i += 4 {
		if !solid && random.IntN(6) == 0 {
			kind = random.IntN(3)
		}
		v := random.Uint32()
		copy(picture.Pix[i:], []byte{byte(v), byte(v >> 8), byte(v >> 16), [...]byte{0, 255, byte(v >> 24)}[kind]})
	}
	return picture
}

func greatestDifference(a, b *image.RGBA) (most int) {
	for i := range a.Pix {
		d := int(a.Pix[i]) - int(b.Pix[i])
		most = max(most, d, -d)
	}
	return most
}

func snapshot(t testing.TB, fb *Framebuffer) *image.RGBA {
	picture, err := fb.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// turned rotates by quarter turns, without the code under test.
func turned(picture *image.RGBA, rotation Rotation) *image.RGBA {
	for range rotation / 90 {
		size := picture.Rect.Max
		next := image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
		for y := range size.Y {
			for x := range size.X {
				next.SetRGBA(size.Y-1-y, x, picture.RGBAAt(x, y))
			}
		}
		picture = next
	}
	return picture
}

func TestBlittingMatchesImageDraw(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, f := range allFormats() {
		for i := range 40 {
			fb, _ := virtual(t, 61, 47, f)
			s := NewScreen(fb, Rotation(i%4*90))
			if i%3 == 0 {
				s.scratch = s.scratch[:61*s.format.Bytes*3]
			}
			want := image.NewRGBA(s.Bounds())
			ground := color.RGBA{byte(random.Uint32()), byte(random.Uint32()), byte(random.Uint32()), 255}
			s.Fill(s.Bounds().Inset(-5), ground)
			draw.Draw(want, want.Rect, image.NewUniform(ground), image.Point{}, draw.Src)

			picture, at := noise(random), image.Pt(random.IntN(90)-30, random.IntN(90)-30)
			if i%5 == 0 {
				if i%10 == 0 { // too big to be kept as a mask
					wide := image.NewNRGBA(image.Rect(0, 0, 60, 60))
					draw.Draw(wide, wide.Rect, picture, image.Point{}, draw.Src)
					picture = wide
				}
				tint := color.RGBA{250, 130, 10, 255}
				s.Draw(s.NewStencil(picture, picture.Rect.Max, tint), at)
				draw.DrawMask(want, picture.Rect.Add(at), image.NewUniform(tint), image.Point{}, picture, image.Point{}, draw.Over)
			} else {
				s.Draw(s.NewSprite(picture, picture.Rect.Max), at)
				draw.Draw(want, picture.Rect.Add(at), picture, image.Point{}, draw.Over)
			}
			if err := s.Present(); err != nil {
				t.Fatal(err)
			}
			// Two steps of the coarsest channel: rounding under the sprite, in its alpha, and after it.
			if d := greatestDifference(snapshot(t, fb), turned(want, s.rotation)); d > 2*255/int(f.Red.top()) {
				t.Fatalf("%v, case %d: a channel is off by %d", f, i, d)
			}
		}
	}
}

func TestIncrementalFramesEqualFullOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i, f := range allFormats() {
		fb, memory := virtual(t, 160, 120, f)
		s := NewScreen(fb, Rotation(i%4*90))
		var items []func(*Screen)
		newItem := func() func(*Screen) {
			at, picture := image.Pt(random.IntN(180)-20, random.IntN(180)-20), noise(random)
			if random.IntN(4) == 0 {
				return func(s *Screen) { s.Fill(picture.Rect.Add(at), color.RGBA{picture.Pix[0], 90, 0, 255}) }
			}
			sprite := s.NewSprite(picture, picture.Rect.Max.Div(1+random.IntN(4)))
			return func(s *Screen) { s.Draw(sprite, at) }
		}
		for range 60 {
			items = append(items, newItem())
		}
		for frame := range 60 {
			for range random.IntN(1 + frame%20) {
				a, b := random.IntN(len(items)), random.IntN(len(items))
				switch random.IntN(3) {
				case 0:
					items[a] = newItem()
				case 1:
					items[a], items[b] = items[b], items[a]
				case 2:
					items[a] = items[b]
				}
			}
			fresh, full := virtual(t, 160, 120, f)
			for _, screen := range []*Screen{s, NewScreen(fresh, s.rotation)} {
				for _, add := range items {
					add(screen)
				}
				screen.Present()
			}
			if string(memory.ram) != string(full.ram) {
				t.Fatalf("%v: frame %d differs from a full redraw", f, frame)
			}
		}
	}
}

func TestWritesOnlyWhatChangedAndNeverReads(t *testing.T) {
	fb, memory := virtual(t, 480, 320, formats[0].format)
	s := NewScreen(fb, 0)
	frame := func(lamp color.RGBA) int {
		memory.written = 0
		s.Fill(s.Bounds(), color.RGBA{B: 60})
		s.Fill(image.Rect(10, 10, 30, 20), lamp)
		s.Fill(image.Rect(400, 300, 410, 310), lamp)
		s.Present()
		return memory.written
	}
	got := [...]int{frame(color.RGBA{}), frame(color.RGBA{}), frame(color.RGBA{R: 255})}
	if want := [...]int{480 * 320 * 2, 0, 300 * 2}; got != want || memory.reads > 0 {
		t.Errorf("wrote %v bytes, want %v; read %d times", got, want, memory.reads)
	}
}

// meddler spoils a sprite at the first write, so that any later composing shows.
type meddler struct {
	ram
	sprite *Sprite
}

func (m *meddler) WriteAt(p []byte, at int64) (int, error) {
	clear(m.sprite.pixels)
	return m.ram.WriteAt(p, at)
}

func TestAnSPIFrameIsComposedWholeBeforeItsFirstWrite(t *testing.T) {
	mode, _ := ParseMode("480x320:rgb565")
	memory := &meddler{ram: make(ram, mode.span())}
	fb, _ := NewVirtual(mode, memory)
	s := NewScreen(fb, 0)
	white := image.NewGray(image.Rect(0, 0, 1, 1))
	white.Pix[0] = 255
	memory.sprite = s.NewSprite(white, s.Bounds().Max)
	s.Draw(memory.sprite, image.Point{})
	s.Present()
	if got := fb.At(479, 319); got != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("the last pixel is %v", got)
	}
}

func TestScalingMatchesTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 60 {
		picture, size := noise(random), image.Pt(1+random.IntN(70), 1+random.IntN(70))
		if i%10 == 0 {
			size = picture.Rect.Size()
		}
		want, got := image.NewRGBA(image.Rectangle{Max: size}), image.NewRGBA(image.Rectangle{Max: size})
		xdraw.BiLinear.Scale(want, want.Rect, picture, picture.Rect, draw.Src, nil)
		s := newScaler(picture, size)
		for y := range size.Y {
			for x, p := range s.row(y) {
				got.SetRGBA(x, y, color.RGBA{byte((p.r + 128) >> 8), byte((p.g + 128) >> 8), byte((p.b + 128) >> 8), byte((p.a + 128) >> 8)})
			}
		}
		if d := greatestDifference(got, want); d > 2 {
			t.Fatalf("%v to %v: off by %d", picture.Rect.Max, size, d)
		}
	}
}

func TestGradientsDoNotBandAt16Bits(t *testing.T) {
	fb, _ := virtual(t, 256, 4, formats[0].format)
	s := NewScreen(fb, 0)
	ramp := image.NewRGBA(fb.Bounds())
	for i := range 256 * 4 {
		ramp.SetRGBA(i%256, i/256, color.RGBA{B: byte(i % 256 / 4), A: 255})
	}
	s.Draw(s.NewSprite(ramp, ramp.Rect.Max), image.Point{})
	s.Present()
	got := snapshot(t, fb)
	for block := range 64 {
		mean := 0.0
		for i := range 16 {
			mean += float64(got.RGBAAt(block*4+i%4, i/4).B) / 16
		}
		if math.Abs(mean-float64(block)) > 1 {
			t.Fatalf("blue %d shows as %.1f", block, mean)
		}
	}
}

func TestRotationsAgree(t *testing.T) {
	panel, p := image.Pt(800, 480), image.Pt(30, 70)
	for rotation, want := range map[Rotation]image.Point{0: p, 90: {729, 30}, 180: {769, 409}, 270: {70, 449}} {
		on := rotation.ToPanel(p, panel)
		rect := rotation.RectToPanel(image.Rectangle{p, p.Add(image.Pt(1, 1))}, panel)
		if on != want || rotation.FromPanel(on, panel) != p || rect.Min != want || area(rect) != 1 {
			t.Errorf("%d: pixel %v, rectangle %v, want %v", rotation, on, rect, want)
		}
	}
}

func TestAnOpaquePictureIsScaledAsTheLibraryDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, f := range allFormats() {
		picture := noise(random)
		for i := 3; i < len(picture.Pix); i += 4 {
			picture.Pix[i] = 255
		}
		fb, _ := virtual(t, 90, 20+random.IntN(70), f)
		s, want := NewScreen(fb, 0), image.NewRGBA(fb.Bounds())
		xdraw.BiLinear.Scale(want, want.Rect, picture, picture.Rect, draw.Src, nil)
		s.Draw(s.NewSprite(picture, want.Rect.Max), image.Point{})
		s.Present()
		if d := greatestDifference(snapshot(t, fb), want); d > 2+255/int(f.Red.top()) {
			t.Errorf("%v: a channel is off by %d", f, d)
		}
	}
}

func TestASmoothBackgroundSharesItsRowsAndLooksTheSame(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 2, 4))
	for y, grey := range []uint8{20, 23, 26, 200} { // the last step is too steep to share rows
		picture.SetRGBA(0, y, color.RGBA{grey, grey, grey, 255})
		picture.SetRGBA(1, y, color.RGBA{grey, 0, 0, 255})
	}
	for _, f := range allFormats() {
		fb, _ := virtual(t, 40, 400, f)
		s, want := NewScreen(fb, 0), image.NewRGBA(fb.Bounds())
		xdraw.BiLinear.Scale(want, want.Rect, picture, picture.Rect, draw.Src, nil)
		sprite := s.NewSprite(picture, want.Rect.Max)
		s.Draw(sprite, image.Point{})
		s.Present()
		if d := greatestDifference(snapshot(t, fb), want); d > 2+255/int(f.Red.top()) || len(sprite.pixels) > 40*400*4*2/3 {
			t.Errorf("%v: a channel is off by %d, and the pixels take %d bytes", f, d, len(sprite.pixels))
		}
	}
}
