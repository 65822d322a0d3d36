package policy

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/model"
)

var rulesRoot = ast.Ref{ast.DefaultRootDocument, ast.StringTerm("rbaclint"), ast.StringTerm("rules")}

// custom is the `custom` section of a rule's METADATA.
type custom struct {
	Severity        model.Severity `json:"severity"`
	SingleObject    bool           `json:"single_object"`
	OrderDependent  bool           `json:"order_dependent"`
	CLIOnly         string         `json:"cli_only"`
	NotInGatekeeper string         `json:"not_in_gatekeeper"`
	Example         string         `json:"example"`
	Fix             replacement    `json:"fix"`
	// Mend is the first release's name for Fix.
	Mend replacement `json:"mend"`
}

type replacement struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Rules reads the METADATA of every package rbaclint.rules.GROUP.NAME, ordered by group and name.
func (m Modules) Rules() ([]model.Rule, error) {
	described, firstFile := map[string]model.Rule{}, map[string]string{}
	for _, path := range m.Paths() {
		if !strings.Contains(m[path], "package rbaclint.rules") {
			continue
		}
		module, err := Parse(path, m[path])
		if err != nil {
			return nil, err
		}
		if !module.Package.Path.HasPrefix(rulesRoot) {
			continue
		}
		if len(module.Package.Path) != len(rulesRoot)+2 {
			return nil, fmt.Errorf(`%s: a rule's package is rbaclint.rules.GROUP["NAME"]`, path)
		}
		firstFile[step(module, 1)] = cmp.Or(firstFile[step(module, 1)], path)
		if err := describe(module, described); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	rules := make([]model.Rule, 0, len(described))
	for name, path := range firstFile {
		// Without METADATA, finding.on is undefined and the rule would pass in silence.
		if _, ok := described[name]; !ok {
			return nil, fmt.Errorf("%s: rule %s has no METADATA above its package line", path, name)
		}
		rules = append(rules, described[name])
	}
	slices.SortFunc(rules, func(a, b model.Rule) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Name, b.Name))
	})
	return rules, nil
}

// step is the rule's group (0) or name (1).
func step(module *ast.Module, index int) string {
	name, _ := module.Package.Path[len(rulesRoot)+index].Value.(ast.String)
	return string(name)
}

func describe(module *ast.Module, described map[string]model.Rule) error {
	for _, annotation := range module.Annotations {
		if annotation.Scope != "package" {
			continue
		}
		encoded, err := json.Marshal(annotation.Custom)
		if err != nil {
			return err
		}
		var c custom
		if err := json.Unmarshal(encoded, &c); err != nil {
			return fmt.Errorf("METADATA: %w", err)
		}
		if !slices.Contains([]model.Severity{model.Error, model.Warning, model.Note}, c.Severity) {
			return fmt.Errorf("METADATA: custom.severity is %q, not error, warning or note", c.Severity)
		}
		name := step(module, 1)
		if other, taken := described[name]; taken {
			return fmt.Errorf("the group %s already has a rule named %s", other.Group, name)
		}
		described[name] = model.Rule{
			Name: name, Group: step(module, 0), Title: annotation.Title,
			Description: strings.TrimSpace(annotation.Description), Severity: c.Severity,
			Broken: c.Example, Fixed: strings.Replace(c.Example, cmp.Or(c.Fix.From, c.Mend.From), cmp.Or(c.Fix.To, c.Mend.To), 1),
			SingleObject: c.SingleObject, OrderDependent: c.OrderDependent,
			CLIOnly: c.CLIOnly, NotInGatekeeper: c.NotInGatekeeper,
		}
	}
	return nil
}
