package engine

import (
	"context"
	"reflect"
	"runtime"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"golang.org/x/sync/errgroup"

	"github.com/rbaclint/rbaclint/internal/policy/snapshot"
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

// stages are the rules whose values the shards join, in order. The indexes need the documents, and leave out those that
// the server would refuse.
var stages = [][]ast.Ref{
	{policyRef("host._unplaced")},
	{policyRef("host._documents")},
	{policyRef("host.problems"), policyRef("host._all_by_key_rows"), policyRef("host._by_account_rows")},
	{
		policyRef("api.report.findings"), policyRef("api.report.suppressed"), policyRef("api._published"),
		policyRef("api._with_needs"), policyRef("api._without_requests"),
	},
}

// perShardRules reads every rule, so it takes a copy of the policy that it can let go of.
var perShardRules = sync.OnceValues(func() (map[string]bool, error) {
	compiler, err := loadBuiltin()
	if err == nil {
		err = snapshot.Complete(compiler)
	}
	if err != nil {
		return nil, err
	}
	joinedEarly := slices.Concat(stages[:len(stages)-1]...)
	return dependents(compiler, policyRef("host._shard"), joinedEarly...), nil
})

// judgeInShards returns a cache from which api.check has only to count and to print.
func (q querier) judgeInShards(ctx context.Context, objects, size int) (topdown.VirtualCache, error) {
	perShard, err := perShardRules()
	if err != nil {
		return nil, err
	}
	shared := &sharedRules{perShard: perShard}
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

// joined puts together the shards' lists, sets or objects.
func joined(parts [][]ast.Value, column int) *ast.Term {
	var (
		list   []*ast.Term
		set    = ast.NewSet()
		object = ast.NewObject()
	)
	for _, part := range parts {
		switch value := part[column].(type) {
		case *ast.Array:
			value.Foreach(func(item *ast.Term) { list = append(list, item) })
		case ast.Set:
			value.Foreach(set.Add)
		case ast.Object:
			value.Foreach(object.Insert)
		}
	}
	switch parts[0][column].(type) {
	case *ast.Array:
		return ast.ArrayTerm(list...)
	case ast.Set:
		return ast.NewTerm(set)
	}
	return ast.NewTerm(object)
}

// dependents tells for each rule, by its path, whether it uses the rule from, directly or not. Nothing passes through
// the rules stops.
func dependents(compiler *ast.Compiler, from ast.Ref, stops ...ast.Ref) map[string]bool {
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
			if depends[path] = true; !slices.ContainsFunc(stops, func(stop ast.Ref) bool { return stop.String() == path }) {
				pending = append(pending, users[path]...)
			}
		}
	}
	return depends
}

func rulePath(rule *ast.Rule) string { return rule.Ref().GroundPrefix().String() }
