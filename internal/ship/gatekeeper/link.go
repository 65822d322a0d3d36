package gatekeeper

import (
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/policy"
)

// A program is the policy with Gatekeeper's adapter in place, compiled so that its references can be followed.
type program struct {
	modules  policy.Modules
	compiler *ast.Compiler
}

// link gives the adapter the name rbaclint.host. The manifests' adapter moves aside and stays, as gator needs its
// way of placing objects that have no namespace.
func link(modules policy.Modules) (*program, error) {
	swap := strings.NewReplacer(
		"package rbaclint.host\n", "package rbaclint.manifests\n",
		"import data.rbaclint.host as manifests\n", "import data.rbaclint.manifests\n",
		"rbaclint.hosts.gatekeeper.host\n", "rbaclint.host\n",
	)
	modules = policy.Under("rbaclint/hosts/gatekeeper").With(modules)
	for path, text := range modules {
		if strings.HasPrefix(path, "rbaclint/host/") || strings.HasPrefix(path, "rbaclint/hosts/gatekeeper/") {
			modules[path] = swap.Replace(text)
		}
	}
	rules, err := modules.Rules()
	if err != nil {
		return nil, err
	}
	p := &program{modules: policy.Modules{}}
	parsed := map[string]*ast.Module{}
	for _, path := range modules.Paths() {
		if parsed[path], err = parse(path, modules[path]); err != nil {
			return nil, err
		}
	}
	// What no template uses may call look-ups that the adapter lacks, so it goes before the compiler sees it.
	var wanted []ast.Ref
	for _, rule := range rules {
		if Runs(rule) {
			wanted = append(wanted, rulePackage(rule.Group, rule.Name))
		}
	}
	for _, path := range imported(parsed, append(wanted, violations()[:4])) {
		p.modules[path] = modules[path]
	}
	if p.compiler, err = p.modules.Compile(); err != nil {
		return nil, fmt.Errorf("with Gatekeeper's look-ups: %w", err)
	}
	return p, nil
}

func parse(path, text string) (*ast.Module, error) {
	return ast.ParseModuleWithOpts(path, text, ast.ParserOptions{ProcessAnnotation: true, RegoVersion: ast.RegoV1})
}

func violations() ast.Ref { return ast.MustParseRef("data.rbaclint.hosts.gatekeeper.violations") }

func rulesRoot() ast.Ref { return ast.MustParseRef("data.rbaclint.rules") }

func rulePackage(group, name string) ast.Ref {
	return rulesRoot().Append(ast.StringTerm(group)).Append(ast.StringTerm(name))
}

// imported returns the paths of the modules that the roots refer to, directly or not.
func imported(modules map[string]*ast.Module, roots []ast.Ref) []string {
	var paths []string
	everyRule := rulesRoot()
	for len(roots) > 0 {
		root := roots[0]
		roots = roots[1:]
		for path, module := range modules {
			if slices.Contains(paths, path) || !defines(module, root) {
				continue
			}
			paths = append(paths, path)
			follow := func(ref ast.Ref) bool {
				if ref.HasPrefix(ast.DefaultRootRef) && !ref.Equal(everyRule) {
					roots = append(roots, ref.GroundPrefix())
				}
				return false
			}
			for _, statement := range module.Imports {
				ast.WalkRefs(statement, follow)
			}
			for _, rule := range module.Rules {
				ast.WalkRefs(rule, follow)
			}
		}
	}
	return paths
}

// defines reports whether ref covers the module's package, or leads into one of its rules.
func defines(module *ast.Module, ref ast.Ref) bool {
	pkg := module.Package.Path
	if pkg.HasPrefix(ref) {
		return true
	}
	return ref.HasPrefix(pkg) && slices.ContainsFunc(module.Rules, func(rule *ast.Rule) bool {
		return ref[len(pkg)].Equal(ast.StringTerm(rule.Head.Ref()[0].String()))
	})
}

// libs returns the source of the rules that the group's findings depend on, and of no others.
// With a packer, tables go into that.
func (p *program) libs(g group, tables *packer) ([]string, error) {
	rows, err := p.reachable(g, tables)
	if err != nil {
		return nil, err
	}
	var libs []string
	for _, path := range p.modules.Paths() {
		// A rule's METADATA may be in a file of its own.
		if rows[path] == nil && !g.owns(p.compiler.Modules[path].Package.Path) {
			continue
		}
		lib, err := asLib(path, p.modules[path], rows[path])
		if err != nil {
			return nil, err
		}
		libs = append(libs, lib)
	}
	if tables == nil {
		return libs, nil
	}
	packed, err := tables.lib()
	return append(libs, packed), err
}

func (g group) owns(pkg ast.Ref) bool {
	return slices.ContainsFunc(g.rules, func(name string) bool { return pkg.Equal(rulePackage(g.name, name)) })
}

// kept holds a file's needed rules by the row on which they start: for a packed table its new value, else nothing.
type kept map[int]string

func (p *program) reachable(g group, tables *packer) (map[string]kept, error) {
	rows := map[string]kept{}
	seen := map[*ast.Rule]bool{}
	everyRule, inventory := rulesRoot(), ast.MustParseRef("data.inventory")
	host := ast.MustParseRef("data.rbaclint.host")
	var problem error
	for pending := p.compiler.GetRules(violations()); len(pending) > 0; pending = pending[1:] {
		rule := pending[0]
		if seen[rule] {
			continue
		}
		seen[rule] = true
		if rows[rule.Location.File] == nil {
			rows[rule.Location.File] = kept{}
		}
		rows[rule.Location.File][rule.Location.Row] = ""
		if tables != nil {
			if table, ok := p.table(rule); ok {
				rows[rule.Location.File][rule.Location.Row] = tables.add(table)
				continue
			}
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
			// The compiler's order varies, and the packed tables' must not.
			slices.SortFunc(found, func(a, b *ast.Rule) int { return a.Location.Compare(b.Location) })
			for _, next := range found {
				if !ref.GroundPrefix().Equal(everyRule) || g.owns(next.Module.Package.Path) {
					pending = append(pending, next)
				}
			}
			return false
		})
	}
	return rows, problem
}
