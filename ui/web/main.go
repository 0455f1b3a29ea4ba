//go:build js

// Web runs the screens in a browser's worker. worker.js gives it its standard streams, its files and the object named bridge.
package main

import (
	"image"
	"os"
	"runtime/debug"
	"syscall/js"

	"hyperplane/ui/cli"
	"hyperplane/ui/host"

	"github.com/charmbracelet/colorprofile"
)

func main() {
	debug.SetGCPercent(400) // with one thread, each collection holds up a key
	bridge := js.Global().Get("bridge")
	sizes, dropped, storageEvents := make(chan image.Point, 64), make(chan string, 64), make(chan string, 64)
	export := func(name string, handle func(args []js.Value)) {
		bridge.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			handle(args)
			return nil
		}))
	}
	export("onResize", func(args []js.Value) { sizes <- image.Pt(args[0].Int(), args[1].Int()) })
	export("onFile", func(args []js.Value) { dropped <- args[0].String() })
	export("onStorageEvent", func(args []js.Value) { storageEvents <- args[0].String() })
	bridge.Call("reportReady")
	page := &host.Page{
		Address: bridge.Get("address").String(), Sizes: sizes, Dropped: dropped, StorageEvents: storageEvents,
		Session:     host.SavedSession{State: bridge.Get("state").String(), Datasets: bridge.Get("datasets").String()},
		SaveSession: func(s host.SavedSession) { bridge.Call("saveSession", s.State, s.Datasets) },
		SetStatus:   func(status string) { bridge.Call("setStatus", status) },
	}
	os.Exit(cli.Follow(host.Host{
		In: os.Stdin, Out: os.Stdout, Profile: colorprofile.TrueColor, Environ: os.Environ(), Files: host.Disk(host.StorageDirectory), Page: page,
	}, bridge.Get("fragment").String()))
}
