package display

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The kernel knows how a panel is mounted from the connector's "panel orientation", or because its
// own console has been told to rotate.

const graphicsClass = "/sys/class/graphics"

// consoleRotation returns how the kernel's console turns its text.
func consoleRotation() Rotation {
	text, _ := os.ReadFile(graphicsClass + "/fbcon/rotate") // a kernel may have no such console
	turns, _ := strconv.Atoi(strings.TrimSpace(string(text)))
	return Rotation(90 * turns).normal()
}

func connectorRotation(card *os.File, connector uint32) Rotation {
	const upsideDown, leftSideUp, rightSideUp = 1, 2, 3
	orientation, _ := property(card, connector, "panel orientation")
	return map[uint64]Rotation{upsideDown: 180, leftSideUp: 270, rightSideUp: 90}[orientation]
}

// cardOf returns the name of the KMS card that provides a framebuffer, such as "card0", or "".
func cardOf(framebuffer uint32) string {
	cards, _ := filepath.Glob(fmt.Sprintf("%s/fb%d/device/drm/card*", graphicsClass, framebuffer))
	if len(cards) == 0 {
		return ""
	}
	return filepath.Base(cards[0])
}

func minorOf(device *os.File) uint32 {
	var info unix.Stat_t
	_ = unix.Fstat(int(device.Fd()), &info) // it cannot fail for an open file
	return unix.Minor(uint64(info.Rdev))
}

func (p *kmsPanel) mounting() Rotation {
	const halfTurn = 1 << 2
	plane, _ := primaryPlane(p.card.File, p.route.crtcBit)
	if turned, _ := property(p.card.File, plane, "rotation"); turned&halfTurn != 0 {
		return 0 // the kernel's console has made the card turn the picture, and that stays so
	}
	rotation := connectorRotation(p.card.File, p.route.connector.id)
	if rotation == 0 && cardOf(0) == fmt.Sprint("card", minorOf(p.card.File)) {
		return consoleRotation()
	}
	return rotation
}

func (d kernelFbdev) mounting() Rotation {
	// The console may be on another screen, such as HDMI beside an SPI panel.
	number, console := minorOf(d.File), struct{ terminal, framebuffer uint32 }{terminal: 1}
	err := ioctl(d.File, fbioGetConsoleMap, unsafe.Pointer(&console))
	if rotation := consoleRotation(); rotation != 0 && (err != nil || console.framebuffer == number) {
		return rotation
	}
	return sidewaysRotation(cardOf(number))
}

// sidewaysRotation asks the card behind a framebuffer. It leaves out a panel that is upside down,
// because the kernel turns that framebuffer itself if the card can.
func sidewaysRotation(cardName string) Rotation {
	if cardName == "" {
		return 0
	}
	card, err := os.Open("/dev/dri/" + cardName)
	if err != nil {
		return 0
	}
	defer card.Close()
	_, connectors := listResources(card)
	for _, connector := range connectors {
		if rotation := connectorRotation(card, connector); rotation%180 != 0 {
			return rotation
		}
	}
	return 0
}
