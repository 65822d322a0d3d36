package gatekeeper

import (
	"slices"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/policy"
)

// changedRules compacts each rule of a module, and returns those that no longer parse to the same thing.
func changedRules(module *ast.Module, text string) []string {
	var changed []string
	for i, rule := range module.Rules {
		compacted := compact(rule, ruleText(module, i, text))
		again, err := parse("", "package p\n"+strings.ReplaceAll(compacted, libRoot, "data"))
		// Wildcards are numbered through a module, so the rules are compared as they print.
		if err != nil || len(again.Rules) != 1 || withoutAnnotations(again.Rules[0]) != withoutAnnotations(rule) {
			changed = append(changed, compacted)
		}
	}
	return changed
}

func withoutAnnotations(rule *ast.Rule) string {
	bare := *rule
	bare.Annotations = nil
	return bare.String()
}

func TestCompactKeepsEveryRule(t *testing.T) {
	t.Parallel()
	modules := policy.Under("rbaclint").With(policy.Modules{"odd.rego": `package odd
a := $"{concat(", ", ["#", "b"])}  c" # why

# METADATA
# title: b
b := {"a":   ["x,  y", ` + "`\n\t# raw`" + `,], "data.x": data.y,}
`})
	for path, text := range modules {
		module, err := parse(path, text)
		if err != nil {
			t.Fatal(err)
		}
		for _, changed := range changedRules(module, text) {
			t.Errorf("%s: this is another rule:\n%s", path, changed)
		}
	}
}

func FuzzAbbreviate(f *testing.F) {
	f.Add(strings.Repeat(`{"verbs":["get","list"],"why":"Ā, ā"}`+"\n", 9))
	f.Add(strings.Repeat("ab ab abab ", 20))
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "")
		short, phrases := abbreviate(text)
		var pairs []string
		for letter, phrase := range phrases {
			pairs = slices.Concat(pairs, []string{letter, phrase})
		}
		if back := strings.NewReplacer(pairs...).Replace(short); back != text {
			t.Errorf("%q came back as %q", text, back)
		}
	})
}
