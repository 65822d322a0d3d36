package manifest

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/open-policy-agent/opa/v1/ast"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	thing     = "apiVersion: v1\nkind: Thing\n"
	thingJSON = `{"apiVersion": "v1", "kind": "Thing"}`
	rbacV1    = "rbac.authorization.k8s.io/v1"
)

func TestWhatCountsAsAnObject(t *testing.T) {
	const one, two = "v1 Thing:2", "v1 Thing:1, v1 Thing:2"
	for name, test := range map[string]struct {
		text, objects string
		skipped       int
	}{
		"nothing":           {"", "", 0},
		"empty documents":   {"---\n# comment\n--- # here\nnull\n---\n{}\n---\n...\n---", "", 0},
		"separators":        {"---\n" + thing + "...\n---\t\n" + thing + "--- " + thingJSON, "v1 Thing:3, v1 Thing:7, v1 Thing:8", 0},
		"dashes in a value": {thing + "a: |\n  ---\n  b\n", one, 0},
		"directive":         {"%YAML 1.2\n---\n" + thing + "...\n%YAML 1.1\n---\n" + thing, "v1 Thing:4, v1 Thing:9", 0},
		"other documents":   {"a: .inf\n---\ntext\n---\n- op: add\n- op: remove\n---\napiVersion: v2\nname: chart\n", "", 4},
		"JSON lines":        {thingJSON + "\n" + thingJSON + "\n", two, 0},
		"JSON joined":       {thingJSON + ByteOrderMark + thingJSON, "v1 Thing:1, v1 Thing:1", 0},
		"JSON array":        {"[" + thingJSON + ",\n\t" + thingJSON + ", 1]", two, 1},
		"JSON, then YAML":   {thingJSON + "\n---\n" + thing, "v1 Thing:1, v1 Thing:4", 0},
		"flow YAML":         {"{apiVersion: v1,\n kind: Thing} # done", one, 0},
		"empty lists":       {"kind: List\nitems:\n---\nkind: List\n---\nkind: RoleList\nitems: []", "", 0},
		"nested lists": {
			"apiVersion: v1\nkind: List\nitems:\n- apiVersion: " + rbacV1 + "\n  kind: RoleList\n  items:\n  - rules: []\n  - kind: Role\n- a: b\n",
			rbacV1 + " Role:7, " + rbacV1 + " Role:8", 1,
		},
		"kind ends in List":    {"apiVersion: a/v1\nkind: AccessList\nspec: {}\n", "a/v1 AccessList:2", 0},
		"no apiVersion":        {"kind: Role\n---\nkind: Deployment\nspec: {}\n", " Role:1,  Deployment:3", 0},
		"no kind":              {"# c\napiVersion: " + rbacV1 + "\nKind: Role\n", rbacV1 + " :2", 0},
		"values with a kind":   {"kind: DaemonSet\nreplicaCount: 1\n", "", 1},
		"subjects alone":       {"- kind: ServiceAccount\n  name: a\n", "", 1},
		"helm pull":            {"Pulled: registry.example.com/c:1\nDigest: sha256:00\n---\n" + thing, "v1 Thing:5", 0},
		"helm install dry run": {"NAME: r\nSTATUS: pending-install\nHOOKS:\n---\n" + thing + "MANIFEST:\n---\n" + thing + "\nNOTES:\n1. Run: a: b\n", "v1 Thing:6, v1 Thing:10", 0},
	} {
		t.Run(name, func(t *testing.T) {
			parsed := mustParse(t, test.text)
			var objects []string
			for _, o := range parsed.Objects {
				objects = append(objects, fmt.Sprintf("%s %s:%d", o.APIVersion, o.Kind, o.Locate(nil).Line))
				if o.stringAt(Path{}.Key("kind")) != o.Kind || o.stringAt(Path{}.Key("apiVersion")) != o.APIVersion {
					t.Errorf("the value has another type: %v", o.Value)
				}
			}
			if got := strings.Join(objects, ", "); got != test.objects || parsed.Skipped != test.skipped {
				t.Errorf("got %q and %d skipped, want %q and %d", got, parsed.Skipped, test.objects, test.skipped)
			}
		})
	}
}

