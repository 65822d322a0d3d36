// Package extension vets a user's rules, profiles and sources. In Rego most mistakes leave a rule undefined, which reads
// as a clean result, so each is made an error here.
package extension

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/policy"
)

var root = ast.Ref{ast.DefaultRootDocument, ast.StringTerm("rbaclint")}

// Vet checks the user's own modules against the core that they extend. The two share no path.
func Vet(ctx context.Context, core, own policy.Modules) error {
	if len(own) == 0 {
		return nil
	}
	modules := core.With(own)
	added, err := parsePackages(own)
	if err != nil {
		return err
	}
	builtin, err := parsePackages(core)
	if err != nil {
		return err
	}
	all := slices.Concat(builtin, added)
	used := all.reach(slices.DeleteFunc(slices.Clone(added), func(p *regoPackage) bool { return !p.contributes() })...)
	var problems []error
	for _, p := range added {
		if problem := placement(p, builtin, all, used); problem != "" {
			problems = append(problems, fmt.Errorf("%s: package %s %s", p.files[0], p.name(), problem))
		}
	}
	if len(problems) > 0 {
		return errors.Join(problems...)
	}
	if _, err := modules.Rules(); err != nil {
		return err
	}
	compiler, err := used.pick(modules).Compile()
	if err != nil {
		return err
	}
	for _, file := range own.Paths() {
		problems = append(problems, danglingReference(compiler, compiler.Modules[file]))
	}
	for _, p := range added {
		if p.under("profiles", 1) && p.defines["profile"] {
			problems = append(problems, vetProfile(ctx, compiler, p))
		}
	}
	return errors.Join(problems...)
}

// contributes reports whether the core asks the package for anything.
func (p *regoPackage) contributes() bool {
	givesNeeds := p.defines["needs"] || p.defines["unchecked"]
	return p.under("rules", 2) && p.defines["findings"] ||
		p.under("profiles", 1) && (p.defines["profile"] || givesNeeds) ||
		p.under("sources", 1) && givesNeeds
}

// placement says why a package would have no effect, or the wrong one; empty where it is in order.
func placement(p *regoPackage, builtin, all, used packages) string {
	switch {
	case !p.path.HasPrefix(root) || len(p.path) == len(root):
		return "is not below rbaclint, so no host would run it; see docs/extending.md"
	case builtin.at(p.path) != nil:
		return "is built in; choose another name"
	case p.under("rules", 2) && !p.contributes():
		return "defines no `findings`"
	case p.under("rules", 2) && all.reach(p).at(root.Append(ast.StringTerm("finding"))) == nil:
		return "does not build its findings with finding.on"
	case !slices.Contains(used, p):
		return "is imported by nothing, and defines no rule (`findings` in rbaclint.rules.GROUP.NAME), " +
			"profile (`profile` in rbaclint.profiles.NAME) or source (`needs` in rbaclint.sources.NAME)"
	}
	return ""
}

// danglingReference finds a reference into data that no rule answers, such as a misspelt one.
func danglingReference(compiler *ast.Compiler, module *ast.Module) (err error) {
	for _, rule := range module.Rules {
		ast.WalkRefs(rule, func(ref ast.Ref) bool {
			if err == nil && ref.HasPrefix(ast.DefaultRootRef) && len(compiler.GetRulesDynamicWithOpts(ref, ast.RulesOptions{})) == 0 {
				err = fmt.Errorf("%s:%d: nothing defines %v", rule.Location.File, rule.Location.Row, ref.GroundPrefix())
			}
			return err != nil
		})
	}
	return err
}
