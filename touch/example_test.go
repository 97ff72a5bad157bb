package touch_test

import (
	"fmt"
	"image"
	"strings"

	"glowpop/touch"
)

func Example() {
	recording, _ := touch.NewRecording(strings.NewReader(`
		A: 35 0 1024
		A: 36 0 600
		E: 0.00 0003 0035 512
		E: 0.00 0003 0036 300
		E: 0.00 0000 0000 0
		E: 0.08 0000 0000 0`))
	screen := image.Pt(800, 480)
	zones := touch.Zones[string]{{Key: "start", Rect: image.Rect(300, 200, 500, 280)}}

	decoder := touch.NewDecoder(recording)
	calibration := touch.Stretch(decoder.Range(), screen)
	for contact, err := decoder.Next(); err == nil; contact, err = decoder.Next() {
		pixel := calibration.Map(contact.At, screen)
		zone, _ := zones.Hit(pixel)
		fmt.Println(contact.Phase, pixel, zone.Key)
	}
	// Output:
	// down (399,239) start
	// up (399,239) start
}
