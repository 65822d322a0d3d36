package chartedit

import (
	"slices"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/fix/yamledit"
)

const template = `rules:
{{- /* a comment with }} and
- verbs: [in, a, comment] */}}
  - apiGroups: [""]
    resourceNames: [{{ include "name" . | quote }}]
    verbs:
    - get

{{- if .Values.more }}
  - {"verbs": ["list"], "resources": ["pods"]}
  - verbs:
      - get
      {{- if .Values.write }}
      - update
      {{- end }}
{{- end }}
  - verbs: {{ toJson .Values.verbs }}
  - name: no rule
    verbs: [get]
`

func TestSites(t *testing.T) {
	type facts struct {
		lines, depth int
		whole        bool
	}
	var got []facts
	for _, s := range parseFile("role.yaml", template).sites {
		got = append(got, facts{s.end - s.start, s.depth, s.whole()})
	}
	if want := []facts{{4, 0, true}, {1, 1, true}, {4, 1, false}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnItemIsNotAddedUnderACondition(t *testing.T) {
	var got []bool
	for _, s := range parseFile("role.yaml", template).sites {
		verbs, _ := s.parsed.Lookup(firstRule.Key("verbs"))
		got = append(got, s.alwaysPrintsLast(firstRule.Key("verbs"), verbs.(*ast.Array)))
	}
	if want := []bool{true, true, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func appendToAll(f *file, verb string) (string, []yamledit.Refusal) {
	edits := map[*site][]numberedEdit{}
	for _, s := range f.sites {
		edits[s] = []numberedEdit{{Edit: yamledit.Edit{Path: firstRule.Key("verbs"), Op: yamledit.Append, Value: verb}}}
	}
	return f.rewrite(edits)
}

func TestEditsKeepTheActions(t *testing.T) {
	want := strings.NewReplacer("    - get\n\n", "    - get\n    - watch\n\n", `["list"]`, `["list", "watch"]`, "- update\n", "- update\n      - watch\n").Replace(template)
	for _, ending := range []string{"\n", "\r\n"} {
		got, refusals := appendToAll(parseFile("role.yaml", strings.ReplaceAll(template, "\n", ending)), "watch")
		if got != strings.ReplaceAll(want, "\n", ending) || len(refusals) > 0 {
			t.Errorf("got %v and\n%s", refusals, got)
		}
	}
}

// FuzzRewrite holds that an addition removes no byte of a template.
func FuzzRewrite(f *testing.F) {
	f.Add(template)
	f.Add("- verbs: [a] {{ end }}\n{{ if")
	f.Fuzz(func(t *testing.T, text string) {
		parsed := parseFile("role.yaml", text)
		if len(parsed.sites) == 0 {
			return
		}
		if same, _ := parsed.rewrite(nil); same != text {
			t.Fatalf("without edits, got %q", same)
		}
		rest, _ := appendToAll(parsed, "watch")
		for _, c := range []byte(text) {
			at := strings.IndexByte(rest, c)
			if at < 0 {
				t.Fatalf("the edit removed text from %q", text)
			}
			rest = rest[at+1:]
		}
	})
}
