package display

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unsafe"
)

// The numbers are what a C compiler makes of drm.h and drm_mode.h. A request holds its struct's size.
func TestDRMStructsMatchTheKernel(t *testing.T) {
	var (
		version   drmVersion
		resources drmResources
		mode      drmMode
		c         drmConnector
		encoder   drmEncoder
		crtc      drmCRTC
		buffer    drmBuffer
		buffer2   drmBuffer2
		dirty     drmDirty
		dumb      drmCreateDumb
	)
	type numbers []uintptr
	versionByWord := map[uintptr]numbers{4: {0xc0246400, 12, 16}, 8: {0xc0406400, 16, 24}}
	for name, pair := range map[string][2]numbers{
		"VERSION": {{drmGetVersion.request(), unsafe.Offsetof(version.nameLen), unsafe.Offsetof(version.name)},
			versionByWord[unsafe.Sizeof(uintptr(0))]},
		"WAIT_VBLANK": {{drmWaitForBlank.request()}, map[uintptr]numbers{4: {0xc010643a}, 8: {0xc018643a}}[unsafe.Sizeof(uintptr(0))]},
		"GET_CAP":     {{drmGetCapability.request(), unsafe.Offsetof(drmCapability{}.value)}, {0xc010640c, 8}},
		"GETRESOURCES": {{drmGetResources.request(), unsafe.Offsetof(resources.crtcs), unsafe.Offsetof(resources.connectors),
			unsafe.Offsetof(resources.crtcCount), unsafe.Offsetof(resources.connectorCount)}, {0xc04064a0, 8, 16, 36, 40}},
		"modeinfo": {{unsafe.Sizeof(mode), unsafe.Offsetof(mode.width), unsafe.Offsetof(mode.height), unsafe.Offsetof(mode.kind)}, {68, 4, 14, 32}},
		"GETCONNECTOR": {{drmGetConnector.request(), unsafe.Offsetof(c.modes), unsafe.Offsetof(c.modeCount), unsafe.Offsetof(c.encoderCount),
			unsafe.Offsetof(c.encoder), unsafe.Offsetof(c.id), unsafe.Offsetof(c.connection)}, {0xc05064a7, 8, 32, 40, 44, 48, 60}},
		"GETENCODER": {{drmGetEncoder.request(), unsafe.Offsetof(encoder.crtc), unsafe.Offsetof(encoder.possibleCRTCs)}, {0xc01464a6, 8, 12}},
		"GETCRTC and SETCRTC": {{drmGetCRTC.request(), drmSetCRTC.request(), unsafe.Offsetof(crtc.id), unsafe.Offsetof(crtc.buffer),
			unsafe.Offsetof(crtc.x), unsafe.Offsetof(crtc.modeValid), unsafe.Offsetof(crtc.mode)}, {0xc06864a1, 0xc06864a2, 12, 16, 20, 32, 36}},
		"connector's type":  {{unsafe.Offsetof(c.kind), unsafe.Offsetof(c.number)}, {52, 56}},
		"GETPLANERESOURCES": {{drmGetPlanes.request(), unsafe.Offsetof(drmPlanes{}.count)}, {0xc01064b5, 8}},
		"GETPLANE":          {{drmGetPlane.request(), unsafe.Offsetof(drmPlane{}.possibleCRTCs), unsafe.Offsetof(drmPlane{}.formats)}, {0xc02064b6, 12, 24}},
		"OBJ_GETPROPERTIES": {{drmGetProperties.request(), unsafe.Offsetof(drmProperties{}.object)}, {0xc02064b9, 20}},
		"GETPROPERTY":       {{drmGetProperty.request(), unsafe.Offsetof(drmProperty{}.id), unsafe.Offsetof(drmProperty{}.name)}, {0xc04064aa, 16, 24}},
		"ADDFB2":            {{drmAddBuffer.request()}, {0xc06864b8}},
		"GETFB": {{drmGetBuffer.request(), unsafe.Offsetof(buffer.pitch), unsafe.Offsetof(buffer.depth),
			unsafe.Offsetof(buffer.handle)}, {0xc01c64ad, 12, 20, 24}},
		"GETFB2": {{drmGetBuffer2.request(), unsafe.Offsetof(buffer2.fourCC), unsafe.Offsetof(buffer2.handles), unsafe.Offsetof(buffer2.pitches),
			unsafe.Offsetof(buffer2.offsets), unsafe.Offsetof(buffer2.modifiers)}, {0xc06864ce, 12, 20, 36, 52, 72}},
		"DIRTYFB": {{drmDirtyBuffer.request(), unsafe.Offsetof(dirty.clipCount), unsafe.Offsetof(dirty.clips), unsafe.Sizeof(drmClip{})},
			{0xc01864b1, 12, 16, 8}},
		"CREATE_DUMB": {{drmNewDumb.request(), unsafe.Offsetof(dumb.handle), unsafe.Offsetof(dumb.pitch), unsafe.Offsetof(dumb.size)},
			{0xc02064b2, 16, 20, 24}},
		"MAP_DUMB": {{drmLocateDumb.request(), unsafe.Offsetof(drmMapDumb{}.offset)}, {0xc01064b3, 8}},
	} {
		if !slices.Equal(pair[0], pair[1]) {
			t.Errorf("%s: got %#x, want %#x", name, pair[0], pair[1])
		}
	}
}

