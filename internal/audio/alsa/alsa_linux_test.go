package alsa

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The numbers are what gcc makes of <sound/asound.h> for ARM and for x86-64.
func TestStructsAndRequestsMatchTheKernel(t *testing.T) {
	var (
		hw    hwParams
		sw    swParams
		list  elemList
		info  elemInfo
		value elemValue
	)
	for name, c := range map[string]struct{ got, on32, on64 uintptr }{
		"SNDRV_PCM_IOCTL_HW_REFINE":         {pcmRefine, 0xc25c4110, 0xc2604110},
		"SNDRV_PCM_IOCTL_HW_PARAMS":         {pcmHWParams, 0xc25c4111, 0xc2604111},
		"SNDRV_PCM_IOCTL_SW_PARAMS":         {pcmSWParams, 0xc0684113, 0xc0884113},
		"SNDRV_PCM_IOCTL_PREPARE":           {pcmPrepare, 0x4140, 0x4140},
		"SNDRV_CTL_IOCTL_CARD_INFO":         {ctlCardInfo, 0x81785501, 0x81785501},
		"SNDRV_CTL_IOCTL_ELEM_LIST":         {ctlElemList, 0xc0485510, 0xc0505510},
		"SNDRV_CTL_IOCTL_ELEM_INFO":         {ctlElemInfo, 0xc1105511, 0xc1105511},
		"SNDRV_CTL_IOCTL_ELEM_READ":         {ctlElemRead, 0xc2c85512, 0xc4c85512},
		"SNDRV_CTL_IOCTL_TLV_READ":          {ctlScaleRead, 0xc008551a, 0xc008551a},
		"SNDRV_CTL_IOCTL_ELEM_WRITE":        {ctlElemWrite, 0xc2c85513, 0xc4c85513},
		"snd_pcm_info.subdevices_avail":     {unsafe.Offsetof(pcmInfo{}.free), 204, 204},
		"snd_ctl_card_info.id":              {unsafe.Offsetof(cardInfo{}.id), 8, 8},
		"SNDRV_CTL_IOCTL_PCM_INFO":          {ctlPCMInfo, 0xc1205531, 0xc1205531},
		"snd_pcm_hw_params.masks":           {unsafe.Offsetof(hw.masks), 4, 4},
		"snd_pcm_hw_params.intervals":       {unsafe.Offsetof(hw.intervals), 260, 260},
		"snd_pcm_hw_params.rmask":           {unsafe.Offsetof(hw.rmask), 512, 512},
		"snd_pcm_hw_params.fifo_size":       {unsafe.Offsetof(hw.fifoSize), 536, 536},
		"snd_pcm_sw_params.period_step":     {unsafe.Offsetof(sw.periodStep), 4, 4},
		"snd_pcm_sw_params.avail_min":       {unsafe.Offsetof(sw.availMin), 12, 16},
		"snd_pcm_sw_params.start_threshold": {unsafe.Offsetof(sw.startThreshold), 20, 32},
		"snd_pcm_sw_params.stop_threshold":  {unsafe.Offsetof(sw.stopThreshold), 24, 40},
		"snd_pcm_info.id":                   {unsafe.Offsetof(pcmInfo{}.id), 16, 16},
		"snd_pcm_info.name":                 {unsafe.Offsetof(pcmInfo{}.name), 80, 80},
		"snd_ctl_card_info.name":            {unsafe.Offsetof(cardInfo{}.name), 40, 40},
		"snd_ctl_elem_id.device":            {unsafe.Offsetof(elemID{}.device), 8, 8},
		"snd_ctl_elem_id.name":              {unsafe.Offsetof(elemID{}.name), 16, 16},
		"snd_ctl_elem_list.space":           {unsafe.Offsetof(list.space), 4, 4},
		"snd_ctl_elem_list.count":           {unsafe.Offsetof(list.count), 12, 12},
		"snd_ctl_elem_list.pids":            {unsafe.Offsetof(list.ids), 16, 16},
		"snd_ctl_elem_info.type":            {unsafe.Offsetof(info.kind), 64, 64},
		"snd_ctl_elem_info.count":           {unsafe.Offsetof(info.count), 72, 72},
		"snd_ctl_elem_info.value":           {unsafe.Offsetof(info.limits), 80, 80},
		"snd_ctl_elem_value.value":          {unsafe.Offsetof(value.values), 72, 72},
	} {
		want := map[uintptr]uintptr{4: c.on32, 8: c.on64}[unsafe.Sizeof(uintptr(0))]
		if on386, ok := map[string]uintptr{"SNDRV_CTL_IOCTL_ELEM_READ": 0xc2c45512, "SNDRV_CTL_IOCTL_ELEM_WRITE": 0xc2c45513, "snd_ctl_elem_value.value": 68}[name]; ok && runtime.GOARCH == "386" {
			want = on386
		}
		if c.got != want {
			t.Errorf("%s is %#x, want %#x", name, c.got, want)
		}
	}
}

