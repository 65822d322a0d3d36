package gatekeeper

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
)

// A program is the policy with Gatekeeper's adapter in place, compiled so that its references can be followed.
type program struct {
	text     policy.Modules
	modules  map[string]*ast.Module
	compiler *ast.Compiler
	// catalog has the generated tables as JSON, by tableName.
	catalog map[string]string
	// cliOnly has the packages whose METADATA says so.
	cliOnly map[string]bool
}

func dataRef(path string) ast.Ref { return ast.MustParseRef("data.rbaclint." + path) }

func rulePackage(group, name string) ast.Ref {
	return dataRef("rules").Append(ast.StringTerm(group)).Append(ast.StringTerm(name))
}

func link(modules policy.Modules, rules []model.Rule) (*program, error) {
	p := &program{text: policy.Under("rbaclint/hosts/gatekeeper").With(modules), modules: map[string]*ast.Module{}, cliOnly: map[string]bool{}}
	parsed := map[string]*ast.Module{}
	for _, path := range p.text.Paths() {
		module, err := policy.Parse(path, p.text[path])
		if err != nil {
			return nil, err
		}
		swapHost(module)
		parsed[path] = module
		for _, annotation := range module.Annotations {
			if annotation.Scope == "package" && annotation.Custom["cli_only"] != nil {
				p.cliOnly[module.Package.Path.String()] = true
			}
		}
	}
	for _, module := range parsed {
		if p.cliOnly[module.Package.Path.String()] {
			emptyBodies(module)
		}
	}
	// What no template uses may call look-ups that the adapter lacks, so it goes before the compiler sees it.
	used := []ast.Ref{dataRef("hosts.gatekeeper")}
	for _, rule := range rules {
		if Runs(rule) {
			used = append(used, rulePackage(rule.Group, rule.Name))
		}
	}
	for _, path := range imported(parsed, used) {
		p.modules[path] = parsed[path]
	}
	var err error
	if p.compiler, err = policy.Compile(p.modules); err != nil {
		return nil, fmt.Errorf("with Gatekeeper's look-ups: %w", err)
	}
	return p, p.readCatalog()
}

// emptyBodies makes a module's rules undefined, so that they no longer refer to anything.
func emptyBodies(module *ast.Module) {
	module.Imports = nil
	for _, rule := range module.Rules {
		if !rule.Default {
			undefined := ast.MustParseModule("package stub\n" + stub(rule)).Rules[0]
			rule.Head, rule.Body, rule.Else = undefined.Head, undefined.Body, nil
		}
	}
}

// swapHost gives Gatekeeper's adapter the name rbaclint.host. The manifests' adapter moves aside and stays, as gator
// needs its way of placing objects that have no namespace.
func swapHost(module *ast.Module) {
	host, adapter := dataRef("host"), dataRef("hosts.gatekeeper.host")
	renamed := func(ref ast.Ref) ast.Ref {
		switch {
		case ref.Equal(host):
			return dataRef("manifests")
		case ref.Equal(adapter):
			return host
		}
		return ref
	}
	if module.Package.Path.HasPrefix(dataRef("hosts.gatekeeper")) {
		for _, statement := range module.Imports {
			if ref, ok := statement.Path.Value.(ast.Ref); ok {
				statement.Path.Value = renamed(ref)
			}
		}
	}
	module.Package.Path = renamed(module.Package.Path)
}

// tableName names a rule that is one of the catalog's generated tables; it is empty for any other.
func tableName(rule *ast.Rule) string {
	pkg := rule.Module.Package.Path
	if !pkg.Equal(dataRef("catalog.builtin")) && !pkg.Equal(dataRef("catalog.wellknown")) {
		return ""
	}
	if _, isObject := rule.Head.Value.Value.(ast.Object); !isObject {
		return ""
	}
	return string(pkg[len(pkg)-1].Value.(ast.String)) + "." + rule.Head.Ref().String()
}

func (p *program) readCatalog() error {
	p.catalog = map[string]string{}
	for _, path := range slices.Sorted(maps.Keys(p.modules)) {
		for _, rule := range p.modules[path].Rules {
			if tableName(rule) == "" {
				continue
			}
			table, err := ast.JSON(rule.Head.Value.Value)
			if err != nil {
				return fmt.Errorf("%s: %w", rule.Location, err)
			}
			encoded, err := json.Marshal(table)
			if err != nil {
				return err
			}
			p.catalog[tableName(rule)] = string(encoded)
		}
	}
	return nil
}

// imported returns the paths of the modules that the roots refer to, directly or not.
func imported(modules map[string]*ast.Module, roots []ast.Ref) []string {
	var paths []string
	everyRule := dataRef("rules")
	packages := map[string][]ast.Ref{}
	for _, module := range modules {
		for _, rule := range module.Rules {
			pkg := module.Package.Path
			packages[pkg.String()] = append(packages[pkg.String()], pkg.Append(ast.StringTerm(rule.Head.Ref()[0].String())))
		}
	}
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
				// An import of a package does not bring in those below it.
				if ref, _ := statement.Path.Value.(ast.Ref); packages[ref.String()] != nil {
					roots, packages[ref.String()] = append(roots, packages[ref.String()]...), []ast.Ref{}
				} else {
					ast.WalkRefs(statement, follow)
				}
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
