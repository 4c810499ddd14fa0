package server

import (
	"os"
	"runtime"
	"runtime/debug"
	runtimemetrics "runtime/metrics"
	"sync"
)

// leastGarbage is how much a process may allocate between two collections, however small its heap.
const leastGarbage = 16 << 20

// paceCollector makes collections rarer while the heap is small. The SDK allocates
// some hundreds of KB for each request, so an idle heap would be collected every few calls.
// It starts with the first call, and leaves an operator's own GOGC alone.
var paceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		adjustCollector(0)
	}
})

// adjustCollector runs again after each collection.
func adjustCollector(was int) {
	const runtimeLeast = 4 << 20 // the runtime takes no heap to be smaller
	live := []runtimemetrics.Sample{{Name: "/gc/heap/live:bytes"}}
	runtimemetrics.Read(live)
	percent := 100 * int(max(leastGarbage/max(live[0].Value.Uint64(), runtimeLeast), 1))
	if percent != was {
		debug.SetGCPercent(percent)
	}
	runtime.AddCleanup(new(*byte), adjustCollector, percent)
}
