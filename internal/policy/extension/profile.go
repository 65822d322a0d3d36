package extension

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/rbaclint/rbaclint/internal/profile"
)

func vetProfile(ctx context.Context, compiler *ast.Compiler, p *regoPackage) error {
	problems, err := profileProblems(ctx, compiler, p.path.Append(ast.StringTerm("profile")))
	if err != nil {
		problems = []string{err.Error()}
	}
	located := make([]error, len(problems))
	for i, problem := range problems {
		located[i] = fmt.Errorf("%s: profile: %s", p.files[0], problem)
	}
	return errors.Join(located...)
}

func profileProblems(ctx context.Context, compiler *ast.Compiler, ref ast.Ref) ([]string, error) {
	encoded, err := evaluate(ctx, compiler, ref)
	if err != nil {
		return nil, err
	}
	return profile.CheckJSON(encoded), nil
}

// evaluate gives a rule's value without any input, as JSON.
func evaluate(ctx context.Context, compiler *ast.Compiler, ref ast.Ref) ([]byte, error) {
	store := inmem.New()
	txn := storage.NewTransactionOrDie(ctx, store)
	defer store.Abort(ctx, txn)
	const variable = ast.Var("value")
	results, err := topdown.NewQuery(ast.NewBody(ast.Equality.Expr(ast.NewTerm(variable), ast.NewTerm(ref)))).
		WithCompiler(compiler).WithStore(store).WithTransaction(txn).Run(ctx)
	if err != nil {
		return nil, err
	}
	if len(results) != 1 {
		return nil, errors.New("it is undefined")
	}
	value, err := ast.JSON(results[0][variable].Value)
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}
