package engine

import (
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// sharedRules has the values that all shards may use.
type sharedRules struct {
	perShard map[string]bool
	// values has a *ast.Term for a rule's path, which is nil where the rule is undefined.
	values sync.Map
}

func (s *sharedRules) newCache() *shardCache {
	return &shardCache{VirtualCache: newGroupingCache(), shared: s}
}

// shardCache is OPA's cache of one query, backed by the shared values.
type shardCache struct {
	topdown.VirtualCache
	shared *sharedRules
	// depth counts the `with` expressions under way, in which nothing is shared.
	depth int
}

func (c *shardCache) Push() { c.depth++; c.VirtualCache.Push() }

func (c *shardCache) Pop() { c.depth--; c.VirtualCache.Pop() }

// path is that of the rule whose whole value the key stands for; it is empty for a call of a function.
func (c *shardCache) path(key ast.Ref) string {
	if c.depth > 0 || !ast.DefaultRootDocument.Equal(key[0]) {
		return ""
	}
	for _, step := range key[1:] {
		if _, isName := step.Value.(ast.String); !isName {
			return ""
		}
	}
	return key.String()
}

func (c *shardCache) Get(key ast.Ref) (*ast.Term, bool) {
	value, undefined := c.VirtualCache.Get(key)
	if value != nil || undefined {
		return value, undefined
	}
	path := c.path(key)
	if path == "" {
		return nil, false
	}
	stored, ok := c.shared.values.Load(path)
	if !ok {
		return nil, false
	}
	value = stored.(*ast.Term)
	c.VirtualCache.Put(key, value)
	return value, value == nil
}

func (c *shardCache) Put(key ast.Ref, value *ast.Term) {
	if path := c.path(key); path != "" {
		if perShard, isRule := c.shared.perShard[path]; isRule && !perShard {
			// Two shards may have worked it out at once. Both keep the first copy.
			stored, _ := c.shared.values.LoadOrStore(path, value)
			value = stored.(*ast.Term)
		}
	}
	c.VirtualCache.Put(key, value)
}
