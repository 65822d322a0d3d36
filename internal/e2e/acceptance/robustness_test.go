package acceptance

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

// TestWrongTypesNeverStopACheck replaces random values of every fixture with values of other types.
func TestWrongTypesNeverStopACheck(t *testing.T) {
	rules, err := policy.Builtin().Rules()
	if err != nil {
		t.Fatal(err)
	}
	var fixtures []string
	for _, rule := range rules {
		fixtures = append(fixtures, rule.Broken)
	}
	files, _ := filepath.Glob(filepath.Join(corpus.Root(), "testdata", "*", "*", "broken.yaml"))
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		fixtures = append(fixtures, string(data))
	}
	random, dir, written := rand.New(rand.NewPCG(3, 4)), t.TempDir(), 0
	for _, fixture := range fixtures {
		for range *spoilings {
			if spoilt := spoil(t, random, fixture); spoilt != "" {
				written++
				if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(written, ".json")), []byte(spoilt), 0o600); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	if got := clitest.Check(t, "", "--each", dir).Summary.Installs; got != written {
		t.Errorf("%d of %d were checked", got, written)
	}
}

var spoilings = flag.Int("spoilings", 8, "how often TestWrongTypesNeverStopACheck spoils each fixture")

func spoil(t *testing.T, random *rand.Rand, fixture string) string {
	t.Helper()
	var out strings.Builder
	for text := range strings.SplitSeq(fixture, "\n---\n") {
		var object map[string]any
		if err := yaml.Unmarshal([]byte(text), &object); err != nil {
			t.Fatal(err)
		}
		if len(object) == 0 {
			continue
		}
		if setters := places(object, true); random.IntN(2) == 0 {
			odd := []any{nil, true, false, 7, "", "*", "a/b", []any{}, []any{nil}, []any{1, "a"}, []any{[]any{"a"}}, map[string]any{}, map[string]any{"a": "b"}}
			setters[random.IntN(len(setters))](odd[random.IntN(len(odd))])
		}
		if err := json.NewEncoder(&out).Encode(object); err != nil {
			t.Fatal(err)
		}
	}
	return out.String()
}

// places gives a setter for every value below value, except what makes it a Kubernetes object.
func places(value any, top bool) (setters []func(any)) {
	switch parent := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(parent)) {
			if !top || (key != "kind" && key != "apiVersion") {
				setters = append(append(setters, func(v any) { parent[key] = v }), places(parent[key], false)...)
			}
		}
	case []any:
		for i, item := range parent {
			setters = append(append(setters, func(v any) { parent[i] = v }), places(item, false)...)
		}
	}
	return setters
}
