package gatekeeper

import (
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/policy"
)

// changedRules strips each rule of a module, and returns those that no longer parse to the same thing.
func changedRules(module *ast.Module, text string) []string {
	var changed []string
	for i, rule := range module.Rules {
		stripped := withoutComments(rule, ruleText(module, i, text))
		again, err := policy.Parse("", "package p\n"+strings.ReplaceAll(stripped, libRoot, "data"))
		// Wildcards are numbered through a module, so the rules are compared as they print.
		if err != nil || len(again.Rules) != 1 || withoutAnnotations(again.Rules[0]) != withoutAnnotations(rule) {
			changed = append(changed, stripped)
		}
	}
	return changed
}

func withoutAnnotations(rule *ast.Rule) string {
	bare := *rule
	bare.Annotations = nil
	return bare.String()
}

func TestStrippingCommentsKeepsEveryRule(t *testing.T) {
	t.Parallel()
	modules := policy.Under("rbaclint").With(policy.Modules{"odd.rego": `package odd
a := $"{concat(", ", ["#", "b"])}  c" # why

# METADATA
# title: b
b := {"a":   ["x,  y", ` + "`\n\t# raw`" + `,], "data.x": data.y,}
`})
	for path, text := range modules {
		module, err := policy.Parse(path, text)
		if err != nil {
			t.Fatal(err)
		}
		for _, changed := range changedRules(module, text) {
			t.Errorf("%s: this is another rule:\n%s", path, changed)
		}
	}
}
