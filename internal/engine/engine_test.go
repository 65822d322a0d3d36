package engine

import (
	"path/filepath"
	"reflect"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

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
	// New would fall back on the source in silence, so each engine is given its compiler.
	stored, compiled := New(policy.Overlay{}), New(policy.Overlay{Modules: policy.Modules{"own.rego": "package own"}})
	loaded, err := loadSnapshot()
	if err != nil {
		t.Fatal(err)
	}
	stored = &Engine{store: stored.store, shardSize: stored.shardSize, compiler: func() (*ast.Compiler, error) { return loaded, nil }}
	files, err := filepath.Glob(filepath.Join(corpus.Root(), "testdata", "cases", "*", "broken.yaml"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no case to compare: %v", err)
	}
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
	e := New(policy.Overlay{})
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
