package manifest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

const crdHead = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
`

// crdSchema has every form that the scanner accepts.
const crdSchema = `        description: |-
          Widget is: a thing # with text

            indented	and tabbed
        # a comment
        properties:
          "quoted key": {}
          'spec':
            description: plain text that is
              folded over - lines, with a:colon

              and a gap
            enum: [a, "b, c", 'd''e']
            pattern: "^\\d+\u00e9\x41 \
              é continued"
            title: 'it''s
              long' # said
            x-rules:
            - message: >2+
                  kept
              rule: self > 0
            - - nested
              -   deep: -1
            -
              late:
                on the next line
            - |

              text
        required:
          - spec
`

const crdTail = `    served: true
  - name: v2
    schema:
      openAPIV3Schema:
        type: object
  scope: Cluster
`

// describe spells out all that a caller can learn from a parse.
func describe(parsed Parsed, err error) []string {
	lines := []string{fmt.Sprint(parsed.Skipped, err)}
	for _, o := range parsed.Objects {
		lines = append(lines, fmt.Sprint(o.APIVersion, o.Kind, o.Namespace, o.Name, o.Value))
		walkValue(o.Value, nil, func(path Path) { lines = append(lines, fmt.Sprint(path, o.Locate(path))) })
	}
	return lines
}

func compareWithFullParser(t rapid.TB, data []byte) {
	t.Helper()
	full := newLoader("f")
	full.fullParser = true
	fast := newLoader("f")
	fast.largeList = 0
	want, got := describe(full.load(data)), describe(fast.load(data))
	if !slices.Equal(want, got) {
		t.Fatalf("the fast path differs (-full +fast):\n%s\non:\n%.3000s", cmp.Diff(want, got), data)
	}
}

func takesFastPath(text string) bool {
	return newLoader("f").loadWithoutSchemas(document{text: []byte(text), line: 1})
}

func TestFastPathIsTakenOnlyWhereProven(t *testing.T) {
	whole := crdHead + crdSchema + crdTail
	for name, test := range map[string]struct {
		text string
		fast bool
	}{
		"every accepted form":    {whole, true},
		"CRLF":                   {strings.ReplaceAll(whole, "\n", "\r\n"), true},
		"last in the file":       {crdHead + strings.TrimSpace("#\n"+crdSchema), true},
		"in a list":              {"kind: List\nitems:\n- " + strings.ReplaceAll(whole, "\n", "\n  "), true},
		"anchor":                 {crdHead + "        a: &x b\n  scope: *x\n", false},
		"bad indentation":        {crdHead + "        a:\n            b: c\n          d: e\n", false},
		"bad escape":             {crdHead + `        a: "\d"`, false},
		"control character":      {crdHead + "        a: b\x01\n", false},
		"line separator":         {crdHead + "        a: b\u2028c\n", false},
		"inside a string":        {"apiVersion: v1\nkind: ConfigMap\ndata:\n  crd: |\n    openAPIV3Schema:\n      a: b\n", false},
		"in another kind":        {strings.Replace(whole, "CustomResourceDefinition", "Other", 1), false},
		"inside a flow mapping":  {strings.Replace(crdHead, "schema:\n", "schema: {\n", 1) + "        a: b\n      }\n", false},
		"repeated by an alias":   {strings.Replace(whole, "schema:\n", "schema: &s\n", 1) + "  kept: *s\n", false},
		"followed by a sequence": {crdHead + "        a: b\n      - c\n", false},
	} {
		t.Run(name, func(t *testing.T) {
			if fast := takesFastPath(test.text); fast != test.fast {
				t.Errorf("fast = %v, want %v", fast, test.fast)
			}
			compareWithFullParser(t, []byte(test.text))
		})
	}
}

func TestFastPathMatchesFullParserUnderMutation(t *testing.T) {
	checkMutations(t, crdHead+crdSchema+crdTail)
}

func checkMutations(t *testing.T, original string) {
	t.Helper()
	fragments := []string{
		"", " ", "  ", "\n", "\r\n", "\t", ":", ": ", "- ", "-", "#", " #", `"`, "'", `\`, "|", ">", "|1", "+", "[", "]", "{", "}", ",",
		"&a ", "*a", "!!str ", "? ", "%", "@", "é", "\u2028", "\u0085", "\ufeff", "\x00", "\x7f", "\xff", "\n---\n", "\n...\n", "<<: ",
		"\n        ", "\n          ", "\n            ", "\n      ", "x", `\ud800`, "k: v", strings.Repeat("k", 1100),
	}
	rapid.Check(t, func(t *rapid.T) {
		text := original
		for range rapid.IntRange(1, 3).Draw(t, "mutations") {
			// rapid favours small numbers, and every offset matters alike.
			at := int(rapid.Uint64().Draw(t, "at") * 2654435761 % uint64(len(text)))
			end := min(at+rapid.SampledFrom([]int{0, 0, 0, 1, 2, 20}).Draw(t, "removed"), len(text))
			text = text[:at] + rapid.SampledFrom(fragments).Draw(t, "fragment") + text[end:]
		}
		compareWithFullParser(t, []byte(text))
	})
}

// Random lines reach layouts that no small change to a real schema does.
func TestFastPathMatchesFullParserOnRandomLines(t *testing.T) {
	starts := rapid.SampledFrom([]string{"", "", "k: ", "k: ", "- ", "- k: ", "- - ", "'k': ", "k : ", "-k: "})
	ends := rapid.SampledFrom([]string{
		"", "", "", "v", "v", "v # c", "# c", "v:", "|", ">-", "|1", "|2+", `"v`, `v"`, `"v\`, "'v", "v'", "[]", "[v, 'w']", "\t", "\tv", "-", "...", "%v",
	})
	rapid.Check(t, func(t *rapid.T) {
		text := crdHead
		for range rapid.IntRange(1, 5).Draw(t, "lines") {
			indent := rapid.SampledFrom([]int{8, 10, 8, 9, 12, 7, 6, 0}).Draw(t, "indent")
			text += strings.Repeat(" ", indent) + starts.Draw(t, "start") + ends.Draw(t, "end") + "\n"
		}
		compareWithFullParser(t, []byte(text+rapid.SampledFrom([]string{"", crdTail}).Draw(t, "tail")))
	})
}

func FuzzFastPath(f *testing.F) {
	f.Add(crdSchema, crdTail)
	f.Add("        a: b\n", "")
	f.Add("        - 'a'\n        - |\n         b\n", "      c: d\n")
	f.Fuzz(func(t *testing.T, schema, tail string) {
		compareWithFullParser(t, []byte(crdHead+schema+tail))
	})
}

func corpusFiles(tb testing.TB, pattern string) []string {
	files, err := filepath.Glob(filepath.Join(corpus.Dir(tb, "installs"), pattern))
	if err != nil || len(files) == 0 {
		tb.Fatalf("no file matches %s: %v", pattern, err)
	}
	return files
}

func TestFastPathMatchesFullParserOnInstalls(t *testing.T) {
	for _, file := range corpusFiles(t, "*.yaml") {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		compareWithFullParser(t, data)
		for doc := range documents(data) {
			if text := string(doc.text); strings.Contains(text, " "+schemaKey+":\n") && !takesFastPath(text) {
				t.Errorf("%s:%d: the schemas were parsed", file, doc.line)
			}
		}
	}
}
