package gatekeeper

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// linked is the Rego of one template.
type linked struct {
	// entry is the rule of the adapter that gives the violations.
	entry   string
	sources []string
	// readsTables says that it reads the data that lives apart from it.
	readsTables bool
}

// libs returns the source of the rules that the group's findings depend on, and of no others.
func (p *program) libs(g group, catalogApart bool) (linked, error) {
	result := linked{entry: "violations"}
	if catalogApart {
		result.entry = "violations_from_tables"
	}
	start := p.compiler.GetRules(dataRef("hosts.gatekeeper." + result.entry))
	if catalogApart {
		start = append(start, p.compiler.GetRules(dataRef("hosts.gatekeeper.tables.whole"))...)
	}
	reached, err := p.reachable(g, start)
	if err != nil {
		return result, err
	}
	result.readsTables = reached[p.compiler.GetRules(dataRef("hosts.gatekeeper.tables.row"))[0]]
	files := map[string]kept{}
	for rule := range reached {
		if files[rule.Location.File] == nil {
			files[rule.Location.File] = kept{}
		}
		files[rule.Location.File][rule.Location.Row] = ""
		if table := tableName(rule); catalogApart && table != "" {
			files[rule.Location.File][rule.Location.Row] = fmt.Sprintf("%s.rbaclint.hosts.gatekeeper.tables.whole(%q)", libRoot, table)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(p.modules)) {
		// A rule's METADATA may be in a file of its own.
		if files[path] == nil && !g.owns(p.modules[path].Package.Path) {
			continue
		}
		lib, err := asLib(p.modules[path], p.text[path], files[path])
		if err != nil {
			return result, fmt.Errorf("%s: %w", path, err)
		}
		result.sources = append(result.sources, lib)
	}
	return result, nil
}

func (g group) owns(pkg ast.Ref) bool {
	return slices.ContainsFunc(g.rules, func(name string) bool { return pkg.Equal(rulePackage(g.name, name)) })
}

// kept holds a file's needed rules by the row on which they start: for a table that lives apart its new value, else nothing.
type kept map[int]string

func (p *program) reachable(g group, pending []*ast.Rule) (map[*ast.Rule]bool, error) {
	seen := map[*ast.Rule]bool{}
	everyRule, host, inventory := dataRef("rules"), dataRef("host"), ast.MustParseRef("data.inventory")
	var problem error
	for ; len(pending) > 0; pending = pending[1:] {
		rule := pending[0]
		if seen[rule] {
			continue
		}
		seen[rule] = true
		ast.WalkRefs(rule, func(ref ast.Ref) bool {
			if !ref.HasPrefix(ast.DefaultRootRef) || ref.HasPrefix(inventory) {
				return false
			}
			found := p.compiler.GetRulesDynamicWithOpts(ref, ast.RulesOptions{})
			if len(found) == 0 && ref.HasPrefix(host) {
				problem = fmt.Errorf("%s: Gatekeeper has no host.%s; give the rule a not_in_gatekeeper reason in its METADATA",
					rule.Location, strings.Trim(ref[len(host)].String(), `"`))
			}
			for _, next := range found {
				if !ref.GroundPrefix().Equal(everyRule) || g.owns(next.Module.Package.Path) {
					pending = append(pending, next)
				}
			}
			return false
		})
	}
	return seen, problem
}
