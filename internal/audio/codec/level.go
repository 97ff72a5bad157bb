package codec

import "slices"

// The reductions of all the volumes on the way to a socket add up. So a path is judged by their sum, and only one of them sets its level.

// volumes returns the volumes that belong to a socket. With "", it returns the shared ones.
func (p path) volumes(socket string) path {
	return slices.DeleteFunc(p.of(socket, gate), func(q part) bool { return q.Kind != Volume })
}

// isTooQuiet judges all the volumes between the DAC and a socket. A person who wants it very quiet turns one
// volume down. If two add up to a faint level, they are a driver's defaults.
func (p path) isTooQuiet(socket string) bool {
	volumes := p.volumes("")
	if socket != "" {
		volumes = append(volumes, p.volumes(socket)...)
	}
	// Of a left and a right, only the louder counts.
	slices.SortStableFunc(volumes, func(a, b part) int { return b.loudest() - a.loudest() })
	sum, turnedDown := 0, 0
	for i, v := range volumes {
		if volumes[:i].has(v.isTwinOf) {
			continue
		}
		sum += v.loudest()
		if v.loudest() < moderate {
			turnedDown++
		}
	}
	return sum <= inaudible || sum <= faint && turnedDown > 1
}

// setsLevel reports whether a volume is the one that keeps the sound moderate. That is a shared Master, or else
// each socket's own volume. If any socket lacks one, or can be reached around it, a shared volume is safer.
func (p path) setsLevel(q part) bool {
	shared, own := p.volumes(""), p.volumes(q.socket)
	if p.has(part.hasScale) { // a volume with no decibels cannot be trusted to make it quiet
		shared = slices.DeleteFunc(shared, func(v part) bool { return !v.hasScale() })
	}
	if i := slices.IndexFunc(shared, func(v part) bool { return v.master }); i >= 0 {
		return shared[i].isTwinOf(q)
	}
	needsShared := p.has(func(s part) bool { return s.socket != "" && !s.isPin() && !p.hasSureVolume(s.socket) })
	if len(shared) > 0 && (needsShared || !p.has(part.isSocketsVolume)) {
		return shared[0].isTwinOf(q)
	}
	return q.socket != "" && own[max(slices.IndexFunc(own, part.isSocketsVolume), 0)].isTwinOf(q)
}

// isSocketsVolume reports whether it is the volume of a socket itself, and not of one of its sources.
func (p part) isSocketsVolume() bool { return p.Kind == Volume && p.socket != "" && !p.dac && !p.mix }

// hasSureVolume reports whether a socket has a volume that all of its sound must pass. Where there is a direct
// route beside one from the mix, the volume may belong to the mix alone.
func (p path) hasSureVolume(socket string) bool {
	hasTwoRoutes := len(p.of(socket, direct)) > 0 && len(p.of(socket, outOfMix)) > 0
	return p.volumes(socket).has(part.isSocketsVolume) && !hasTwoRoutes
}
