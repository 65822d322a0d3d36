package policies_test

import (
	"testing"
	"time"

	"github.com/open-policy-agent/opa/v1/tester"
)

// TestRego runs the Rego tests, so that `go test` needs no opa program.
func TestRego(t *testing.T) {
	// The prefix puts library/data.json where a bundle has it.
	modules, store, err := tester.Load([]string{"rbaclint:rbaclint"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	results, err := tester.NewRunner().SetStore(store).SetModules(modules).SetTimeout(5*time.Minute).RunTests(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	ran := 0
	for result := range results {
		ran++
		if !result.Pass() {
			t.Errorf("%s: %s %v", result.Location, result, result.Error)
		}
	}
	if ran == 0 {
		t.Fatal("no Rego test ran")
	}
	t.Logf("%d Rego tests", ran)
}
