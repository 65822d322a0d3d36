package engine

import (
	"math/rand/v2"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"

	"github.com/rbaclint/rbaclint/internal/policy"
)

func TestGoGroupsAsRegoDoes(t *testing.T) {
	compiler, err := policy.Builtin().Compile()
	if err != nil {
		t.Fatal(err)
	}
	agrees := rego.New(rego.Compiler(compiler), rego.Query("data.rbaclint.util.index.of(input.pairs) == input.groups"))
	query, err := agrees.PrepareForEval(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	values := ast.MustParseTerm(`[0, 1, "", "1", null, false, ["a", ""], ["a", "b"], {"a": 1}, {"a"}]`).Value.(*ast.Array)
	random := rand.New(rand.NewPCG(1, 2))
	pick := func() *ast.Term { return values.Elem(random.IntN(values.Len())) }
	for size := range 60 {
		pairs := ast.NewSet()
		for range size {
			pairs.Add(ast.ArrayTerm(pick(), pick()))
		}
		groups := group(ast.Ref{indexOf, ast.NewTerm(pairs)})
		input := ast.NewObject(ast.Item(ast.StringTerm("pairs"), ast.NewTerm(pairs)), ast.Item(ast.StringTerm("groups"), groups))
		if results, err := query.Eval(t.Context(), rego.EvalParsedInput(input)); err != nil || !results.Allowed() {
			t.Errorf("Go groups %v as %v, and Rego does not: %v", pairs, groups, err)
		}
	}
}