// fakeCard lists the formats that it takes, and the values of each parameter.
type fakeCard struct {
	formats                           []uint
	rates, channels, periods, buffers []uint32
}

func (c fakeCard) refine(p *hwParams) error {
	if !slices.ContainsFunc(c.formats, func(code uint) bool { return p.masks[maskFormat] == only(code) }) {
		return unix.EINVAL
	}
	// A buffer is a number of periods, within the limits that are asked for.
	counts := p.intervals[paramPeriods]
	fits := func(period, buffer uint32) bool {
		asked := p.intervals[paramPeriodSize]
		return period >= asked.min && period <= asked.max && buffer/period >= counts.min && buffer/period <= counts.max
	}
	c.buffers = slices.DeleteFunc(slices.Clone(c.buffers), func(buffer uint32) bool {
		return !slices.ContainsFunc(c.periods, func(period uint32) bool { return fits(period, buffer) })
	})
	for param, values := range map[int][]uint32{paramRate: c.rates, paramChannels: c.channels, paramPeriodSize: c.periods, paramBufferSize: c.buffers} {
		asked := p.intervals[param]
		left := slices.DeleteFunc(slices.Clone(values), func(v uint32) bool { return v < asked.min || v > asked.max })
		if len(left) == 0 {
			return unix.EINVAL
		}
		p.intervals[param] = interval{min: slices.Min(left), max: slices.Max(left)}
	}
	return nil
}

func TestACardGetsTheNearestFormatThatItTakes(t *testing.T) {
	sizes := []uint32{64, 128, 256, 384, 512, 1024, 1536, 2048, 65536}
	for name, c := range map[string]struct {
		card fakeCard
		want Format
	}{
		"anything":              {fakeCard{[]uint{10, 2}, []uint32{8000, 44100, 48000, 192000}, []uint32{1, 2, 8}, sizes, sizes}, Format{48000, 2, 384, 1536, encodings[0]}},
		"44.1 kHz":              {fakeCard{[]uint{2}, []uint32{44100, 88200}, []uint32{2}, sizes, sizes}, Format{44100, 2, 384, 1536, encodings[0]}},
		"slow and mono":         {fakeCard{[]uint{2}, []uint32{8000, 16000}, []uint32{1}, sizes, sizes}, Format{16000, 1, 128, 512, encodings[0]}},
		"a studio's":            {fakeCard{[]uint{32}, []uint32{96000, 192000}, []uint32{4, 10}, sizes, sizes}, Format{96000, 4, 1024, 65536, encodings[3]}},
		"a page a period":       {fakeCard{[]uint{2}, []uint32{48000}, []uint32{2}, []uint32{1024, 2048}, []uint32{2048, 3072, 4096}}, Format{48000, 2, 1024, 3072, encodings[0]}},
		"two periods at most":   {fakeCard{[]uint{2}, []uint32{48000}, []uint32{2}, []uint32{1024}, []uint32{1024, 2048}}, Format{48000, 2, 1024, 2048, encodings[0]}},
		"a Raspberry Pi's HDMI": {fakeCard{[]uint{18}, []uint32{32000, 44100, 48000, 192000}, []uint32{1, 2, 8}, sizes, sizes}, Format{48000, 2, 384, 1536, subframes}},
	} {
		params, encoding, err := negotiate(c.card.refine)
		if got := formatOf(&params, encoding); err != nil || got != c.want {
			t.Errorf("%s: got %v and %v, want %v", name, got, err, c.want)
		}
	}
	const float = 14
	if _, _, err := negotiate(fakeCard{formats: []uint{float}}.refine); !errors.Is(err, ErrFormat) {
		t.Errorf("got %v", err)
	}
}

