package app

import (
	"strings"
	"testing"
	"time"

	"glowpop/internal/cli"
)

func TestAWrongFlagIsWrongUsageWithItsCure(t *testing.T) {
	for args, cure := range map[string]string{
		"-volume 101":      "from 0 to 100",
		"-volume loud":     "from 0 to 100",
		"-brightness 0":    "from 1 to 100",
		"-sleep 5":         "with its unit",
		"-unattended -1m":  "at least 1s",
		"-unattended 10ms": "at least 1s",
		"-date 2030-02-30": "YYYY-MM-DD",
		"-rotate 45":       "0, 90, 180 or 270",
		"stray":            "unexpected argument",
	} {
		flags := cli.NewFlags("test", "")
		DeclareFlags(flags)
		_, err := flags.Parse(strings.Fields(args), 0, 0)
		if !cli.IsUsage(err) || !strings.Contains(err.Error(), cure) {
			t.Errorf("%s gave %v", args, err)
		}
	}
}

func TestFlagsStandInForSettings(t *testing.T) {
	flags := cli.NewFlags("test", "")
	game := DeclareFlags(flags)
	if _, err := flags.Parse(strings.Fields("-volume 0 -brightness 30% -sleep 0 -unattended 90s -date 2030-01-31"), 0, 0); err != nil {
		t.Fatal(err)
	}
	c := game.Overrides
	if *c.Volume != 0 || c.Brightness != 30 || *c.Sleep != 0 || game.Unattended != 90*time.Second || game.date.Day() != 31 {
		t.Errorf("got %+v", c)
	}
}
