// Package panel makes a touch program for any Linux board, in one call. This is a whole program:
//
//	package main
//
//	import "glowpop/panel"
//
//	type counter struct{ taps *panel.Kept[int] }
//
//	func (c counter) View(f *panel.Frame) {
//		rows := f.Rows(f.Inset(f.Area, panel.Wide), panel.Gap, panel.Share, panel.ButtonHeight)
//		f.Text(rows[0], f.Format("Taps: %d", c.taps.Get()), panel.Style{Size: panel.Giant})
//		f.Button(rows[1], panel.Button{ID: panel.Named("add"), Label: "Tap me", Traits: panel.Repeatable})
//	}
//
//	func (c counter) Tap(panel.ID) { c.taps.Set(c.taps.Get() + 1) }
//
//	func start(host *panel.Host) panel.Screen { return counter{panel.Keep(host, "taps", 0)} }
//
//	func main() { panel.Main(panel.App{Name: "counter", Start: start}) }
//
// [Main] finds the screen, the touchscreen and the sound card. It filters the touches, calibrates when a
// finger is held still, and gives the console back at the end. The same source runs in a simulator, with
// "go run -tags sim .", and as one web page.
//
// A [Screen] describes its whole picture to a [Frame], each time that something has happened. The drawing,
// the zones that can be tapped, the keyboard focus and the trace all come from that one description. Only
// the parts that have changed are drawn.
//
// One goroutine, the loop, calls every screen, so a screen needs no lock. It sleeps until something happens.
// Any other goroutine reaches a screen through [Host.Post].
//
// A [Length] scales with the screen. [Frame.Rows], [Frame.Columns] and [Frame.Grid] divide a rectangle, so a
// screen needs no arithmetic.
package panel
