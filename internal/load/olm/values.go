package olm

import (
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/load/tree"
)

const rbacVersion = "rbac.authorization.k8s.io/v1"

func newObject(apiVersion string, ref links.Ref) ast.Value {
	metadata := mapping("name", ref.Name)
	if ref.Namespace != "" {
		metadata = mapping("name", ref.Name, "namespace", ref.Namespace)
	}
	return tree.With(mapping("apiVersion", apiVersion, "kind", ref.Kind), metadata, "metadata")
}

// newRule makes a policy rule. An empty name stands for every object.
func newRule(group, resource, name string, verbs ...string) ast.Value {
	rule := tree.With(tree.With(tree.With(nil, list(group), "apiGroups"), list(resource), "resources"), list(verbs...), "verbs")
	if name == "" {
		return rule
	}
	return tree.With(rule, list(name), "resourceNames")
}

// mapping takes keys and values in turn.
func mapping(pairs ...string) ast.Value {
	object := ast.NewObject()
	for i := 0; i+1 < len(pairs); i += 2 {
		object.Insert(ast.StringTerm(pairs[i]), ast.StringTerm(pairs[i+1]))
	}
	return object
}

func list(texts ...string) ast.Value {
	terms := make([]*ast.Term, len(texts))
	for i, text := range texts {
		terms[i] = ast.StringTerm(text)
	}
	return ast.NewArray(terms...)
}

func terms(values []ast.Value) (all []*ast.Term) {
	for _, value := range values {
		all = append(all, ast.NewTerm(value))
	}
	return all
}