func TestEncodings(t *testing.T) {
	for i, want := range []string{"\x34\x92", "\x00\x00\x34\x92", "\x00\x34\x92\xff", "\x00\x34\x92"} {
		for channels := 1; channels <= 3; channels++ {
			got := Format{Channels: channels, encoding: encodings[i]}.encode(nil, []int16{0x9234 - 0x10000}, 0)
			if !bytes.Equal(got, bytes.Repeat([]byte(want), channels)) {
				t.Errorf("%v on %d channels: got %x", encodings[i], channels, got)
			}
		}
	}
}

func TestTheFastPathEncodesAsTheSlowOneDoes(t *testing.T) {
	random, samples := rand.New(rand.NewPCG(1, 1)), make([]int16, 1000)
	for i := range samples {
		samples[i] = int16(random.Uint32())
	}
	format, want := Format{Channels: 2, encoding: encodings[0]}, make([]byte, 4000)
	format.encodeAny(want, samples)
	if !bytes.Equal(format.encode(nil, samples, 0), want) {
		t.Error("they differ")
	}
}

// alsa-lib's plug-in gets the channel status that its own settings give a Raspberry Pi.
func TestSubframesAreThoseOfALSALib(t *testing.T) {
	if _, err := exec.LookPath("aplay"); err != nil && os.Getenv("GLOWPOP_CI") == "" {
		t.Skip("aplay is not installed")
	}
	random, samples := rand.New(rand.NewPCG(1, 1)), make([]int16, 1000)
	for i := range samples {
		samples[i] = int16(random.Uint32())
	}
	for _, rate := range []int{32000, 44100, 48000, 96000, 16000} {
		dir := t.TempDir()
		os.WriteFile(dir+"/conf", fmt.Appendf(nil, `pcm.hdmi { type iec958; status [ 0x04 0x82 0 1 ]; hdmi_mode true
			slave { format IEC958_SUBFRAME_LE; pcm { type file; file "%s/out"; slave.pcm { type null } } } }`, dir), 0o600)
		aplay := exec.Command("aplay", "-q", "-D", "hdmi", "-t", "raw", "-f", "S16_LE", "-c", "2", "-r", fmt.Sprint(rate))
		aplay.Env = []string{"ALSA_CONFIG_PATH=" + dir + "/conf"}
		aplay.Stdin = bytes.NewReader(Format{Channels: 2, encoding: encodings[0]}.encode(nil, samples, 0))
		if out, err := aplay.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		want, _ := os.ReadFile(dir + "/out")

		file, _ := os.Create(dir + "/ours")
		defer file.Close()
		card := PCM{fd: descriptor(file.Fd()), format: Format{Rate: rate, Channels: 2, encoding: subframes}}
		for part := range slices.Chunk(samples, 70) { // a block goes on from one write to the next
			card.Write(part)
		}
		got, _ := os.ReadFile(file.Name())
		if len(got) != 8*len(samples) || !bytes.HasPrefix(want, got) { // aplay fills its last period with silence
			t.Errorf("at %d Hz, our %d bytes differ from its %d", rate, len(got), len(want))
		}
	}
}

func TestDevicePaths(t *testing.T) {
	for path, want := range map[string]bool{
		"/dev/snd/pcmC1D2p": true, "/dev/pcmC1D2p": true, "/dev/snd/../pcmC1D2p": true,
		"/tmp/pcmC1D2p": false, "/dev/snd/pcmC1D2c": false, "/dev/snd/pcmC01D2p": false,
	} {
		if d, ok := ParsePath(path); ok != want || ok && d != (Device{1, 2}) {
			t.Errorf("%s: got %v and %v", path, d, ok)
		}
	}
}

func BenchmarkEncodingASecond(b *testing.B) {
	format, samples := Format{Channels: 2, encoding: encodings[0]}, make([]int16, 240)
	var buffer []byte
	for b.Loop() {
		for range 48000 / len(samples) {
			buffer = format.encode(buffer, samples, 0)
		}
	}
}

// The stand-in does what hdmi_codec_startup does: it copies the connector's ELD when the device is opened.
func TestAMonitorIsFoundThoughItsELDStartsEmpty(t *testing.T) {
	for _, c := range []struct {
		atBoot, pluggedIn bool
		opens             int
	}{{false, true, 1}, {false, false, 1}, {true, true, 0}} {
		hasELD, opens := c.atBoot, 0
		got := findMonitor(func() bool { return hasELD }, func() { hasELD, opens = c.pluggedIn, opens+1 })
		if got != c.pluggedIn || opens != c.opens {
			t.Errorf("%+v: got %v after %d opens", c, got, opens)
		}
	}
}
