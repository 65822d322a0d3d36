package extension

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/policy"
)

// regoPackage is the files that share a package line.
type regoPackage struct {
	path    ast.Ref
	files   []string
	defines map[string]bool
	// refers are the references into data, imports included.
	refers []ast.Ref
}

// packages is ordered by the path of each one's first file.
type packages []*regoPackage

func parsePackages(modules policy.Modules) (packages, error) {
	var all packages
	for _, file := range modules.Paths() {
		module, err := ast.ParseModuleWithOpts(file, modules[file], ast.ParserOptions{RegoVersion: ast.RegoV1})
		if err != nil {
			return nil, err
		}
		p := all.at(module.Package.Path)
		if p == nil {
			p = &regoPackage{path: module.Package.Path, defines: map[string]bool{}}
			all = append(all, p)
		}
		p.add(file, module)
	}
	return all, nil
}

func (p *regoPackage) add(file string, module *ast.Module) {
	p.files = append(p.files, file)
	note := func(ref ast.Ref) bool {
		if ref.HasPrefix(ast.DefaultRootRef) {
			p.refers = append(p.refers, ref.GroundPrefix())
		}
		return false
	}
	for _, imported := range module.Imports {
		ast.WalkRefs(imported, note)
	}
	for _, rule := range module.Rules {
		p.defines[rule.Head.Ref()[0].String()] = true
		ast.WalkRefs(rule, note)
	}
}

func (p *regoPackage) name() string {
	return strings.TrimPrefix(p.path.String(), "data.")
}

// under reports whether the package is rbaclint.FAMILY with depth more steps.
func (p *regoPackage) under(family string, depth int) bool {
	prefix := root.Append(ast.StringTerm(family))
	return p.path.HasPrefix(prefix) && len(p.path) == len(prefix)+depth
}

func (all packages) at(path ast.Ref) *regoPackage {
	for _, p := range all {
		if p.path.Equal(path) {
			return p
		}
	}
	return nil
}

// reach returns the packages from, with all that they use, directly or not.
func (all packages) reach(from ...*regoPackage) packages {
	reached := slices.Clone(from)
	for i := 0; i < len(reached); i++ {
		for _, p := range all {
			overlaps := func(ref ast.Ref) bool { return ref.HasPrefix(p.path) || p.path.HasPrefix(ref) }
			if !slices.Contains(reached, p) && slices.ContainsFunc(reached[i].refers, overlaps) {
				reached = append(reached, p)
			}
		}
	}
	return reached
}

// pick returns the packages' own files out of modules.
func (all packages) pick(modules policy.Modules) policy.Modules {
	picked := policy.Modules{}
	for _, p := range all {
		for _, file := range p.files {
			picked[file] = modules[file]
		}
	}
	return picked
}
