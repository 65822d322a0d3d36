package engine

import (
	"path/filepath"
	"reflect"
	"testing"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

func read(tb testing.TB, file string) Input {
	tb.Helper()
	parsed, err := manifest.ReadFile(file)
	if err != nil {
		tb.Fatal(err)
	}
	return Input{Objects: parsed.Objects}
}

func TestSnapshotAnswersAsTheSourceDoes(t *testing.T) {
	// Any module of the user's own makes the engine compile the source.
	stored, compiled := New(nil), New(policy.Modules{"own.rego": "package own"})
	files, _ := filepath.Glob(filepath.Join(corpus.Root(), "testdata", "cases", "*", "broken.yaml"))
	for _, file := range files {
		want, err := compiled.Check(t.Context(), read(t, file))
		if err != nil || len(want.Findings) == 0 {
			t.Fatalf("%s: %+v, %v", file, want, err)
		}
		if got, err := stored.Check(t.Context(), read(t, file)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; want %+v", file, got, err, want)
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	e := New(nil)
	for _, name := range []string{"cert-manager", "ingress-nginx", "kyverno", "kube-prometheus"} {
		input := read(b, filepath.Join(corpus.Dir(b, "installs"), name+".yaml"))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := e.Check(b.Context(), input); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
