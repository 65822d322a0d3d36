package yamledit

import (
	"errors"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

type ruleField struct {
	key    string
	values []string
}

// fieldsOf returns the fields that are not empty, in the order in which people write them.
func fieldsOf(rule model.PolicyRule) []ruleField {
	return slices.DeleteFunc([]ruleField{
		{"apiGroups", rule.APIGroups},
		{"resources", rule.Resources},
		{"resourceNames", rule.ResourceNames},
		{"nonResourceURLs", rule.NonResourceURLs},
		{"verbs", rule.Verbs},
	}, func(field ruleField) bool { return len(field.values) == 0 })
}

// withRule returns rules with rule at its end, or as it is if it has an equal one.
func withRule(rules ast.Value, rule model.PolicyRule) (ast.Value, error) {
	items, ok := rules.(*ast.Array)
	if !ok {
		return nil, errNoSequence
	}
	fields := fieldsOf(rule)
	if len(fields) == 0 {
		return nil, errors.New("the rule is empty")
	}
	if items.Until(func(item *ast.Term) bool { return isRule(item.Value, fields) }) {
		return items, nil
	}
	added := ast.NewObject()
	for _, field := range fields {
		terms := make([]*ast.Term, len(field.values))
		for i, value := range field.values {
			terms[i] = ast.StringTerm(value)
		}
		added.Insert(ast.StringTerm(field.key), ast.ArrayTerm(terms...))
	}
	return items.Copy().Append(ast.NewTerm(added)), nil
}

// isRule ignores the order of a list's items, as the authorizer does.
func isRule(value ast.Value, fields []ruleField) bool {
	written, err := manifest.Convert[model.PolicyRule](value)
	if err != nil {
		return false
	}
	asSet := func(values []string) []string { return slices.Compact(slices.Sorted(slices.Values(values))) }
	return slices.EqualFunc(fieldsOf(written), fields, func(a, b ruleField) bool {
		return a.key == b.key && slices.Equal(asSet(a.values), asSet(b.values))
	})
}

func (e editor) addRule(sequence manifest.Node, rule model.PolicyRule) []splice {
	entries := spellRule(rule, sequence)
	inline := "{" + strings.Join(entries, ", ") + "}"
	items := sequence.Children()
	if len(items) == 0 {
		return e.fill(sequence, inline)
	}
	last := items[len(items)-1]
	if sequence.Style()&yaml.FlowStyle != 0 {
		return e.addToFlow(last, last, inline)
	}
	if last.Style()&yaml.FlowStyle != 0 {
		entries = []string{inline}
	}
	_, end := last.Span()
	lead := e.itemLead(sequence)
	splices := make([]splice, len(entries))
	for i, entry := range entries {
		splices[i] = e.lineAfter(end, lead+entry)
		lead = strings.Repeat(" ", len(lead))
	}
	return splices
}

// spellRule gives each field as `key: [values]`, quoted like the last scalar of the rules around it.
func spellRule(rule model.PolicyRule, sequence manifest.Node) []string {
	neighbour := sequence
	for children := sequence.Children(); len(children) > 0; children = neighbour.Children() {
		neighbour = children[len(children)-1]
	}
	var entries []string
	for _, field := range fieldsOf(rule) {
		values := make([]string, len(field.values))
		for i, value := range field.values {
			values[i] = spell(value, neighbour)
		}
		entries = append(entries, spell(field.key, sequence)+": ["+strings.Join(values, ", ")+"]")
	}
	return entries
}