func TestTheFirstConnectedScreenIsChosen(t *testing.T) {
	modes := []drmMode{{width: 800, height: 480}}
	connectors := []connector{
		{id: 1, connection: 2, modes: modes},
		{id: 2, connection: drmConnected},
		{id: 3, connection: drmMaybeConnected, modes: modes},
		{id: 4, connection: drmConnected, modes: modes},
		{id: 5, connection: drmConnected, modes: modes},
	}
	for count, want := range []uint32{0, 0, 0, 3, 4, 4} {
		if got, err := chooseScreen(connectors[:count], ""); got.id != want || (err == nil) != (want != 0) {
			t.Errorf("of the first %d, chose %d, want %d", count, got.id, want)
		}
	}
}

func TestThePreferredModeIsChosenUnlessASizeIsNamed(t *testing.T) {
	screen := connector{modes: []drmMode{
		{width: 5120, height: 2160, refresh: 60, kind: drmPreferredMode},
		{width: 1920, height: 1080, refresh: 60},
		{width: 1920, height: 1080, refresh: 50},
		{width: 1024, height: 600, refresh: 60, kind: drmPreferredMode},
	}}
	for wanted, want := range map[*Mode]string{
		nil:                         "1024 60 <nil>",
		{Width: 1920, Height: 1080}: "1920 60 <nil>",
		{Width: 640, Height: 480}:   "no 640x480 mode; choose from 1920x1080 1024x600",
	} {
		mode, err := screen.chooseMode(wanted)
		if got := fmt.Sprint(mode.width, mode.refresh, err); !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABuiltInPanelIsPreferredUnlessAnotherScreenIsNamed(t *testing.T) {
	screen := func(kind int, number, connection uint32) connector {
		return connector{kind: connectorKinds[kind], number: number, connection: connection, modes: []drmMode{{}}}
	}
	const unknown, composite, hdmi, dsi, dpi, unplugged = 0, 5, 11, 16, 17, 2 // as in drm_mode.h
	pi := []connector{screen(hdmi, 1, drmConnected), screen(hdmi, 2, unplugged), screen(composite, 1, drmMaybeConnected), screen(dsi, 1, drmConnected)}
	for _, c := range []struct {
		connectors []connector
		name, want string
	}{
		{pi, "", "DSI-1"},
		{pi, "hdmi-a-1", "HDMI-A-1"},
		{pi, "HDMI-A-2", `no screen is connected to "HDMI-A-2"; choose from HDMI-A-1 Composite-1 DSI-1`},
		{pi[:3], "", "HDMI-A-1"},
		{[]connector{pi[0], screen(dpi, 1, drmMaybeConnected)}, "", "DPI-1"},
		{[]connector{pi[0], screen(unknown, 1, drmConnected)}, "", "Unknown-1"},
		{[]connector{screen(dsi, 1, unplugged), pi[0]}, "", "HDMI-A-1"},
	} {
		chosen, err := chooseScreen(c.connectors, c.name)
		if chosen.name() != c.want && fmt.Sprint(err) != c.want {
			t.Errorf("got %s and %v, want %s", chosen.name(), err, c.want)
		}
	}
}

func TestAnIdleScreenTakesNoOtherScreensCRTC(t *testing.T) {
	busy := []connector{{crtc: 31}, {}}
	if free, shared := freeCRTC([]uint32{31, 32}, busy), freeCRTC([]uint32{31}, busy); free != 32 || shared != 31 {
		t.Errorf("got %d and %d", free, shared)
	}
}

func TestTheFormatIsOneThatThePlaneTakes(t *testing.T) {
	const xr24, xb24, ar24, rg16, nv12 = 0x34325258, 0x34324258, 0x34325241, 0x36314752, 0x3231564e // as in drm_fourcc.h
	for _, c := range []struct {
		taken    []uint32
		depth    uint64
		override *Mode
		want     string
	}{
		{nil, 0, nil, "xrgb8888"},
		{nil, 16, nil, "rgb565"},
		{[]uint32{rg16}, 0, nil, "rgb565"},
		{[]uint32{nv12, xb24}, 0, nil, "xbgr8888"},
		{[]uint32{rg16, ar24}, 24, nil, "argb8888"},
		{[]uint32{xr24}, 16, nil, "xrgb8888"},
		{[]uint32{xr24, rg16}, 16, nil, "rgb565"},
		{[]uint32{xb24, xr24, rg16}, 16, &Mode{Format: xbgr8888}, "xrgb8888"},
		{[]uint32{xr24}, 24, &Mode{Format: rgb565}, ""},
		{[]uint32{nv12}, 0, nil, ""},
	} {
		got, err := chooseFormat(c.taken, c.depth, c.override)
		if (err != nil) != (c.want == "") || err == nil && got.String() != c.want {
			t.Errorf("of %x at depth %d: got %v and %v, want %q", c.taken, c.depth, got, err, c.want)
		}
	}
}
