package gatekeeper

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/policy"
)

// libRoot stands for `data` inside rules. Gatekeeper's rewriting misses a full path in `some x in data.lib.a`, which
// then yields nothing, but it never misses an import.
const libRoot = "lib_root"

// A lib is the needed rules of one package, to be written under `lib.` with no comment but the METADATA that is read
// at run time.
type lib struct {
	modules []*ast.Module
	rules   []string
	// files has the position in modules of each rule's file.
	files []int
}

func (l *lib) add(rule string) {
	l.rules, l.files = append(l.rules, rule), append(l.files, len(l.modules)-1)
}

func (l *lib) addStub(rule *ast.Rule) {
	if text := stub(rule); !slices.Contains(l.rules, text) {
		l.add(text)
	}
}

// stub is a rule of the same name that is undefined, or empty.
func stub(rule *ast.Rule) string {
	name := rule.Head.Ref()[0].String()
	switch arity := len(rule.Head.Args); {
	case arity > 0:
		return fmt.Sprintf("%s(%s) := input.cli_only", name, strings.Join(slices.Repeat([]string{"_"}, arity), ", "))
	case rule.Head.RuleKind() == ast.MultiValue:
		return name + " contains input.cli_only"
	}
	return name + " := input.cli_only"
}

func (l *lib) addRule(module *ast.Module, index int, text string) error {
	var rule strings.Builder
	if strings.Contains(text, "rego.metadata.rule") {
		if err := writeMetadata(&rule, module.Rules[index].Annotations, "rule"); err != nil {
			return err
		}
	}
	l.add(rule.String() + withoutComments(module.Rules[index], ruleText(module, index, text)))
	return nil
}

// sources gives one text for the package, or one for each file where their imports do not agree.
func (l *lib) sources() ([]string, error) {
	if len(l.rules) == 0 {
		return nil, nil
	}
	if l.importsAgree() {
		source, err := l.source(l.modules, l.rules, true)
		return []string{source}, err
	}
	var sources []string
	for file, module := range l.modules {
		var rules []string
		for i, rule := range l.rules {
			if l.files[i] == file {
				rules = append(rules, rule)
			}
		}
		source, err := l.source([]*ast.Module{module}, rules, file == 0)
		if err != nil {
			return nil, err
		}
		sources = append(sources, source)
	}
	return sources, nil
}

// importsAgree reports whether no file uses the name of another file's import for something else.
func (l *lib) importsAgree() bool {
	paths := map[ast.Var]string{}
	for _, module := range l.modules {
		for _, statement := range module.Imports {
			if path, taken := paths[statement.Name()]; taken && path != statement.Path.String() {
				return false
			}
			paths[statement.Name()] = statement.Path.String()
		}
	}
	agree := true
	for _, module := range l.modules {
		for _, rule := range module.Rules {
			ast.WalkVars(rule, func(name ast.Var) bool {
				imports := func(statement *ast.Import) bool { return statement.Name() == name }
				agree = agree && (paths[name] == "" || slices.ContainsFunc(module.Imports, imports))
				return false
			})
		}
	}
	return agree
}

func (l *lib) source(modules []*ast.Module, rules []string, described bool) (string, error) {
	var (
		head    strings.Builder
		body    = strings.Join(rules, "\n\n")
		pkg     = modules[0].Package.Path
		imports []string
	)
	if described && (pkg.HasPrefix(dataRef("rules")) || strings.Contains(strings.Join(l.rules, ""), "rego.metadata.chain")) {
		for _, module := range l.modules {
			if err := writeMetadata(&head, module.Annotations, "package"); err != nil {
				return "", err
			}
		}
	}
	fmt.Fprintf(&head, "package %s\n", strings.TrimPrefix(underLib(pkg).String(), "data."))
	for _, module := range modules {
		for _, statement := range module.Imports {
			// Imports of rego.v1 and of future keywords mean nothing in Rego v1, and Gatekeeper refuses the first.
			ref, _ := statement.Path.Value.(ast.Ref)
			if ref.HasPrefix(ast.InputRootRef) || ref.HasPrefix(ast.MustParseRef("data.inventory")) {
				return "", fmt.Errorf("%s: Gatekeeper refuses %q", statement.Location, statement)
			}
			if ref.HasPrefix(ast.DefaultRootRef) && strings.Contains(body, string(statement.Name())) {
				imports = append(imports, fmt.Sprintln(&ast.Import{Path: ast.NewTerm(underLib(ref)), Alias: statement.Alias}))
			}
		}
	}
	if strings.Contains(body, libRoot) {
		imports = append(imports, fmt.Sprintln("import data.lib as", libRoot))
	}
	slices.Sort(imports)
	source := head.String() + strings.Join(slices.Compact(imports), "") + "\n" + body + "\n"
	if _, err := policy.Parse("", source); err != nil {
		return "", fmt.Errorf("%s cannot be made into a Gatekeeper library: %w", modules[0].Package.Location.File, err)
	}
	return source, nil
}

func underLib(ref ast.Ref) ast.Ref {
	return slices.Concat(ast.Ref{ast.DefaultRootDocument, ast.StringTerm("lib")}, ref[1:])
}

func writeMetadata(out *strings.Builder, annotations []*ast.Annotations, scope string) error {
	for _, annotation := range annotations {
		if annotation.Scope != scope {
			continue
		}
		custom := maps.Clone(annotation.Custom)
		delete(custom, "example")
		delete(custom, "fix")
		delete(custom, "mend")
		encoded, err := json.Marshal(struct {
			Title  string         `json:"title,omitempty"`
			Custom map[string]any `json:"custom,omitempty"`
		}{annotation.Title, custom})
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "# METADATA\n# %s\n", encoded)
	}
	return nil
}
