//go:build !js

package interp

// canEmit is false outside the browser: wazero has a memory of its own, from which Go's objects cannot be reached.
const canEmit = false

func install([]byte, uint32) uint32 { return 0 }

func (c *code) freeSlotLater() {}
