package theme

import (
	"fmt"

	"glowpop/internal/boardfile"
)

// Board is what a folder has for a board of its own.
type Board struct {
	TableFile, PictureFile string // their names; empty if there is none
	Table                  boardfile.Table
	Picture                boardfile.Picture
}

// Separator returns what to write between the cells of the table.
func (b Board) Separator() rune {
	if _, ending := split(b.TableFile); ending == ".csv" {
		return ','
	}
	return '\t'
}

func (l *Loader) readBoard(from folder, name string) error {
	t, err := from.readTable(name, boardfile.NeededHeadings...)
	if err != nil {
		return err
	}
	l.Board.TableFile = name
	l.Board.Table, err = boardfile.Parse(t)
	return err
}

// useBoard needs both the table and the picture to have been read.
func (l *Loader) useBoard(from folder) error {
	b := &l.Board
	isLeftOver := b.Table.IsLeftOver(b.Picture)
	if isLeftOver {
		b.Table = boardfile.Table{}
	}
	switch {
	case l.ForEditing:
	case b.TableFile != "" && !isLeftOver:
		board, err := b.Table.Board(b.Picture)
		if err != nil {
			return fmt.Errorf("%s: %w", from.path(b.TableFile), err)
		}
		l.Theme.Board = board
	case b.PictureFile != "":
		l.Warn(fmt.Errorf("%s is not used, since it has no stops yet; place them with glowpop edit %s", from.path(b.PictureFile), from.dir))
	}
	return nil
}
