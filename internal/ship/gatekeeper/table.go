package gatekeeper

import (
	"context"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// Below this size, packing a rule saves too little to be worth hiding it.
const smallestTable = 300

// table returns a rule's value as JSON, if the rule spells out a large constant that JSON can hold.
func (p *program) table(rule *ast.Rule) (string, bool) {
	if len(rule.Location.Text) < smallestTable || len(rule.Head.Ref()) != 1 || len(p.compiler.GetRulesExact(rule.Ref())) != 1 {
		return "", false
	}
	if rule.Head.Value == nil {
		return "", false
	}
	switch rule.Head.Value.Value.(type) {
	case ast.Object, *ast.Array:
	default:
		return "", false
	}
	if len(rule.Head.Args) > 0 || !p.constant(rule) {
		return "", false
	}
	// A constant reads no data and waits for nothing.
	ctx, store := context.Background(), inmem.New()
	txn, err := store.NewTransaction(ctx)
	if err != nil {
		return "", false
	}
	defer store.Abort(ctx, txn)
	query := ast.NewBody(ast.Equality.Expr(ast.NewTerm(rule.Ref()), ast.VarTerm("value")))
	results, err := topdown.NewQuery(query).WithCompiler(p.compiler).WithStore(store).WithTransaction(txn).Run(ctx)
	if err != nil || len(results) != 1 {
		return "", false
	}
	value := results[0]["value"].Value
	decoded, err := ast.JSON(value)
	if err != nil {
		return "", false
	}
	// Sets, and keys that are not strings, do not come back as they went.
	if back, err := ast.InterfaceToValue(decoded); err != nil || back.Compare(value) != 0 {
		return "", false
	}
	encoded, err := plainJSON(decoded)
	return encoded, err == nil
}

// constant reports whether a rule gives the same in every review.
func (p *program) constant(rule *ast.Rule) bool {
	constant := true
	ast.WalkRefs(rule, func(ref ast.Ref) bool {
		switch builtin := ast.BuiltinMap[ref.String()]; {
		case !constant:
		case ref.HasPrefix(ast.InputRootRef):
			constant = false
		case builtin != nil:
			constant = !builtin.Nondeterministic
		case ref.HasPrefix(ast.DefaultRootRef):
			used := p.compiler.GetRulesDynamicWithOpts(ref, ast.RulesOptions{})
			constant = len(used) > 0 && !slices.ContainsFunc(used, func(other *ast.Rule) bool { return !p.constant(other) })
		}
		return !constant
	})
	return constant
}
