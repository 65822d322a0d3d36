package tools

import (
	"bytes"
	"os"
	"path"
	"path/filepath"
	"testing"

	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

func TestDerivedFilesAreFresh(t *testing.T) {
	files, err := Files(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, err := os.ReadFile(filepath.Join(corpus.Root(), name)); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale: run make generate (%v)", name, err)
		}
	}
	entries, err := os.ReadDir(filepath.Join(corpus.Root(), GatekeeperDir))
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if files[path.Join(GatekeeperDir, entry.Name())] == nil {
			t.Errorf("%s/%s is not derived from anything", GatekeeperDir, entry.Name())
		}
	}
}
