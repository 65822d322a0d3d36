package helm

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

const operator = "../../../testdata/charts/operator"

// writeChart makes a chart of the given files, with a Chart.yaml unless they have one.
func writeChart(tb testing.TB, files map[string]string) string {
	tb.Helper()
	dir := tb.TempDir()
	write(tb, dir, MetadataFile, "{apiVersion: v2, name: app, version: 1.0.0}")
	for name, text := range files {
		write(tb, dir, name, text)
	}
	return dir
}

func write(tb testing.TB, dir, name, text string) string {
	tb.Helper()
	file := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return file
}

func tryRender(path string, opts Options) ([]Variant, error) {
	return NewGroup([]string{path}, opts).Render(path, nil)
}

func mustRender(tb testing.TB, path string, opts Options) []Variant {
	tb.Helper()
	variants, err := tryRender(path, opts)
	if err != nil {
		tb.Fatal(err)
	}
	return variants
}

func setting(flags ...string) Options {
	return Options{Values: ValueSet{Set: flags}}
}

func find(t *testing.T, v Variant, kind, name string) *manifest.Object {
	t.Helper()
	for _, object := range v.Objects {
		if object.Kind == kind && object.Name == name {
			return object
		}
	}
	t.Fatalf("no %s %s", kind, name)
	return nil
}

func variantNames(variants []Variant) (names []string) {
	for _, v := range variants {
		names = append(names, v.Name)
	}
	return names
}
