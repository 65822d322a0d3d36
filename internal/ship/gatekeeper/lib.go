package gatekeeper

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/policy"
)

// libRoot stands for `data` inside rules. Gatekeeper's rewriting misses a full path in `some x in data.lib.a`, which
// then yields nothing, but it never misses an import.
const libRoot = "lib_root"

// asLib returns a module under `lib.`, with only the rules that start on the given rows, and no comment but the
// METADATA that is read at run time.
func asLib(module *ast.Module, text string, rows kept) (string, error) {
	var body strings.Builder
	for i, rule := range module.Rules {
		replaced, needed := rows[rule.Location.Row]
		if !needed {
			continue
		}
		if replaced != "" {
			fmt.Fprintf(&body, "\n%s := %s\n", rule.Head.Ref(), replaced)
			continue
		}
		body.WriteString("\n")
		if strings.Contains(text, "rego.metadata.rule") {
			if err := writeMetadata(&body, rule.Annotations, "rule"); err != nil {
				return "", err
			}
		}
		body.WriteString(withoutComments(rule, ruleText(module, i, text)) + "\n")
	}

	var lib strings.Builder
	if module.Package.Path.HasPrefix(dataRef("rules")) || strings.Contains(body.String(), "rego.metadata.chain") {
		if err := writeMetadata(&lib, module.Annotations, "package"); err != nil {
			return "", err
		}
	}
	fmt.Fprintf(&lib, "package %s\n", strings.TrimPrefix(underLib(module.Package.Path).String(), "data."))
	for _, statement := range module.Imports {
		// Imports of rego.v1 and of future keywords mean nothing in Rego v1, and Gatekeeper refuses the first.
		ref, _ := statement.Path.Value.(ast.Ref)
		if ref.HasPrefix(ast.InputRootRef) || ref.HasPrefix(ast.MustParseRef("data.inventory")) {
			return "", fmt.Errorf("%s: Gatekeeper refuses %q", statement.Location, statement)
		}
		if ref.HasPrefix(ast.DefaultRootRef) && strings.Contains(body.String(), string(statement.Name())) {
			fmt.Fprintln(&lib, &ast.Import{Path: ast.NewTerm(underLib(ref)), Alias: statement.Alias})
		}
	}
	if strings.Contains(body.String(), libRoot) {
		fmt.Fprintln(&lib, "import data.lib as", libRoot)
	}
	lib.WriteString(body.String())
	if _, err := policy.Parse("", lib.String()); err != nil {
		return "", fmt.Errorf("it cannot be made into a Gatekeeper library: %w", err)
	}
	return lib.String(), nil
}

// ruleText runs to the next rule, as a rule's own location ends before its else branches.
func ruleText(module *ast.Module, index int, text string) string {
	if index+1 < len(module.Rules) {
		text = text[:module.Rules[index+1].Location.Offset]
	}
	return text[module.Rules[index].Location.Offset:]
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

var patterns = sync.OnceValue(func() (p struct{ literal, blankLines, data *regexp.Regexp }) {
	p.literal = regexp.MustCompile("\"(?:[^\"\\\\\\n]|\\\\.)*\"|`[^`]*`|#.*")
	p.blankLines = regexp.MustCompile(`\s*\n`)
	p.data = regexp.MustCompile(`(^|[^\w.])data(\.\w+|\[)`)
	return p
})

// withoutComments keeps a rule as it is written, less its comments, and points full paths at libRoot.
func withoutComments(rule *ast.Rule, text string) string {
	if hasTemplateString(rule) {
		text, _, _ = strings.Cut(text, "\n# METADATA")
		return rerooted(text)
	}
	var out, code strings.Builder
	tidied := func(code string) string { return rerooted(patterns().blankLines.ReplaceAllString(code, "\n")) }
	from := 0
	for _, span := range patterns().literal.FindAllStringIndex(text, -1) {
		code.WriteString(text[from:span[0]])
		from = span[1]
		if literal := text[span[0]:span[1]]; literal[0] != '#' {
			out.WriteString(tidied(code.String()) + literal)
			code.Reset()
		}
	}
	return strings.TrimSpace(out.String() + tidied(code.String()+text[from:]))
}

// Template strings nest quotes, which the pattern for literals cannot follow.
func hasTemplateString(rule *ast.Rule) bool {
	found := false
	ast.WalkTerms(rule, func(term *ast.Term) bool {
		_, is := term.Value.(*ast.TemplateString)
		found = found || is
		return found
	})
	return found
}

func rerooted(code string) string {
	return patterns().data.ReplaceAllStringFunc(code, func(path string) string {
		if strings.HasSuffix(path, "data.inventory") {
			return path
		}
		return strings.Replace(path, "data", libRoot, 1)
	})
}
