package photo

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"

	"glowpop/internal/testrig/photos"
	"glowpop/internal/testrig/ramdisk"
)

func open(file string) (*File, error) {
	return Open(io.NewSectionReader(strings.NewReader(file), 0, int64(len(file))))
}

func decode(file string) (*image.RGBA, error) {
	f, err := open(file)
	if err != nil {
		return nil, err
	}
	picture, err := f.Decode(Cut{f.Size, f.Size})
	return picture.Pixels, err
}

func describe(file string) string {
	picture, err := decode(file)
	if err != nil {
		return err.Error()
	}
	return photos.Describe(picture)
}

func testdata(t *testing.T, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAPhotoIsTurnedUpright(t *testing.T) {
	stored := photos.Quarters(64, 32)
	for orientation, want := range []string{
		"64x32 1234", "64x32 1234", "64x32 2143", "64x32 4321", "64x32 3412", "32x64 1324", "32x64 3142", "32x64 4231", "32x64 2413", "64x32 1234",
	} {
		exif := photos.Exif(binary.LittleEndian, orientation)
		for _, c := range [][3]string{
			{"a JPEG", photos.FromPhone(stored, photos.Exif(binary.BigEndian, orientation)), want},
			{"a PNG", photos.PNG(stored, "eXIf"+exif), want},
			{"a JPEG with damaged EXIF", photos.FromPhone(stored, exif[:13]), "64x32 1234"},
		} {
			if got := describe(c[1]); got != c[2] {
				t.Errorf("%s with orientation %d is %s, want %s", c[0], orientation, got, c[2])
			}
		}
	}
}

func TestEachFormatIsRead(t *testing.T) {
	for _, name := range []string{"lossy.webp", "lossless.webp", "progressive.jpg", "full-colour.jpg", "interlaced.png"} {
		if got := describe(testdata(t, name)); got != "64x32 1234" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestALossyWebPHasItsFullColours(t *testing.T) {
	picture, _ := decode(testdata(t, "red.webp"))
	if c := picture.RGBAAt(8, 8); c.R < 0xd0-4 || c.G > 0x30+4 || c.B > 0x20+4 {
		t.Errorf("#d03020 became %v", c)
	}
}

func TestAWholeJPEGNeedsNoEndMarker(t *testing.T) {
	random, noise := rand.NewChaCha8([32]byte{}), make([]byte, 5000)
	baseline := photos.JPEG(photos.Quarters(64, 32))
	endings := []string{"", "\x00\x00\x01\x0a\x0e\x00\x00\x00Image_UTC_Data\xff\xff\xff\x01SEFT", "\xff", baseline}
	for name, whole := range map[string]string{"baseline": baseline, "progressive": testdata(t, "progressive.jpg")} {
		for _, ending := range endings {
			if got := describe(strings.TrimSuffix(whole, "\xff\xd9") + ending); got != "64x32 1234" {
				t.Errorf("%s, ending in %.20q: %s", name, ending, got)
			}
		}
	}
	for range 300 { // such as a video
		random.Read(noise)
		if got := describe(strings.TrimSuffix(baseline, "\xff\xd9") + string(noise)); got != "64x32 1234" {
			t.Fatalf("ending in noise: %s", got)
		}
	}
	if got := describe(baseline[:len(baseline)-30]); !strings.Contains(got, "damaged") {
		t.Errorf("a file that lacks some of its pixels: %s", got)
	}
}

// profile returns an ICC profile with a gamma of 2.2, and the XYZ of its red, green and blue under D50.
func profile(primaries [3][3]float64) string {
	xyz := func(values [3]float64) string {
		data := []byte("XYZ \x00\x00\x00\x00")
		for _, v := range values {
			data = binary.BigEndian.AppendUint32(data, uint32(int32(math.Round(v*65536))))
		}
		return string(data)
	}
	const gamma = "curv\x00\x00\x00\x00\x00\x00\x00\x01\x02\x33\x00\x00"
	white := xyz([3]float64{0.9642, 1, 0.8249})
	tags := [][2]string{{"wtpt", white}, {"rXYZ", xyz(primaries[0])}, {"gXYZ", xyz(primaries[1])}, {"bXYZ", xyz(primaries[2])}, {"rTRC", gamma}, {"gTRC", gamma}, {"bTRC", gamma}}
	table, values := binary.BigEndian.AppendUint32(nil, uint32(len(tags))), ""
	for _, tag := range tags {
		table = binary.BigEndian.AppendUint32(append(table, tag[0]...), uint32(128+4+12*len(tags)+len(values)))
		table, values = binary.BigEndian.AppendUint32(table, uint32(len(tag[1]))), values+tag[1]
	}
	header := make([]byte, 128)
	binary.BigEndian.PutUint32(header, uint32(128+len(table)+len(values)))
	copy(header[8:], "\x02\x10\x00\x00mntrRGB XYZ ")
	copy(header[36:], "acsp")
	copy(header[68:], white[8:])
	return string(header) + string(table) + values
}

func TestAWideColourSpaceIsConverted(t *testing.T) {
	for name, c := range map[string]struct {
		primaries    [3][3]float64
		stored, want color.RGBA
	}{
		"Adobe RGB":  {[3][3]float64{{0.6097, 0.3111, 0.0195}, {0.2053, 0.6257, 0.0609}, {0.1492, 0.0632, 0.7446}}, color.RGBA{144, 255, 60, 255}, color.RGBA{0, 255, 0, 255}},
		"Display P3": {[3][3]float64{{0.5151, 0.2412, -0.0011}, {0.2920, 0.6922, 0.0419}, {0.1571, 0.0666, 0.7841}}, color.RGBA{233, 54, 40, 255}, color.RGBA{255, 0, 0, 255}},
	} {
		stored := image.NewRGBA(image.Rect(0, 0, 16, 16))
		draw.Draw(stored, stored.Rect, image.NewUniform(c.stored), image.Point{}, draw.Src)
		picture, err := decode(photos.JPEG(stored, photos.Segment(0xe2, "ICC_PROFILE\x00\x01\x01"+profile(c.primaries))))
		if err != nil {
			t.Fatal(err)
		}
		got := picture.RGBAAt(8, 8)
		if max(math.Abs(float64(got.R)-float64(c.want.R)), math.Abs(float64(got.G)-float64(c.want.G)), math.Abs(float64(got.B)-float64(c.want.B))) > 16 {
			t.Errorf("%s: %v became %v, want %v", name, c.stored, got, c.want)
		}
	}
	if got := describe(photos.JPEG(photos.Quarters(64, 32), photos.Segment(0xe2, "ICC_PROFILE\x00\x01\x01damaged"))); got != "64x32 1234" {
		t.Errorf("with a damaged profile: %s", got)
	}
}

// claiming changes the size that a JPEG file says it has.
func claiming(file string, width, height uint16) string {
	at := max(strings.Index(file, "\xff\xc0"), strings.Index(file, "\xff\xc2")) + 5
	return file[:at] + string(binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(nil, height), width)) + file[at+4:]
}

func TestTheLimitIsAboveWhatPhonesTakeAndMemoryIsCheckedBeforeDecoding(t *testing.T) {
	baseline, cut := photos.JPEG(photos.Quarters(64, 32)), Cut{Size: image.Pt(800, 600)}
	for _, c := range []struct {
		file string
		mib  int64
	}{
		{claiming(baseline, 9248, 6936), 94},
		{claiming(baseline, 16320, 12240), 288},
		{claiming(baseline, 4032, 3024), 20},
		{claiming(testdata(t, "full-colour.jpg"), 4032, 3024), 37},
		{claiming(testdata(t, "progressive.jpg"), 4032, 3024), 90},
	} {
		f, err := open(c.file)
		if err != nil {
			t.Fatal(err)
		}
		refusal := f.CheckMemory(cut, (c.mib-1)<<20)
		if f.CheckMemory(cut, c.mib<<20) != nil || !errors.Is(refusal, ErrNoMemory) {
			t.Errorf("%v should need %d MiB: %v", f.Size, c.mib, f.CheckMemory(cut, 0))
		}
	}
	if _, err := open(claiming(baseline, 20000, 20000)); !strings.Contains(fmt.Sprint(err), "20000x20000 is over") {
		t.Errorf("got %v", err)
	}
}

func TestTheEstimateOfMemoryIsNearTheTruth(t *testing.T) {
	const inRGB = "Adobe\x00\x64\x00\x00\x00\x00\x00"
	picture := photos.Quarters(2000, 1500)
	for _, file := range []string{photos.JPEG(picture), photos.JPEG(picture, photos.Segment(0xee, inRGB)), photos.PNG(ToRGBA(picture))} {
		f, _ := open(file)
		cut := Cut{f.Size, image.Pt(400, 300)}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := f.Decode(cut)
		runtime.ReadMemStats(&after)
		used := int64(after.TotalAlloc - before.TotalAlloc)
		if err != nil || f.CheckMemory(cut, used*9/10) == nil || f.CheckMemory(cut, used*11/10) != nil {
			t.Errorf("%s: %v; it used %d KiB, but %v", f.format, err, used>>10, f.CheckMemory(cut, 0))
		}
	}
}

func TestTheCacheGivesBackOnlyAWholePictureWithTheSameKey(t *testing.T) {
	disk := ramdisk.New(nil)
	cache, put := Cache{disk}, Picture{ToRGBA(photos.Quarters(64, 32)), image.Pt(640, 320), 1 << 31}
	if err := cache.Put("board", "my \"folder\"\n1", put); err != nil {
		t.Fatal(err)
	}
	got, ok := cache.Get("board", "my \"folder\"\n1")
	if !ok || photos.Describe(got.Pixels) != "64x32 1234" || got.Original != put.Original || got.Checksum != put.Checksum {
		t.Errorf("got %v, %v", got.Original, ok)
	}
	if _, ok := cache.Get("board", "another"); ok {
		t.Error("it ignores the key")
	}
	for name, text := range disk.Files() {
		if _, ok := (&Cache{ramdisk.New(map[string]string{name: text[:len(text)-1]})}).Get("board", "my \"folder\"\n1"); ok || !IsCacheFile(name) {
			t.Errorf("%s is used when it is cut short, or is not known as the cache's", name)
		}
	}
}
func TestMixingFromAGridIsNearConvertingEachPixel(t *testing.T) {
	convert := func(r, g, b float64) (float64, float64, float64) { return g * g, (r + b) / 2, 1 - r }
	picture, random := image.NewRGBA(image.Rect(0, 0, 100, 100)), rand.NewChaCha8([32]byte{})
	straight := image.NewNRGBA(picture.Rect)
	random.Read(straight.Pix)
	draw.Draw(picture, picture.Rect, straight, image.Point{}, draw.Src)
	(&colourMap{convert: convert}).apply(picture)
	for i := 0; i < len(picture.Pix); i += 4 {
		from, got := straight.Pix[i:], picture.Pix[i:i+4]
		r, g, b := convert(float64(from[0])/255, float64(from[1])/255, float64(from[2])/255)
		for channel, want := range []float64{r, g, b, 1} {
			if math.Abs(float64(got[channel])-want*float64(from[3])) > 4 {
				t.Fatalf("%v became %v", from[:4], got)
			}
		}
	}
}

func TestDamagedMetadataNeitherHangsNorTakesTheMemory(t *testing.T) {
	const circle = "II*\x00\x08\x00\x00\x00" + "\x00\x00\x0e\x00\x00\x00" + "\x00\x00\x08\x00\x00\x00"
	picture := photos.Quarters(64, 32)
	files := []string{photos.FromPhone(picture, circle)}
	whole := profile([3][3]float64{{0.6, 0.3, 0}, {0.2, 0.6, 0.1}, {0.2, 0.1, 0.7}})
	for at := range len(whole) {
		files = append(files, photos.JPEG(picture, photos.Segment(0xe2, "ICC_PROFILE\x00\x01\x01"+whole[:at]+"\x7f"+whole[at+1:])))
	}
	for i, file := range files {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := decode(file)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err != nil || used > 16<<20 {
			t.Errorf("file %d took %d MiB: %v", i, used>>20, err)
		}
	}
}
