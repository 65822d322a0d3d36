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
	// The compiler holds copies of the rules, which are known by where they start.
	needed := map[position]bool{}
	for rule := range reached {
		needed[positionOf(rule)] = true
	}
	libs := map[string]*lib{}
	for _, path := range slices.Sorted(maps.Keys(p.modules)) {
		module := p.modules[path]
		name := module.Package.Path.String()
		if libs[name] == nil {
			libs[name] = &lib{}
		}
		libs[name].modules = append(libs[name].modules, module)
		for i, rule := range module.Rules {
			if !needed[positionOf(rule)] {
				continue
			}
			switch table := tableName(rule); {
			case catalogApart && table != "":
				libs[name].add(fmt.Sprintf("%s := %s.rbaclint.hosts.gatekeeper.tables.whole(%q)", rule.Head.Ref(), libRoot, table))
			case p.leftOut(rule):
				libs[name].addStub(rule)
			default:
				if err := libs[name].addRule(module, i, p.text[path]); err != nil {
					return result, fmt.Errorf("%s: %w", path, err)
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(libs)) {
		sources, err := libs[name].sources()
		if err != nil {
			return result, err
		}
		result.sources = append(result.sources, sources...)
	}
	return result, nil
}

type position struct {
	file string
	row  int
}

func positionOf(rule *ast.Rule) position { return position{rule.Location.File, rule.Location.Row} }

// leftOut reports whether the rule's package says that only the CLI has a use for it. A default value stays.
func (p *program) leftOut(rule *ast.Rule) bool {
	return p.cliOnly[rule.Module.Package.Path.String()] && !rule.Default
}

func (g group) owns(pkg ast.Ref) bool {
	return slices.ContainsFunc(g.rules, func(name string) bool { return pkg.Equal(rulePackage(g.name, name)) })
}

func (p *program) reachable(g group, pending []*ast.Rule) (map[*ast.Rule]bool, error) {
	seen := map[*ast.Rule]bool{}
	everyRule, host, inventory := dataRef("rules"), dataRef("host"), ast.MustParseRef("data.inventory")
	var problem error
	for ; len(pending) > 0; pending = pending[1:] {
		rule := pending[0]
		if seen[rule] {
			continue
		}
		if seen[rule] = true; p.leftOut(rule) {
			continue
		}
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
