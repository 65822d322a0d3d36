// Package engine asks the policy its questions. It is safe for concurrent use.
package engine

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/rbaclint/rbaclint/bundle"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/policy/snapshot"
)

// Engine is the built-in policy with the user's own modules and profiles.
type Engine struct {
	own      policy.Overlay
	compiler func() (*ast.Compiler, error)
	store    func() (storage.Store, error)
	// shardSize is how many objects of a large install are judged at a time.
	shardSize int
	// Rules describes every rule. It parses their source, so only what prints or checks their names calls it.
	Rules func() ([]model.Rule, error)
}

// New returns at once, and readies the policy while the caller reads its input.
func New(own policy.Overlay) *Engine {
	modules := sync.OnceValue(func() policy.Modules { return policy.Builtin().With(own.Modules) })
	e := &Engine{own: own, shardSize: 200, Rules: sync.OnceValues(func() ([]model.Rule, error) { return modules().Rules() })}
	e.store = sync.OnceValues(func() (storage.Store, error) { return newStore(e.own) })
	e.compiler = builtinCompiler
	if len(own.Modules) > 0 {
		e.compiler = sync.OnceValues(func() (*ast.Compiler, error) {
			if _, err := e.Rules(); err != nil {
				return nil, err
			}
			return modules().Compile()
		})
	}
	go func() { _, _ = e.compiler() }()
	return e
}

var builtinCompiler = sync.OnceValues(loadBuiltin)

func loadBuiltin() (*ast.Compiler, error) {
	// A build against another OPA version refuses the snapshot, and compiles the source instead.
	if compiler, err := loadSnapshot(); err == nil {
		return compiler, nil
	}
	return policy.Builtin().Compile()
}

func loadSnapshot() (*ast.Compiler, error) {
	digest := make(chan []byte, 1)
	go func() { digest <- policy.Builtin().Digest() }()
	size := min(sha256.Size, len(bundle.Snapshot))
	compiler, err := snapshot.Decode(bundle.Snapshot[size:])
	if !bytes.Equal(bundle.Snapshot[:size], <-digest) {
		return nil, errors.New("the snapshot is not of this policy; run make generate")
	}
	return compiler, err
}

// Require fails where a bundle of an older release runs in place of the built-in policy, and lacks a package or a rule
// that a feature needs. The path is below data.rbaclint, such as "api.misspelt".
func (e *Engine) Require(path, feature string) error {
	if !e.own.Foreign {
		return nil
	}
	compiler, err := e.compiler()
	if err == nil && len(compiler.GetRulesWithPrefix(policyRef(path))) == 0 {
		err = fmt.Errorf("the bundle given to --policy was built by a release without %s; build it again with this one", feature)
	}
	return err
}

// Snapshot compiles the built-in policy into the form that New loads.
func Snapshot() ([]byte, error) {
	modules := policy.Builtin()
	compiler, err := modules.Compile()
	if err != nil {
		return nil, err
	}
	compiled, err := snapshot.Encode(compiler)
	return append(modules.Digest(), compiled...), err
}

// ask evaluates data.rbaclint.api.NAME.
func ask[T any](ctx context.Context, e *Engine, name string, input Input) (answer T, err error) {
	value, err := e.answer(ctx, name, input)
	if err != nil {
		return answer, fmt.Errorf("policy: %w", err)
	}
	if answer, err = manifest.Convert[T](value); err != nil {
		return answer, fmt.Errorf("policy: %s has an unexpected shape: %w", name, err)
	}
	return answer, nil
}

// answer judges a large install in shards. A user's rule may count on seeing all of it, so not with those.
func (e *Engine) answer(ctx context.Context, name string, input Input) (ast.Value, error) {
	term, err := input.term()
	if err != nil {
		return nil, err
	}
	if name != "check" || len(e.own.Modules) > 0 || !input.shardable() || len(input.Objects) <= 2*e.shardSize {
		return e.evaluate(ctx, name, term)
	}
	q, err := e.newQuerier(term)
	if err != nil {
		return nil, err
	}
	cache, err := q.judgeInShards(ctx, len(input.Context)+len(input.Objects), e.shardSize)
	if err != nil {
		return nil, err
	}
	return q.value(ctx, policyRef("api.check"), cache)
}

func (e *Engine) evaluate(ctx context.Context, name string, input *ast.Term) (ast.Value, error) {
	if err := e.Require("api."+name, "this command"); err != nil {
		return nil, err
	}
	q, err := e.newQuerier(input)
	if err != nil {
		return nil, err
	}
	// A bundle of another release may mean something else by util.index.of.
	if e.own.Foreign {
		return q.value(ctx, policyRef("api."+name), topdown.NewVirtualCache())
	}
	return q.value(ctx, policyRef("api."+name), newGroupingCache())
}

func policyRef(path string) ast.Ref {
	ref := ast.Ref{ast.DefaultRootDocument, ast.StringTerm("rbaclint")}
	for step := range strings.SplitSeq(path, ".") {
		ref = append(ref, ast.StringTerm(step))
	}
	return ref
}

// A querier evaluates rules for one input.
type querier struct {
	compiler *ast.Compiler
	store    storage.Store
	input    *ast.Term
}

func (e *Engine) newQuerier(input *ast.Term) (q querier, err error) {
	q.input = input
	if q.store, err = e.store(); err != nil {
		return q, err
	}
	q.compiler, err = e.compiler()
	return q, err
}

func (q querier) value(ctx context.Context, rule ast.Ref, cache topdown.VirtualCache) (ast.Value, error) {
	txn := storage.NewTransactionOrDie(ctx, q.store)
	defer q.store.Abort(ctx, txn)
	cancel := topdown.NewCancel()
	defer context.AfterFunc(ctx, cancel.Cancel)()

	const variable = ast.Var("answer")
	results, err := topdown.NewQuery(ast.NewBody(ast.Equality.Expr(ast.NewTerm(variable), ast.NewTerm(rule)))).
		WithCompiler(q.compiler).WithStore(q.store).WithTransaction(txn).WithInput(q.input).WithCancel(cancel).
		WithVirtualCache(cache).Run(ctx)
	if err != nil {
		return nil, err
	}
	if len(results) != 1 {
		return nil, fmt.Errorf("%v is undefined", rule)
	}
	return results[0][variable].Value, nil
}
