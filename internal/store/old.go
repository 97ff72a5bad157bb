package store

import (
	"fmt"
	"maps"
	"slices"

	"glowpop/internal/store/legacy"
	"glowpop/internal/textfile"
)

// readOldText reads a file of version 1 or 2 into texts. Those files only make sense together.
func (c *contents) readOldText(name string, texts map[string]string) error {
	file, err := c.folder.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := textfile.ReadFrom(file, legacy.MaxBytes)
	if err != nil {
		return fmt.Errorf("%s: %w", c.folder.Path(name), err)
	}
	texts[name] = text
	return nil
}

// convertOld adds what the texts hold.
func (c *contents) convertOld(texts map[string]string) error {
	if len(texts) == 0 {
		return nil
	}
	old, newer := legacy.Read(texts, func(key string, text []byte) error {
		_, err := c.parts.parse(key, text)
		return err
	})
	if newer != "" {
		return c.newerError(newer)
	}
	// Everything in old has passed its check, so there are no errors here.
	values := Values{}
	for _, v := range old.Values {
		values[v.Key], _ = c.parts.checkValue(Value{Key: v.Key, ID: v.ID, JSON: v.JSON})
	}
	c.valuesByFile = append(c.valuesByFile, c.parts.withOwners(values))
	for i, r := range old.Results {
		result, _ := c.parts.checkResult(Result{ID: r.ID, Order: int64(i), Game: r.Game, Player: Name(Plain(r.Player)), Fields: r.Fields})
		if c.parts.Of(result).BestOnly && !result.Player.IsValid() { // nobody could choose that name
			result.Player = Unnamed
		}
		c.unfiled = append(c.unfiled, result)
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		c.renameTo[name] = name + oldSuffix + legacy.Fingerprint(texts[name])
		var damaged mistakes
		for _, m := range old.Mistakes[name] {
			damaged.add(m.Line, m.Err)
		}
		c.addDamage(name, c.renameTo[name], damaged)
	}
	return nil
}