func TestValues(t *testing.T) {
	const crd = `"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition"`
	for name, test := range map[string]struct{ text, want string }{
		"JSON escapes": {
			`{"apiVersion": "a\/v1", "kind": "K", "a": ["\ud83d\ude00", 1.5e3, -0, true, null, "no"], "<<": 1}`,
			`{"apiVersion": "a/v1", "kind": "K", "a": ["😀", 1500, 0, true, null, "no"], "<<": 1}`,
		},
		"schemas": {
			`{` + crd + `, "spec": {"validation": {"openAPIV3Schema": {}}, "versions": [{"schema": {"openAPIV3Schema": {}}}]}}`,
			`{` + crd + `, "spec": {"validation": {}, "versions": [{"schema": {}}]}}`,
		},
		"bookkeeping": {
			thing + "metadata:\n  managedFields: [a]\n  annotations: {kubectl.kubernetes.io/last-applied-configuration: b, c: d}\nspec: {managedFields: e}",
			`{"apiVersion": "v1", "kind": "Thing", "metadata": {"annotations": {"c": "d"}}, "spec": {"managedFields": "e"}}`,
		},
	} {
		if got := mustParse(t, test.text).Objects[0].Value; got.Compare(ast.MustParseTerm(test.want).Value) != 0 {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestSecretsAreNotKept(t *testing.T) {
	for _, text := range []string{
		"apiVersion: v1\nkind: Secret\ndata:\n  key: hidden\nstringData: {other: hidden}\n",
		`{"apiVersion": "v1", "kind": "Secret", "data": {"key": "hidden"}}`,
	} {
		parsed := mustParse(t, text)
		_, hasKey := parsed.Objects[0].Lookup(Path{}.Key("data").Key("key"))
		if all := fmt.Sprint(describe(parsed, nil)); strings.Contains(all, "hidden") || !hasKey {
			t.Errorf("want the keys alone, got %s", all)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const first, second = thing + "metadata: {name: é😀, namespace: a}\n", "---\n" + thing + "a: |\n  b\n  c\n"
	want := describe(mustParse(t, first+second), nil)
	for _, codec := range []encoding.Encoding{
		encoding.Nop, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM),
	} {
		for _, form := range [][2]string{{"", "\n"}, {"", "\r\n"}, {"", "\r"}, {ByteOrderMark, "\n"}, {ByteOrderMark, "\r\n"}} {
			saved, err := codec.NewEncoder().String(strings.ReplaceAll(form[0]+first+form[0]+second, "\n", form[1]))
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, describe(Read("f.yaml", strings.NewReader(saved)))); diff != "" {
				t.Errorf("%v %q: %s", codec, form, diff)
			}
		}
	}
}

func TestErrorsNameTheLineAndCause(t *testing.T) {
	laughs := "a0: &a0 [x, x]\n"
	for i := 1; i < 40; i++ {
		laughs += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	deep := func(levels int, inner string) string {
		return strings.Repeat("[", levels) + inner + strings.Repeat("]", levels)
	}
	for name, test := range map[string]struct {
		text  string
		line  int
		cause string
	}{
		"indentation":          {"a:\n  b:\n    c: d\n    e: f\n   g: h\n", 5, "did not find expected key"},
		"item out of line":     {"a: b\nc:\n  - d\n  - e\n  f: g\n", 5, "'-' indicator"},
		"colon in a value":     {"a: b: c\n", 1, "mapping values"},
		"missing colon":        {"a: b\nc\n\nd: e\n", 2, "':'"},
		"tab":                  {"a:\n  b: c\n\td: e\n", 3, "tab"},
		"open quote":           {"a: \"b\nc: d\ne: f\n", 1, "quote is not closed"},
		"open bracket":         {"a: b\nc: [d, e\nf: g\nh: i\n", 2, "']'"},
		"bare star":            {"a: b\nverbs: [*]\n", 2, `"*"`},
		"unknown anchor":       {"a: b # *c\nd: '*c'\ne: *c\n", 3, "unknown anchor"},
		"earlier anchor":       {"a: &b c\n---\nd: *b\n", 3, "unknown anchor"},
		"control character":    {"a: b\nc: \x1b[0m\n", 2, "control characters"},
		"Latin-1":              {"a: b\nc: caf\xe9 au lait\n", 2, "not UTF-8"},
		"after U+2028":         {"a: 'b\u2028 c'\nd: e: f\n", 2, "mapping values"},
		"inside a schema":      {crdHead + "        a: b\n        c: d: e\n", 11, "mapping values"},
		"after a schema":       {crdHead + "        a: b\n  c: d: e\n", 11, "mapping values"},
		"JSON":                 {"{\n\t\"a\": 1\n\t\"b\": 2\n}", 3, "invalid JSON"},
		"JSON cut short":       {thingJSON + "\n{\"a\": [\n", 2, "ends inside"},
		"infinity":             {thing + "a: .inf\n", 3, "JSON cannot hold"},
		"null key":             {thing + "~: a\n", 3, "cannot be a key"},
		"merge of a scalar":    {thing + "<<: a\n", 3, "merge key"},
		"items":                {"kind: List\nitems: {a: b}\n", 2, "must be a sequence"},
		"template value":       {thing + "name: {{ .Release.Name }}\n", 3, "Go template"},
		"template condition":   {"{{- if .Values.rbac }}\n" + thing + "{{- end }}\n", 1, "Go template"},
		"template kind":        {"apiVersion: v1\nkind: {{ .Values.kind }}\n", 2, "Go template"},
		"template include":     {thing + "labels:\n  a: b\n  {{- include \"x\" . | nindent 2 }}\nc: d\n", 5, "Go template"},
		"Markdown":             {"```yaml\n" + thing + "```\n", 1, "Markdown"},
		"no-break space":       {"a: b\nc:\u00a0d\ne: f\n", 2, "no-break space"},
		"no-break space first": {"a:\u00a0b\nc: d\n", 2, "no-break space"},
		"JSON comment":         {"{\n  // why\n  \"a\": 1\n}\n", 2, "no // comments"},
		"comment above JSON":   {"// why\n{\n  \"a\": 1\n}\n", 3, "no // comments"},
		"merge conflict":       {"a: b\n<<<<<<< HEAD\nc: d\n=======\nc: e\n>>>>>>> other\n", 2, "merge conflict"},
		"recursive alias":      {"a: &a\n  b: *a\n", 2, "recursive"},
		"alias expansion":      {laughs, 18, "alias limit"},
		"nesting":              {"a: b\nc: " + deep(maxNesting, ""), 2, "nesting limit"},
		"nesting by alias":     {"a: &a " + deep(600, "") + "\nb: " + deep(600, "*a"), 2, "nesting limit"},
		"extreme nesting":      {"a: " + deep(100_000, ""), 1, "nesting limit"},
		"extreme JSON":         {deep(100_000, `"a"`), 1, "nesting limit"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, before := range []string{"", thing + "---\n"} {
				_, err := Parse("f.yaml", []byte(before+test.text))
				place := fmt.Sprintf("f.yaml:%d: ", test.line+strings.Count(before, "\n"))
				if _, ok := errors.AsType[*Error](err); !ok || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), test.cause) {
					t.Errorf("got %v, want %s…%s", err, place, test.cause)
				}
			}
		})
	}
}

type endless struct{}

func (endless) Read(buffer []byte) (int, error) { return len(buffer), nil }

func TestUnreadableInput(t *testing.T) {
	dir := t.TempDir()
	large := filepath.Join(dir, "large.yaml")
	if err := errors.Join(os.WriteFile(large, nil, 0o600), os.Truncate(large, MaxFileSize+1)); err != nil {
		t.Fatal(err)
	}
	stream := func(r io.Reader) func(string) (Parsed, error) {
		return func(file string) (Parsed, error) { return Read(file, r) }
	}
	for _, test := range []struct {
		read        func(string) (Parsed, error)
		file, cause string
	}{
		{ReadFile, filepath.Join(dir, "absent.yaml"), "no such file or directory"},
		{ReadFile, large, "larger than the file size limit of 256 MiB"},
		{stream(endless{}), "stdin", "larger than the file size limit of 256 MiB"},
		{stream(strings.NewReader("\xff\xfea")), "stdin", "the text is UTF-16 or UTF-32, but ends in the middle of a character"},
	} {
		if _, err := test.read(test.file); fmt.Sprint(err) != test.file+": "+test.cause {
			t.Errorf("got %v, want %s", err, test.cause)
		}
	}
}

func TestObjectsDoNotKeepTheFile(t *testing.T) {
	const size = 4 << 20
	for _, format := range []string{
		thing + "metadata:\n  name: a\n  managedFields: %s\n",
		`{"apiVersion": "v1", "kind": "Thing", "a": 1, "metadata": {"name": "a", "managedFields": "%s"}}`,
	} {
		before := heapInUse()
		parsed := mustParse(t, fmt.Sprintf(format, strings.Repeat("x", size)))
		if kept := heapInUse() - before; kept > size/2 {
			t.Errorf("%d bytes are kept for %s", kept, format)
		}
		runtime.KeepAlive(parsed)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{locateSample, thingJSON + "\n[" + thingJSON + "]", crdHead + crdSchema, "kind: RoleList\nitems: [&a {b: c}, *a]"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		syntax, err := ParseSyntax("f", data)
		if err != nil {
			if fault, ok := errors.AsType[*Error](err); !ok || fault.Cause == "" || fault.Line > len(data)+1 {
				t.Fatalf("unclear error %v", err)
			}
			return
		}
		for _, o := range syntax.Objects {
			walkValue(o.Value, nil, func(path Path) {
				if at := o.Locate(path); at.Line < 1 || at.Column < 1 || at.EndLine < at.Line || at.EndLine == at.Line && at.EndColumn < at.Column {
					t.Fatalf("%v is at %+v", path, at)
				}
				if node, ok := syntax.Find(o, path); ok {
					if start, end := node.Span(); start > end {
						t.Fatalf("%v spans %d to %d", path, start, end)
					}
				}
			})
		}
	})
}
