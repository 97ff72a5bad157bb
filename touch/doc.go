// Package touch turns a Linux touchscreen's events into taps on named zones, with no cgo.
//
//	device, err := touch.Open("/dev/input/event1")
//	if err != nil {
//		log.Fatal(err)
//	}
//	decoder := touch.NewDecoder(device)
//	calibration := touch.Stretch(decoder.Range(), screen)
//	for {
//		contact, err := decoder.Next()
//		if err != nil {
//			log.Fatal(err)
//		}
//		if zone, ok := zones.Hit(calibration.Map(contact.At, screen)); ok && contact.Phase == touch.Up {
//			fmt.Println("tapped", zone.Key)
//		}
//	}
//
// A [Source] gives raw events: a kernel device, or a [Recording] in evemu's text format. The
// [Decoder] makes them into contacts, whichever protocol the driver speaks. A [Calibration] maps
// those to pixels, and [Zones] says what is there.
package touch
