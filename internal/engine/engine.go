// Package engine asks the policy its questions. It is safe for concurrent use.
package engine

import (
	"bytes"
	"context"
	"fmt"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/rbaclint/rbaclint/bundle"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/policy/snapshot"
)

// Engine is the built-in policy with the user's own modules.
type Engine struct {
	compiler func() (*ast.Compiler, error)
	// Rules describes every rule. It parses their source, so only what prints or checks their names calls it.
	Rules func() ([]model.Rule, error)
}

// New returns at once, and readies the policy while the caller reads its input.
func New(own policy.Modules) *Engine {
	modules := sync.OnceValue(func() policy.Modules { return policy.Builtin().With(own) })
	e := &Engine{Rules: sync.OnceValues(func() ([]model.Rule, error) { return modules().Rules() })}
	e.compiler = sync.OnceValues(func() (*ast.Compiler, error) {
		if compiled, fresh := bytes.CutPrefix(bundle.Snapshot, modules().Digest()); fresh {
			// A build against another OPA version refuses the snapshot, and compiles the source instead.
			if compiler, err := snapshot.Decode(compiled); err == nil {
				return compiler, nil
			}
		}
		if _, err := e.Rules(); err != nil {
			return nil, err
		}
		return modules().Compile()
	})
	go func() { _, _ = e.compiler() }()
	return e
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
	term, err := input.term()
	if err != nil {
		return answer, err
	}
	value, err := e.evaluate(ctx, name, term)
	if err != nil {
		return answer, fmt.Errorf("policy: %w", err)
	}
	if answer, err = manifest.Convert[T](value); err != nil {
		return answer, fmt.Errorf("policy: %s has an unexpected shape: %w", name, err)
	}
	return answer, nil
}

func (e *Engine) evaluate(ctx context.Context, name string, input *ast.Term) (ast.Value, error) {
	compiler, err := e.compiler()
	if err != nil {
		return nil, err
	}
	store := inmem.New()
	txn := storage.NewTransactionOrDie(ctx, store)
	defer store.Abort(ctx, txn)
	cancel := topdown.NewCancel()
	defer context.AfterFunc(ctx, cancel.Cancel)()

	const variable = ast.Var("answer")
	entry := ast.RefTerm(ast.DefaultRootDocument, ast.StringTerm("rbaclint"), ast.StringTerm("api"), ast.StringTerm(name))
	results, err := topdown.NewQuery(ast.NewBody(ast.Equality.Expr(ast.NewTerm(variable), entry))).
		WithCompiler(compiler).WithStore(store).WithTransaction(txn).WithInput(input).WithCancel(cancel).Run(ctx)
	if err != nil {
		return nil, err
	}
	if len(results) != 1 {
		return nil, fmt.Errorf("%v is undefined", entry)
	}
	return results[0][variable].Value, nil
}
