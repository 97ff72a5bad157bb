package display

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

// connector is a socket on a card, or its built-in panel.
type connector struct {
	id, connection uint32
	kind           string // such as "HDMI-A"
	number         uint32 // among those of its kind, from 1
	modes          []drmMode
	encoders       []uint32
	crtc           uint32 // which drives it now, or 0
}

// connectorKinds has the kernel's name for each type of connector.
var connectorKinds = [...]string{"Unknown", "VGA", "DVI-I", "DVI-D", "DVI-A", "Composite", "SVIDEO", "LVDS", "Component", "DIN",
	"DP", "HDMI-A", "HDMI-B", "TV", "eDP", "Virtual", "DSI", "DPI", "Writeback", "SPI", "USB"}

// name is the same as in /sys/class/drm.
func (c connector) name() string { return fmt.Sprintf("%s-%d", c.kind, c.number) }

// route is how a picture gets from a card to a screen.
type route struct {
	connector connector
	crtc      uint32
	crtcBit   uint32   // the CRTC as a member of a set
	driven    []uint32 // the connectors that the CRTC drives now
}

var (
	errOnlyRenders = fmt.Errorf("this card only renders, and drives no screen (%w); name another of /dev/dri/card*", errors.ErrUnsupported)
	errNoScreen    = errors.New("no screen is connected to this card; plug one in, and switch it on")
)

// findRoute returns a way to the screen with a name or, if that is "", to the card's best screen.
func findRoute(card *os.File, name string) (route, error) {
	crtcs, ids := listResources(card)
	if len(crtcs) == 0 {
		return route{}, errOnlyRenders
	}
	var connectors []connector
	for _, id := range ids {
		if c, err := readConnector(card, id); err == nil { // it may have been unplugged since
			connectors = append(connectors, c)
		}
	}
	chosen, err := chooseScreen(connectors, name)
	if err != nil {
		return route{}, err
	}
	r := route{connector: chosen, crtc: chosen.crtc}
	if r.crtc == 0 {
		r.crtc = freeCRTC(possibleCRTCs(card, chosen, crtcs), connectors)
	}
	if r.crtc == 0 {
		return route{}, errors.New("the card has no way to drive its screen; try another of its sockets")
	}
	r.crtcBit = 1 << slices.Index(crtcs, r.crtc)
	for _, c := range connectors {
		if c.crtc == r.crtc {
			r.driven = append(r.driven, c.id)
		}
	}
	return r, nil
}

func chooseScreen(connectors []connector, name string) (connector, error) {
	screens := slices.DeleteFunc(slices.Clone(connectors), func(c connector) bool { return c.rank() == 0 })
	if len(screens) == 0 {
		return connector{}, errNoScreen
	}
	if name == "" {
		return slices.MaxFunc(screens, func(a, b connector) int { return a.rank() - b.rank() }), nil
	}
	var names []string
	for _, c := range screens {
		if strings.EqualFold(c.name(), name) {
			return c, nil
		}
		names = append(names, c.name())
	}
	return connector{}, fmt.Errorf("no screen is connected to %q; choose from %s", name, strings.Join(names, " "))
}

// rank is highest for a built-in panel, since the touchscreen lies on that. It is 0 if there is no screen.
func (c connector) rank() int {
	switch {
	case len(c.modes) == 0 || c.connection != drmConnected && c.connection != drmMaybeConnected:
		return 0
	case slices.Contains([]string{"LVDS", "eDP", "DSI", "DPI", "SPI"}, c.kind):
		return 4
	case c.kind == "Unknown": // many drivers of parallel panels give no type
		return 3
	case c.connection == drmConnected:
		return 2
	}
	return 1 // some sockets cannot tell
}

func possibleCRTCs(card *os.File, c connector, crtcs []uint32) (possible []uint32) {
	for _, id := range c.encoders {
		encoder, _ := drmGetEncoder.on(card, drmEncoder{id: id}) // one that has gone can use none
		for i, crtc := range crtcs {
			if encoder.possibleCRTCs>>i&1 != 0 {
				possible = append(possible, crtc)
			}
		}
	}
	return possible
}

// freeCRTC takes the CRTC of another screen only if it must. It returns 0 if none is possible.
func freeCRTC(possible []uint32, connectors []connector) uint32 {
	for _, crtc := range possible {
		if !slices.ContainsFunc(connectors, func(c connector) bool { return c.crtc == crtc }) {
			return crtc
		}
	}
	return cmp.Or(possible...)
}

// listResources returns nothing for a card that only renders, since that refuses the request.
func listResources(card *os.File) (crtcs, connectors []uint32) {
	const most = 32 // the kernel keeps sets of each in 32-bit masks
	crtcs, ids := make([]uint32, most), make([]uint32, most)
	found, err := drmGetResources.on(card, drmResources{
		crtcs: pointerTo(crtcs), crtcCount: most, connectors: pointerTo(ids), connectorCount: most})
	if err != nil {
		return nil, nil
	}
	return crtcs[:min(found.crtcCount, most)], ids[:min(found.connectorCount, most)]
}

// readConnector asks until it has left room for the answer. The first time, leaving room for no
// modes is also what makes the kernel look for a screen.
func readConnector(card *os.File, id uint32) (connector, error) {
	c := connector{id: id}
	for {
		found, err := drmGetConnector.on(card, drmConnector{id: id,
			modes: pointerTo(c.modes), modeCount: uint32(len(c.modes)),
			encoders: pointerTo(c.encoders), encoderCount: uint32(len(c.encoders))})
		if err != nil {
			return connector{}, err
		}
		if int(found.modeCount) > len(c.modes) || int(found.encoderCount) > len(c.encoders) {
			c.modes, c.encoders = make([]drmMode, found.modeCount), make([]uint32, found.encoderCount)
			continue
		}
		encoder, _ := drmGetEncoder.on(card, drmEncoder{id: found.encoder}) // an idle connector has none
		kind := connectorKinds[0]
		if int(found.kind) < len(connectorKinds) {
			kind = connectorKinds[found.kind]
		}
		return connector{id, found.connection, kind, found.number, c.modes[:found.modeCount], c.encoders[:found.encoderCount], encoder.crtc}, nil
	}
}

// chooseMode returns the screen's preferred mode or, if a size is wanted, its best of that size.
func (c connector) chooseMode(wanted *Mode) (drmMode, error) {
	var fitting []drmMode
	var sizes []string
	for _, m := range c.modes {
		if max(m.width, m.height) > maxSide {
			continue
		}
		if wanted == nil || int(m.width) == wanted.Width && int(m.height) == wanted.Height {
			fitting = append(fitting, m)
		}
		if size := fmt.Sprintf("%dx%d", m.width, m.height); !slices.Contains(sizes, size) {
			sizes = append(sizes, size)
		}
	}
	if len(sizes) == 0 {
		return drmMode{}, fmt.Errorf("the screen has no mode with sides up to %d; use another screen", maxSide)
	}
	if len(fitting) == 0 {
		return drmMode{}, fmt.Errorf("the screen has no %dx%d mode; choose from %s", wanted.Width, wanted.Height, strings.Join(sizes, " "))
	}
	preferred := slices.IndexFunc(fitting, func(m drmMode) bool { return m.kind&drmPreferredMode != 0 })
	return fitting[max(preferred, 0)], nil
}
