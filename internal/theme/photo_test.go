package theme

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"glowpop/internal/ui"
)

// exif returns EXIF data with an orientation. It ends with the marker of a progressive thumbnail.
func exif(order binary.AppendByteOrder, orientation int) []byte {
	data := map[string][]byte{"BigEndian": []byte("MM"), "LittleEndian": []byte("II")}[order.String()]
	data = order.AppendUint16(order.AppendUint32(order.AppendUint16(data, 42), 8), 2)
	for _, tag := range [][2]int{{0x100, 3}, {0x112, orientation}} {
		data = order.AppendUint32(order.AppendUint16(order.AppendUint16(data, uint16(tag[0])), 3), 1)
		data = append(order.AppendUint16(data, uint16(tag[1])), 0, 0)
	}
	return append(data, 0, 0, 0, 0, 0xff, 0xc2)
}

// quarters returns a picture whose quarters have the brightnesses 1, 2, 3 and 4, times 50, in reading order.
func quarters(width, height int) image.Image {
	picture := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	for i := range picture.Y {
		picture.Y[i] = byte(50 * (1 + 2*(i%width)/width + 2*(2*(i/width)/height)))
	}
	for i := range picture.Cb {
		picture.Cb[i], picture.Cr[i] = 128, 128
	}
	return picture
}

func describe(picture image.Image) string {
	size, text := picture.Bounds().Size(), ""
	for i := range 4 {
		r, _, _, _ := picture.At(size.X*(1+2*(i%2))/4, size.Y*(1+2*(i/2))/4).RGBA()
		text += fmt.Sprint((r>>8 + 25) / 50)
	}
	return fmt.Sprintf("%dx%d %s", size.X, size.Y, text)
}

// photo returns a JPEG file as phones write them, with megabytes of other data before the picture.
func photo(picture image.Image, exif []byte) string {
	segment := func(data string) string {
		return "\xff\xe1" + string(binary.BigEndian.AppendUint16(nil, uint16(len(data)+2))) + data
	}
	var file bytes.Buffer
	jpeg.Encode(&file, picture, nil)
	const padding = "\xff"
	return "\xff\xd8" + padding + segment("Exif\x00\x00"+string(exif)) + segment("Exif\x00\x00") + strings.Repeat(segment(strings.Repeat("x", 60000)), 20) + file.String()[2:]
}

func pngWith(picture image.Image, exif []byte) string {
	var file bytes.Buffer
	png.Encode(&file, picture)
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(exif))), "eXIf"+string(exif)...)
	return file.String()[:33] + string(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))) + file.String()[33:]
}

func TestAPhotoIsTurnedUpright(t *testing.T) {
	stored := quarters(64, 32)
	for orientation, want := range []string{
		"64x32 1234", "64x32 1234", "64x32 2143", "64x32 4321", "64x32 3412", "32x64 1324", "32x64 3142", "32x64 4231", "32x64 2413", "64x32 1234",
	} {
		theme, _, err := load(t, plenty, map[string]string{
			"background.jpg": photo(stored, exif(binary.BigEndian, orientation)),
			"star-on.png":    pngWith(stored, exif(binary.LittleEndian, orientation)),
			"star-off.png":   pngWith(stored, exif(binary.LittleEndian, orientation)[:13]),
		})
		if err != nil {
			t.Fatal(err)
		}
		for sprite, want := range map[string]string{"background": want, "star-on": want, "star-off": "64x32 1234"} {
			if got := describe(theme.Pictures.Image(sprite)); got != want {
				t.Errorf("%s with orientation %d is %s, want %s", sprite, orientation, got, want)
			}
		}
	}
}

func TestAPhonePhotoWorksWhereMemoryAllowsAndCanBeShrunk(t *testing.T) {
	files := map[string]string{"Background.JPG": photo(quarters(4032, 3024), exif(binary.BigEndian, 6)), "strings.csv": "key,en\nquit,Leave\n", "LICENSE": "mine"}
	const want = "480x800 3142"
	theme, _, err := load(t, 20<<20, files)
	if err != nil || describe(theme.Pictures.Image("background")) != want {
		t.Fatalf("with 20 MiB: %v, and %s", err, describe(theme.Pictures.Image("background")))
	}
	_, _, err = load(t, 8<<20, files)
	if !strings.Contains(fmt.Sprint(err), "takes 19 MiB to read, and only 8 are free; on a computer with more memory, run glowpop theme -shrink 800x480") {
		t.Errorf("with 8 MiB: %v", err)
	}

	from, to := folderOf(t, files), filepath.Join(t.TempDir(), "small")
	loader := Loader{Theme: ui.BuiltInTheme(), Screen: image.Pt(800, 480), FreeMemory: func() int64 { return plenty }, Warn: func(err error) { t.Error(err) }}
	if err := loader.CopyShrunk(from, to); err != nil {
		t.Fatal(err)
	}
	copied := filesIn(to)
	theme, warnings, err := load(t, 4<<20, copied)
	if err != nil || warnings != "" || describe(theme.Pictures.Image("background")) != want || theme.Strings.Text("en", "quit") != "Leave" || copied["LICENSE"] != "mine" {
		t.Errorf("the copy, with 4 MiB: %v %s", err, warnings)
	}
	if err := loader.CopyShrunk(to, from); err == nil || !maps.Equal(filesIn(from), files) {
		t.Errorf("copying onto the originals gave %v", err)
	}
}
