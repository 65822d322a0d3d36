package engine

import (
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/util"
)

// groupingCache is OPA's cache of one query, which also builds the policy's indexes: Rego can do that only by sorting.
type groupingCache struct{ topdown.VirtualCache }

func newGroupingCache() groupingCache { return groupingCache{newCallCache()} }

func (c groupingCache) Get(key ast.Ref) (*ast.Term, bool) {
	value, undefined := c.VirtualCache.Get(key)
	if value == nil && !undefined {
		if value = group(key); value != nil {
			c.Put(key, value)
		}
	}
	return value, undefined
}

var indexOf = ast.NewTerm(policyRef("util.index.of"))

// group answers a call of util.index.of; it is nil for any other key.
func group(key ast.Ref) *ast.Term {
	if len(key) != 2 || !indexOf.Equal(key[0]) {
		return nil
	}
	pairs, isSet := key[1].Value.(ast.Set)
	if !isSet {
		return nil
	}
	groups := util.NewHasherMap[*ast.Term, ast.Set]((*ast.Term).Equal)
	for _, pair := range pairs.Slice() {
		row, isList := pair.Value.(*ast.Array)
		if !isList || row.Len() != 2 {
			return nil
		}
		members, seen := groups.Get(row.Elem(0))
		if !seen {
			members = ast.NewSet()
			groups.Put(row.Elem(0), members)
		}
		members.Add(row.Elem(1))
	}
	index := ast.NewObject()
	groups.Iter(func(name *ast.Term, members ast.Set) bool {
		index.Insert(name, ast.NewTerm(members))
		return false
	})
	return ast.NewTerm(index)
}
