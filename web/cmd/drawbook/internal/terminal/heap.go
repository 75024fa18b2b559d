package terminal

// ballast spaces out collections, which on Go's smallest heap take a fifth of a short notebook's time.
// Nothing touches it, so it takes no real memory.
const ballast = 32 << 20

// PrepareHeap readies the process for one run. The caller keeps the result alive until that ends.
func PrepareHeap() []byte {
	held := make([]byte, ballast)
	askForLargePages()
	return held
}
