package engine

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
)

// Rights is what every subject of an install holds. Only the policy reads it.
type Rights struct {
	// Namespace is the install's. Guessed says that the input leaves it open.
	Namespace string
	Guessed   bool

	value ast.Value
}

// The directions of a change.
const (
	Lost   = "lost"
	Gained = "gained"
)

// Change is one permission that a subject has on one side only. Its places are on that side.
type Change struct {
	// An empty Namespace is cluster-wide, and an empty Name is any name unless Unnamed is set.
	model.Request
	Unnamed bool   `json:"unnamed"`
	Change  string `json:"change"`
	// SubjectKind is Role or ClusterRole where the subjects are whoever holds that role outside the input.
	SubjectKind string `json:"subjectKind"`
	// Previous is the account that the subject's workload ran as before, if that was another one.
	Previous string `json:"previous"`
	Role     Place  `json:"role"`
	Binding  Place  `json:"binding"`
	// Bound is the role that the binding names. It differs from Role, which has the rule, where it is aggregated.
	Bound model.Object `json:"bound"`
	// Cause is rule, binding or account, and Place its line. The place of an account is always on the new side.
	Cause string `json:"cause"`
	Place Place  `json:"place"`
	// Elsewhere has the namespaces in which the other side allows a cluster-wide permission.
	Elsewhere []string `json:"elsewhere"`
	// Risks says how a gain is a route to escalation, and Needed that one of the needs covers all of it.
	Risks  []string `json:"risks"`
	Needed bool     `json:"needed"`
	// Needs has the positions of the needs that a loss covers.
	Needs []int `json:"needs"`
}

// OfRole reports whether a role stands in for the subjects.
func (c Change) OfRole() bool { return strings.HasSuffix(c.SubjectKind, "Role") }

// UnknownRole is a binding, on one side only, to a role outside the input.
type UnknownRole struct {
	Change      string `json:"change"`
	SubjectKind string `json:"subjectKind"`
	Subject     string `json:"subject"`
	Role        string `json:"role"`
	Binding     Place  `json:"binding"`
}

// Difference is the answer to Changes.
type Difference struct {
	Changes []Change      `json:"changes"`
	Unknown []UnknownRole `json:"unknown"`
}

// Rights sums up what the input allows.
func (e *Engine) Rights(ctx context.Context, input Input) (Rights, error) {
	term, err := input.term()
	if err != nil {
		return Rights{}, err
	}
	value, err := e.having("rights").evaluate(ctx, "rights", term)
	if err != nil {
		return Rights{}, fmt.Errorf("policy: %w", err)
	}
	namespace, _ := value.Find(ast.Ref{ast.StringTerm("namespace")})
	guessed, _ := value.Find(ast.Ref{ast.StringTerm("guessed")})
	name, _ := namespace.(ast.String)
	return Rights{Namespace: string(name), Guessed: guessed == ast.Boolean(true), value: value}, nil
}

// Changes compares two installs' rights. The needs are requests that one of them does not allow.
func (e *Engine) Changes(ctx context.Context, before, after Rights, needs []model.Request) (Difference, error) {
	requests, err := ast.InterfaceToValue(append([]model.Request{}, needs...))
	if err != nil {
		return Difference{}, err
	}
	facts := ast.ObjectTerm(
		ast.Item(ast.StringTerm("before"), ast.NewTerm(before.value)),
		ast.Item(ast.StringTerm("after"), ast.NewTerm(after.value)),
		ast.Item(ast.StringTerm("needs"), ast.NewTerm(requests)),
	)
	value, err := e.having("changes").evaluate(ctx, "changes", ast.ObjectTerm(ast.Item(ast.StringTerm("facts"), facts)))
	if err != nil {
		return Difference{}, fmt.Errorf("policy: %w", err)
	}
	return manifest.Convert[Difference](value)
}

// Risks says for each request how granting it is a known route to escalation.
func (e *Engine) Risks(ctx context.Context, requests []model.Request) ([][]string, error) {
	return ask[[][]string](ctx, e.having("risks"), "risks", Input{Requests: Requests(requests)})
}

// Requests wraps plain requests for an Input.
func Requests(plain []model.Request) []Request {
	requests := make([]Request, len(plain))
	for i, request := range plain {
		requests[i].Request = request
	}
	return requests
}

var builtinEngine = sync.OnceValue(func() *Engine { return New(policy.Overlay{}) })

// having returns e, or the built-in policy where e runs a bundle that is older than the entry point.
func (e *Engine) having(entry string) *Engine {
	if compiler, err := e.compiler(); err == nil && len(compiler.GetRulesExact(ast.MustParseRef("data.rbaclint.api."+entry))) == 0 {
		return builtinEngine()
	}
	return e
}
