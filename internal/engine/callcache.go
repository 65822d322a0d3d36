package engine

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// callsKept is how many calls make a generation. A result that a whole generation did not ask for is dropped.
const callsKept = 10_000

// callCache is OPA's cache of one query, except for the results of functions. OPA keeps all of those for ever, and on
// a large input they are most of the heap, though few are asked for again.
type callCache struct {
	topdown.VirtualCache
	// scopes has one entry for the query, and one for each `with` under way.
	scopes []generations
}

type generations struct{ young, old calls }

// calls has the results by the hash of their key. Of two keys with one hash, the later takes the place.
type calls map[int]call

type call struct {
	// key is the function and its arguments.
	key    ast.Ref
	result *ast.Term
}

func newCallCache() *callCache {
	return &callCache{VirtualCache: topdown.NewVirtualCache(), scopes: make([]generations, 1)}
}

func (c *callCache) Push() {
	c.scopes = append(c.scopes, generations{})
	c.VirtualCache.Push()
}

func (c *callCache) Pop() {
	c.scopes = slices.Delete(c.scopes, len(c.scopes)-1, len(c.scopes))
	c.VirtualCache.Pop()
}

func (c *callCache) Get(key ast.Ref) (*ast.Term, bool) {
	if !isCall(key) {
		return c.VirtualCache.Get(key)
	}
	scope, hash := &c.scopes[len(c.scopes)-1], hashOf(key)
	if found := scope.young[hash]; found.key.Equal(key) {
		return found.result, false
	}
	if found := scope.old[hash]; found.key.Equal(key) {
		scope.add(hash, found)
		return found.result, false
	}
	return nil, false
}

func (c *callCache) Put(key ast.Ref, value *ast.Term) {
	if !isCall(key) {
		c.VirtualCache.Put(key, value)
		return
	}
	// OPA uses the key's slice again.
	c.scopes[len(c.scopes)-1].add(hashOf(key), call{slices.Clone(key), value})
}

func (g *generations) add(hash int, made call) {
	if len(g.young) >= callsKept {
		clear(g.old)
		g.young, g.old = g.old, g.young
	}
	if g.young == nil {
		g.young = calls{}
	}
	g.young[hash] = made
}

// The key of a rule starts with the variable `data`, and that of a call with the whole path of the function.
func isCall(key ast.Ref) bool {
	_, isPath := key[0].Value.(ast.Ref)
	return isPath
}

func hashOf(key ast.Ref) (hash int) {
	for _, term := range key {
		hash = hash*1_000_003 + term.Hash()
	}
	return hash
}
