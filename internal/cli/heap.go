package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	ballastSize = 40 << 20
	gcPercent   = 130
)

// keepHeapRoom spares a run many collections: evaluation makes much garbage and keeps little. The ballast's pages are
// never touched, so they cost nothing themselves.
func keepHeapRoom() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	holdWhileHeapIsSmall(make([]byte, ballastSize))
}

// A large heap has room enough, and the ballast would only raise its peak.
func holdWhileHeapIsSmall(ballast []byte) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(live); live[0].Value.Uint64() < 2*ballastSize {
		// Nothing keeps this object, so its cleanup runs after the next collection.
		runtime.AddCleanup(new(*byte), holdWhileHeapIsSmall, ballast)
	}
}
