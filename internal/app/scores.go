package app

import (
	"image"

	"glowpop/engine/bubbles"
	"glowpop/engine/memory"
	"glowpop/engine/ranking"
	"glowpop/internal/store"
	"glowpop/internal/ui"
)

// scores shows one table at a time. After a game it also says how that went, and asks for another.
type scores struct {
	*App
	memory bool
	class  int // for bubbles, a size, or 0 for all of them
	played bool
	place  int // of the game just played, in the table first shown
	turned int // how many tables on from that one the player has stepped
}

type scoreRow struct {
	name, detail, score string
	assisted            bool
}

// shownClass returns the class of the table that the player has stepped to.
func (s *scores) shownClass() int {
	if s.memory {
		return (s.class + s.turned) & 1
	}
	const tables = bubbles.MaxSize - bubbles.MinSize + 2
	i := ((max(s.class-bubbles.MinSize+1, 0)+s.turned)%tables + tables) % tables
	if i == 0 {
		return 0
	}
	return bubbles.MinSize + i - 1
}

func (s *scores) table(f *ui.Frame) (title string, rows []scoreRow) {
	class := s.shownClass()
	if s.memory {
		for _, e := range s.State.Scores.Memory.Class(class) {
			rows = append(rows, scoreRow{e.Name, pace(f, e.IntervalMS), f.Say("levels", e.Levels, memory.Levels), false})
		}
		return modeName(f, class == 1), rows
	}
	title, entries := f.Say("all-sizes"), s.State.Scores.Bubbles.Top()
	if class != 0 {
		title, entries = f.Say("size", class, class), s.State.Scores.Bubbles.Class(class)
	}
	for _, e := range entries {
		rows = append(rows, scoreRow{e.Name, f.Say("size.deal", e.Size, e.Size, e.Deal), f.Number(e.Score), e.Assisted})
	}
	return title, rows
}

func (s *scores) verdict() string {
	switch s.place {
	case 0:
		return "not-this-time"
	case 1:
		return "first"
	}
	return "top-ten"
}

func (s *scores) view(f *ui.Frame) {
	panel := ui.Panel{Left: homeButton, Caption: f.Say("bubbles"), Figure: f.Say("scores"), Actions: [3]ui.Button{
		{ID: ui.Named("memory"), Label: f.Say("memory"), Kind: chosenIf(s.memory)},
		{ID: ui.Named("bubbles"), Label: f.Say("bubbles"), Kind: chosenIf(!s.memory)},
	}}
	if s.memory {
		panel.Caption = f.Say("memory")
	}
	if s.played {
		panel = ui.Panel{Caption: panel.Caption, Figure: f.Say(s.verdict()), Pair: true, Actions: [3]ui.Button{
			{ID: ui.Named("back"), Label: f.Say("no")},
			{ID: ui.Named("again"), Label: f.Say("yes"), Kind: ui.Primary},
		}}
	}
	r, note := f.Stage(11, 10, &panel)
	if s.played {
		f.Text(ui.CutBottom(&note, f.Px(40)), f.Say("again"), ui.Style{Size: 24, Colour: ui.Accent})
	}
	r = r.Inset(f.Px(ui.Margin))
	title, rows := s.table(f)
	head := ui.CutTop(&r, f.Px(ui.ButtonHeight))
	f.Button(ui.CutLeft(&head, f.Px(64)), ui.Button{ID: ui.Named("table/previous"), Icon: "icon-back"})
	f.Button(ui.CutRight(&head, f.Px(64)), ui.Button{ID: ui.Named("table/next"), Icon: "icon-next"})
	f.Text(head, title, ui.Style{Size: 26, Colour: ui.Bright})
	ui.CutTop(&r, f.Px(ui.Gap))

	f.Card(r)
	r = r.Inset(f.Px(8))
	if len(rows) == 0 {
		f.Text(r, f.Say("no-scores"), ui.Style{Size: ui.Body, Colour: ui.Quiet})
	}
	footnote := ui.CutBottom(&r, f.Px(26))
	explained := false
	for i, row := range rows {
		row.view(f, ui.Row(r, i, ranking.Size, 0), i+1, i+1 == s.place && s.shownClass() == s.class)
		if row.assisted && !explained {
			explained = true
			ui.CutLeft(&footnote, f.Px(12))
			f.Icon("icon-hint", ui.Centred(ui.CutLeft(&footnote, f.Px(26)), f.Px(18), f.Px(18)), ui.Quiet)
			f.Text(footnote, f.Say("assisted"), ui.Style{Size: ui.Small - 2, Colour: ui.Quiet, Align: ui.Left})
		}
	}
}

func (row scoreRow) view(f *ui.Frame, r image.Rectangle, rank int, own bool) {
	loud, quiet := ui.Bright, ui.Quiet
	if own {
		f.Box(r, f.Px(10), ui.Accent)
		loud, quiet = ui.Ink, ui.Ink
	}
	f.Text(ui.CutLeft(&r, f.Px(34)), f.Number(rank), ui.Style{Size: ui.Small + 1, Colour: quiet, Align: ui.Right})
	ui.CutLeft(&r, f.Px(12))
	ui.CutRight(&r, f.Px(12))
	f.Text(ui.CutRight(&r, f.Px(76)), row.score, ui.Style{Size: ui.Body, Colour: loud, Align: ui.Right})
	if mark := ui.CutRight(&r, f.Px(26)); row.assisted {
		f.Icon("icon-hint", ui.Centred(mark, f.Px(18), f.Px(18)), quiet)
	}
	// A long name comes before the detail.
	name := ui.Shorten(row.name, store.MaxName)
	width := f.Width(row.detail, f.TypeSize(ui.Small-2))
	if f.Width(name, f.TypeSize(ui.Small))+f.Px(6)+width <= r.Dx() {
		f.Text(ui.CutRight(&r, width), row.detail, ui.Style{Size: ui.Small - 2, Colour: quiet, Align: ui.Right})
		ui.CutRight(&r, f.Px(6))
	}
	f.Text(r, name, ui.Style{Size: ui.Body, Colour: loud, Align: ui.Left})
}

func (s *scores) tap(id ui.ID) {
	switch id.Name {
	case "table/next":
		s.turned++
	case "table/previous":
		s.turned--
	case "memory", "bubbles":
		s.memory, s.turned = id.Name == "memory", 0
	case "again":
		if s.memory {
			s.show(&memoryMenu{App: s.App})
		} else {
			s.chooseSize()
		}
	case "back":
		s.goHome()
	}
}

func (s *scores) describe() (string, facts) {
	_, rows := s.table(s.frame)
	state := facts{"game": "bubbles", "table": s.shownClass(), "entries": len(rows)}
	if s.memory {
		state["game"] = "memory"
	}
	if s.played {
		state["place"], state["verdict"] = s.place, s.verdict()
	}
	return "scores", state
}
