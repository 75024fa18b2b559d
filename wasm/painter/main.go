//go:build js && wasm

// Painter draws the marks of live figures with Ebiten. It runs in a worker,
// where web/app/figure/worker.ts provides the global painterHost and starts one
// frame for each job.
package main

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"drawbook/core/plot/mesh"
	"drawbook/core/plot/scene"
)

type game struct {
	host  js.Value
	brush *brush
}

func main() {
	host := js.Global().Get("painterHost")
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	err := ebiten.RunGameWithOptions(&game{host: host}, &ebiten.RunGameOptions{DisableHiDPI: true, InitUnfocused: true})
	if err != nil {
		host.Call("fail", err.Error())
	}
}

func (g *game) Layout(int, int) (int, int) { return 1, 1 }

// Draw touches the screen, which nobody sees, because Ebiten sleeps through the
// rest of any frame that leaves it alone.
func (g *game) Draw(screen *ebiten.Image) { screen.Clear() }

func (g *game) Update() (err error) {
	if g.brush == nil {
		if g.brush, err = newBrush(); err != nil {
			return err
		}
	}
	if job := g.host.Call("take"); job.Truthy() {
		return g.paint(job)
	}
	return nil
}

func (g *game) paint(job js.Value) error {
	data := make([]byte, job.Get("scene").Length())
	js.CopyBytesToGo(data, job.Get("scene"))
	areas, err := scene.Decode(data)
	if err != nil {
		return err
	}
	images := make([]any, len(areas))
	for i, area := range areas {
		size := job.Get("sizes").Index(i)
		pixels := g.brush.paint(area.Layers, mesh.View{
			Width:   float32(size.Get("width").Int()),
			Height:  float32(size.Get("height").Int()),
			Density: float32(job.Get("density").Float()),
			Dark:    job.Get("dark").Bool(),
		})
		image := js.Global().Get("Uint8ClampedArray").New(len(pixels))
		js.CopyBytesToJS(image, pixels)
		images[i] = image
	}
	g.host.Call("deliver", images)
	return nil
}
