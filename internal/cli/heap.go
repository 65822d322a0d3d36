package cli

import (
	"runtime"
	"runtime/metrics"
)

const ballastSize = 40 << 20

// keepHeapRoom spares a small heap most of its collections: evaluation makes much garbage and keeps little. The
// ballast's pages are never touched, so they cost nothing themselves.
func keepHeapRoom() {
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
