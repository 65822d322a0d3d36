package cli

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// While less than smallHeap is live, garbage is collected only when the process reaches smallProcess.
	smallHeap    = 56 << 20
	smallProcess = 160 << 20
	// After that, the heap may grow by this much between collections.
	gcPercent = 130
)

// keepHeapRoom spares a run many collections, and a small run all of them: evaluation makes much garbage and keeps
// little. The user's own settings win.
func keepHeapRoom() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetMemoryLimit(smallProcess)
	debug.SetGCPercent(-1)
	afterNextCollection(liftLimitIfHeapIsLarge)
}

func liftLimitIfHeapIsLarge() {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	if metrics.Read(samples); samples[0].Value.Uint64()+samples[1].Value.Uint64() < smallHeap {
		afterNextCollection(liftLimitIfHeapIsLarge)
		return
	}
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(math.MaxInt64)
}

func afterNextCollection(do func()) {
	// Nothing keeps this object.
	runtime.AddCleanup(new(*byte), func(struct{}) { do() }, struct{}{})
}
