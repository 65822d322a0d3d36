package gatekeeper

import (
	"regexp"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
)

// ruleText runs to the next rule, as a rule's own location ends before its else branches.
func ruleText(module *ast.Module, index int, text string) string {
	if index+1 < len(module.Rules) {
		text = text[:module.Rules[index+1].Location.Offset]
	}
	return text[module.Rules[index].Location.Offset:]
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

// tidied indents with spaces, as YAML cannot show text with tabs line by line.
func tidied(code string) string {
	return rerooted(strings.ReplaceAll(patterns().blankLines.ReplaceAllString(code, "\n"), "\t", "  "))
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
