// Package corpus finds the reference corpus that some tests read. It is other projects' files, so it lies beside the
// repository and not in it.
package corpus

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Root is the repository's top directory.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "..")
}

// Dir returns a folder of the corpus, or skips the test where the corpus is absent. With
// RBACLINT_REQUIRE_CORPUS set, as in CI, that fails the test.
func Dir(tb testing.TB, name string) string {
	tb.Helper()
	dir := filepath.Join(filepath.Dir(Root()), "shared", name)
	if _, err := os.Stat(dir); err != nil {
		if os.Getenv("RBACLINT_REQUIRE_CORPUS") != "" {
			tb.Fatalf("the reference corpus ../shared/%s is absent", name)
		}
		tb.Skipf("the reference corpus ../shared/%s is absent", name)
	}
	return dir
}
