package engine

import (
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
)

func callOf(argument int) ast.Ref {
	return ast.Ref{ast.NewTerm(policyRef("util.text.listed")), ast.IntNumberTerm(argument)}
}

func TestOnlyCallsInUseAreKept(t *testing.T) {
	const inUse, unused = -1, -2
	cache, result, rule := newCallCache(), ast.StringTerm("result"), policyRef("host.judged")
	for _, key := range []ast.Ref{callOf(inUse), callOf(unused), rule} {
		cache.Put(key, result)
	}
	for argument := range 2 * callsKept {
		cache.Put(callOf(argument), result)
		if got, _ := cache.Get(callOf(inUse)); got != result {
			t.Fatalf("a call in use was dropped after %d others", argument)
		}
	}
	if got, _ := cache.Get(callOf(unused)); got != nil {
		t.Error("a call that was never asked for again is still kept")
	}
	if got, _ := cache.Get(rule); got != result {
		t.Error("a rule's value was dropped")
	}
}

func TestCallsAreToldApart(t *testing.T) {
	cache, function := newCallCache(), ast.NewTerm(policyRef("util.text.listed"))
	first, sameHash := ast.Ref{function, ast.MustParseTerm(`[1, 2]`)}, ast.Ref{function, ast.MustParseTerm(`[2, 1]`)}
	cache.Put(first, ast.BooleanTerm(true))
	if got, _ := cache.Get(sameHash); got != nil {
		t.Errorf("got %v for other arguments", got)
	}
	cache.Push()
	if got, _ := cache.Get(first); got != nil {
		t.Errorf("got %v under a `with`", got)
	}
	cache.Pop()
	if got, _ := cache.Get(first); got == nil {
		t.Error("the call was lost after a `with`")
	}
}
