package gitops

import (
	"encoding/json"
	"strings"

	"github.com/fluxcd/pkg/envsubst"
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

const substituteKey = "kustomize.toolkit.fluxcd.io/substitute"

// longestResult keeps a value that names other long values many times from filling the memory.
const longestResult = 4 << 20

// scalar is a string that may have been written as a number or a boolean.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if !strings.HasPrefix(string(data), `"`) {
		*s = scalar(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(s))
}

// substitute does Flux's post-build substitution. Flux makes a variable with no value empty. Here it may only be out
// of sight, in a Secret say, so it gets a name that stands for an unknown value.
func (r *Resolver) substitute(objects []*manifest.Object, variables map[string]string) []*manifest.Object {
	result := make([]*manifest.Object, len(objects))
	for i, object := range objects {
		metadata := tree.Get(object.Value, "metadata")
		disabled := tree.Text(metadata, "labels", substituteKey) == "disabled" || tree.Text(metadata, "annotations", substituteKey) == "disabled"
		if result[i] = object; disabled || !tree.Any(object.Value, hasVariable) {
			continue
		}
		result[i] = tree.Rewritten(object, tree.Replace(object.Value, func(value ast.Value) ast.Value {
			if text, ok := value.(ast.String); ok && hasVariable(string(text)) {
				return retyped(string(text), r.expand(string(text), variables))
			}
			return nil
		}))
	}
	return result
}

func hasVariable(text string) bool { return strings.Contains(text, "${") }

// expand returns the text as it is where it cannot be expanded.
func (r *Resolver) expand(text string, variables map[string]string) string {
	size := 0
	expanded, err := envsubst.Eval(text, func(name string) (string, bool) {
		value, known := variables[name]
		if size += len(value); size > longestResult {
			return "", false
		}
		if !known && !hasDefault(text, name) {
			value = r.names.For("${" + name + "}")
		}
		return strings.ReplaceAll(value, "\n", ""), true
	})
	if err != nil {
		return text
	}
	return expanded
}

func hasDefault(text, name string) bool {
	for _, operator := range []string{":=", ":-", "=", "-"} {
		if strings.Contains(text, "${"+name+operator) {
			return true
		}
	}
	return false
}

// retyped reads the result as YAML, as Flux does: `enabled: ${FLAG}` gives a boolean.
func retyped(before, after string) ast.Value {
	if !strings.HasPrefix(before, "${") || strings.Contains(after, "\n") || after == "" {
		return ast.String(after)
	}
	value, err := parseYAML(after)
	if err != nil {
		return ast.String(after)
	}
	return value
}
