package helm

import (
	"sync"
)

// memo computes each key's value once, however many goroutines ask. Its zero value is ready.
type memo[K comparable, V any] struct{ entries sync.Map }

func (m *memo[K, V]) get(key K, compute func() V) V {
	entry, _ := m.entries.LoadOrStore(key, sync.OnceValue(compute))
	return entry.(func() V)()
}
