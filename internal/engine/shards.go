package engine

import (
	"context"
	"reflect"
	"runtime"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"golang.org/x/sync/errgroup"
)

// A large install is judged in shards, on all cores. Each shard runs the whole policy with host.judged cut down to its
// objects, much as Gatekeeper runs it for one; every look-up still sees all objects. The shards' findings are joined
// and handed to the entry point as rules that are evaluated already, so the answer is the same to the byte. A rule that
// does not depend on the shard, such as an index, is evaluated once for all. All else that a shard has cached goes
// with it, which is what keeps the memory low.

// shardable reports whether the input asks nothing that is judged for the install as a whole.
func (in Input) shardable() bool {
	f := in.Facts
	f.Discovered, f.UnreadValues, f.Unchecked, f.Unread, f.Commands, f.Repository = nil, nil, nil, nil, nil, nil
	return in.Installer == nil && reflect.ValueOf(f).IsZero()
}

// judgeInShards returns a cache from which api.check has only to count and to print.
func (q querier) judgeInShards(ctx context.Context, objects, size int) (topdown.VirtualCache, error) {
	// The indexes leave out the objects that the server would refuse, so those are found first.
	stages := [][]ast.Ref{
		{policyRef("host.problems")},
		{policyRef("api.report.findings"), policyRef("api.report.suppressed"), policyRef("api._with_needs")},
	}
	shared := &sharedRules{perShard: dependents(q.compiler, policyRef("host._shard"), stages[0][0])}
	if _, err := q.value(ctx, policyRef("host._judged"), shared.newCache()); err != nil {
		return nil, err
	}
	for _, rules := range stages {
		parts := make([][]ast.Value, (objects+size-1)/size)
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i := range parts {
			group.Go(func() error {
				cache := shared.newCache()
				cache.Put(policyRef("host._shard"), ast.ArrayTerm(ast.IntNumberTerm(i*size), ast.IntNumberTerm((i+1)*size)))
				for _, rule := range rules {
					value, err := q.value(ctx, rule, cache)
					if err != nil {
						return err
					}
					parts[i] = append(parts[i], value)
				}
				return nil
			})
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		for column, rule := range rules {
			shared.values.Store(rule.String(), joined(parts, column))
		}
	}
	return shared.newCache(), nil
}

// joined is the union of the shards' sets, or of their objects.
func joined(parts [][]ast.Value, column int) *ast.Term {
	set, object := ast.NewSet(), ast.NewObject()
	for _, part := range parts {
		switch value := part[column].(type) {
		case ast.Set:
			value.Foreach(set.Add)
		case ast.Object:
			value.Foreach(object.Insert)
		}
	}
	if _, isSet := parts[0][column].(ast.Set); isSet {
		return ast.NewTerm(set)
	}
	return ast.NewTerm(object)
}

// dependents tells for each rule, by its path, whether it uses the rule from, directly or not. Nothing passes through
// the rule stop.
func dependents(compiler *ast.Compiler, from, stop ast.Ref) map[string]bool {
	depends, users := map[string]bool{}, map[string][]string{}
	for _, module := range compiler.Modules {
		for _, rule := range module.Rules {
			path := rulePath(rule)
			depends[path] = false
			ast.WalkRefs(rule, func(ref ast.Ref) bool {
				if ref.HasPrefix(ast.DefaultRootRef) {
					for _, used := range compiler.GetRulesDynamicWithOpts(ref, ast.RulesOptions{}) {
						users[rulePath(used)] = append(users[rulePath(used)], path)
					}
				}
				return false
			})
		}
	}
	for pending := []string{from.String()}; len(pending) > 0; pending = pending[1:] {
		if path := pending[0]; !depends[path] {
			if depends[path] = true; path != stop.String() {
				pending = append(pending, users[path]...)
			}
		}
	}
	return depends
}

func rulePath(rule *ast.Rule) string { return rule.Ref().GroundPrefix().String() }

// sharedRules has the values that all shards may use.
type sharedRules struct {
	perShard map[string]bool
	// values has a *ast.Term for a rule's path, which is nil where the rule is undefined.
	values sync.Map
}

func (s *sharedRules) newCache() *shardCache {
	return &shardCache{VirtualCache: topdown.NewVirtualCache(), shared: s}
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
