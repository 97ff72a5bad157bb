package sim

import (
	"image"

	"glowpop/internal/sim/fake"
)

// Board is a display and its touch panel.
type Board struct {
	Name, About string
	Mode        string
	Model       fake.Model
}

// Boards lists the profiles, the default first.
func Boards() []Board {
	return []Board{
		{"gec6818", "GEC6818: single touch, 0..1024 by 0..600", "800x480:argb8888", fake.GEC6818},
		{"pi", "Raspberry Pi DSI panel: ten fingers", "800x480:rgb565", fake.Model{Raw: image.Rect(0, 0, 800, 480), Slots: 10}},
		{"resistive", "SPI panel: noisy, with swapped axes. Hold still for 5 s to calibrate it", "480x320:rgb565", fake.Model{Raw: image.Rect(0, 0, 4096, 4096), Resistive: true}},
		{"portrait", "Portrait panel: five fingers, padded rows", "480x800:xbgr8888:2048", fake.Model{Raw: image.Rect(0, 0, 480, 800), Slots: 5}},
		{"1080p", "HDMI monitor with USB touch, 0..32767", "1920x1080:xrgb8888", fake.ExactPanel},
	}
}
