package profiletest_test

import (
	_ "embed"
	"encoding/json"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/open-policy-agent/opa/v1/rego"

	"github.com/rbaclint/rbaclint/internal/policy"
)

//go:embed testdata/format.rego
var format string

var compileFormat = sync.OnceValues(policy.Builtin().With(policy.Modules{"format.rego": format}).Compile)

func TestBuiltinProfilesKeepToTheFormat(t *testing.T) {
	if found := problems(t, `{}`); found != "" {
		t.Error(found)
	}
}

func TestSlipsInAProfileAreFound(t *testing.T) {
	got := problems(t, `{"profiles": {"app": {
		"image": ["app"],
		"settings": {"scope": {"flag": ["namespace"]}},
		"needs": [{"verbs": ["read"], "resources": ["deployments"], "scope": "$scop", "since": "one", "level": "maybe"}]
	}}}`)
	want := `app: a need has no why
app: one is no version
app: unknown level maybe
app: unknown profile key image
app: unknown resource deployments
app: unknown setting key flag
app: unknown setting scop
app: unknown verb read`
	if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// problems gives what format.rego finds, one a line.
func problems(t *testing.T, input string) string {
	t.Helper()
	compiler, err := compileFormat()
	if err != nil {
		t.Fatal(err)
	}
	results, err := rego.New(
		rego.Compiler(compiler),
		rego.Query(`concat("\n", data.profileformat.problems)`),
		rego.Input(json.RawMessage(input)),
	).Eval(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	found, ok := rego.ResultValue[string](results)
	if !ok {
		t.Fatalf("got %v, want one string", results)
	}
	return found
}
