//go:build !js

package editor

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"io/fs"
	"os"

	"glowpop/internal/boardfile"
	"glowpop/internal/records"
	"glowpop/internal/table"
	"glowpop/internal/theme"
	"glowpop/internal/ui"
)

// File is the table that is being edited. Each change is saved at once, by replacing a whole file. A table that the
// game would refuse goes into a draft. So the theme can be played, whenever the editor is stopped.
type File struct {
	folder    records.Folder
	name      string
	separator rune
	picture   boardfile.Picture
	size      image.Point // of the picture, or of the empty area

	opened      boardfile.Table
	movedInside int    // a stop that was outside the picture, and has been moved to its edge; or none
	onDisk      []byte // the table's file as it is now; nil if there is none
	hasBackup   bool   // of the file as it was when this run began
}

// Open continues any draft. It returns an error if the folder cannot be written, so that no work is done in vain.
func Open(dir string, board theme.Board) (*File, error) {
	f := &File{folder: records.Disk(dir), name: cmp.Or(board.TableFile, "board.tsv"), separator: board.Separator(), picture: board.Picture, size: board.Picture.Size, movedInside: none}
	if board.TableFile == "" && board.PictureFile == "" {
		return nil, fmt.Errorf("%s has no picture to place stops on; put one there, and name it board.jpg or board.png", dir)
	}
	var err error
	f.onDisk, err = os.ReadFile(f.folder.Path(f.name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	f.opened = board.Table
	f.opened.Name = nameFor(board)
	if board.PictureFile == "" {
		f.size, f.opened = ui.PlainBoardSize, f.opened.Fitted()
	}
	if err := f.readDraft(); err != nil {
		return nil, fmt.Errorf("%s: %w", f.folder.Path(f.draftName()), err)
	}
	f.opened = f.opened.Clone()
	for i, stop := range f.opened.Stops { // a stop outside the picture could not be reached
		x, y := min(max(stop.X, 0), float64(f.size.X)), min(max(stop.Y, 0), float64(f.size.Y))
		if x != stop.X || y != stop.Y {
			f.opened.Stops[i].X, f.opened.Stops[i].Y, f.movedInside = x, y, i
		}
	}
	return f, records.TrySaving(f.folder)
}

// nameFor gives a board a name in its table. It then keeps its results when its rails or its picture change, and a
// new board never shares those of another. A changed copy of the textbook's board must not keep that name.
func nameFor(board theme.Board) string {
	if len(board.Table.Stops) == 0 {
		return "b" + records.NewID()
	}
	if name := board.Table.NameWith(board.Picture); name != ui.TextbookName {
		return name
	}
	return board.Table.Name
}

// draftName depends on the table's file. So a draft is not continued once that file has been changed in some other way.
func (f *File) draftName() string { return f.nameWithChecksum(".draft") }

func (f *File) nameWithChecksum(ending string) string {
	return fmt.Sprintf("board-%08x%s", crc32.ChecksumIEEE(f.onDisk), ending)
}

func (f *File) readDraft() error {
	draft, err := f.folder.Open(f.draftName())
	if err != nil {
		return nil // there is none
	}
	defer draft.Close()
	rows, err := table.Read(draft, boardfile.NeededHeadings...)
	if err == nil {
		name := f.opened.Name
		f.opened, err = boardfile.Parse(rows)
		f.opened.Name = cmp.Or(f.opened.Name, name) // a table without rows has none
	}
	return err
}

func (f *File) canPlay(t boardfile.Table) bool {
	_, err := t.Board(f.picture)
	return err == nil
}

func (f *File) save(t boardfile.Table) error {
	text, draft := t.Text(f.separator), f.draftName()
	if !f.canPlay(t) {
		return records.ReplaceFile(f.folder, draft, text)
	}
	if f.onDisk != nil && !f.hasBackup { // the new file will lack its comments, and may have other units
		if err := records.ReplaceFile(f.folder, f.nameWithChecksum(".bak"), f.onDisk); err != nil {
			return err
		}
	}
	f.hasBackup = true
	if !bytes.Equal(text, f.onDisk) {
		if err := records.ReplaceFile(f.folder, f.name, text); err != nil {
			return err
		}
	}
	f.onDisk = text
	if err := f.folder.Remove(draft); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
