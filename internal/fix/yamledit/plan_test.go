package yamledit

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

const head = "apiVersion: v1\nkind: Thing\n"

type failer interface {
	Helper()
	Fatal(...any)
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// save writes a file and returns its last object.
func save(t failer, file, text string) *manifest.Object {
	t.Helper()
	check(t, os.WriteFile(file, []byte(text), 0o600))
	parsed, err := manifest.ReadFile(file)
	check(t, err)
	return parsed.Objects[len(parsed.Objects)-1]
}

func saveTemp(t *testing.T, text string) *manifest.Object {
	t.Helper()
	return save(t, filepath.Join(t.TempDir(), "f.yaml"), text)
}

// edit takes its path as JSON without the brackets.
func edit(t failer, object *manifest.Object, op Op, path, value string) Edit {
	t.Helper()
	e := Edit{Object: object, Op: op, Value: value}
	check(t, json.Unmarshal([]byte("["+path+"]"), &e.Path))
	return e
}

func planOne(t failer, edits ...Edit) Change {
	t.Helper()
	changes, refusals, err := Plan(edits, nil)
	if err != nil || len(refusals) > 0 || len(changes) != 1 {
		t.Fatal("want one change, got ", len(changes), refusals, err)
	}
	return changes[0]
}

func TestEditsFollowTheLayout(t *testing.T) {
	for name, test := range map[string]struct {
		before      string
		op          Op
		path, value string
		after       string
	}{
		"plain":            {"a:  pod  # why\n", Replace, `"a"`, "pods", "a:  pods  # why\n"},
		"double quotes":    {`a: ["é", "x\"y"]`, Replace, `"a",1`, "apps", `a: ["é", "apps"]`},
		"single quotes":    {"a: 'x''y'\n", Replace, `"a"`, "it's", "a: 'it''s'\n"},
		"needs quotes":     {"a: core\n", Replace, `"a"`, "", "a: \"\"\n"},
		"boolean word":     {"a: x\n", Replace, `"a"`, "No", "a: \"No\"\n"},
		"structure":        {"a: x\n", Replace, `"a"`, "x\nb: [c]", "a: \"x\\u000ab: [c]\"\n"},
		"flag":             {"a:\n- --all\n", Replace, `"a",0`, "--namespace=tst", "a:\n- --namespace=tst\n"},
		"folded plain":     {"a: x\n  y\nb: c\n", Replace, `"a"`, "z", "a: z\nb: c\n"},
		"block scalar":     {"a: |\n  x\n  y\nb: c\n", Replace, `"a"`, "z", "a: z\nb: c\n"},
		"unused anchor":    {"a: &n x\n", Replace, `"a"`, "z", "a: &n z\n"},
		"duplicate key":    {"a: x\na: w\n", Replace, `"a"`, "z", "a: x\na: z\n"},
		"empty value":      {"a: # why\nb: c\n", Set, `"a"`, "z", "a: z # why\nb: c\n"},
		"block item":       {"a:\n  -   x # why\n# next\nb: c\n", Append, `"a"`, "z", "a:\n  -   x # why\n  -   z\n# next\nb: c\n"},
		"no final newline": {"a:\n- 'x'", Append, `"a"`, "z", "a:\n- 'x'\n- 'z'"},
		"anchored list":    {"a: &n\n- x\n", Append, `"a"`, "z", "a: &n\n- x\n- z\n"},
		"flow item":        {"a: [ x ] # ]\n", Append, `"a"`, "*", "a: [ x, \"*\" ] # ]\n"},
		"tight flow":       {`a: ["w","x"]`, Append, `"a"`, "z", `a: ["w","x","z"]`},
		"empty flow":       {"a: []\n", Append, `"a"`, "z", "a: [z]\n"},
		"flow on lines":    {"a: [\n  x # why\n]\n", Append, `"a"`, "z", "a: [\n  x, # why\n  z\n]\n"},
		"trailing comma":   {"a: [\n  x,\n]\n", Append, `"a"`, "z", "a: [\n  x,\n  z,\n]\n"},
		"key in an item":   {"a:\n- b: c\n- d: e\n", Set, `"a",0,"k"`, "z", "a:\n- b: c\n  k: z\n- d: e\n"},
		"key after flow":   {"a:\n  b: [\n    c # ]\n  ]\n", Set, `"a","k"`, "z", "a:\n  b: [\n    c # ]\n  ]\n  k: z\n"},
		"key after block":  {"a:\n  b: |\n    c\nd: e\n", Set, `"a","k"`, "z", "a:\n  b: |\n    c\n  k: z\nd: e\n"},
		"key in flow":      {"a: {b: c}\n", Set, `"a","k"`, "z", "a: {b: c, k: z}\n"},
		"key in empty":     {"a: {}\n", Set, `"a","k"`, "z", "a: {k: z}\n"},
		"key after merge":  {"m: &m {b: c}\na:\n  <<: *m\n", Set, `"a","k"`, "z", "m: &m {b: c}\na:\n  <<: *m\n  k: z\n"},
	} {
		t.Run(name, func(t *testing.T) {
			change := planOne(t, edit(t, saveTemp(t, head+test.before), test.op, test.path, test.value))
			if diff := cmp.Diff(head+test.after, string(change.After)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestJSONStaysJSON(t *testing.T) {
	object := saveTemp(t, "{\n\t\"apiVersion\": \"v1\", \"kind\": \"Thing\",\n\t\"a\": [],\n\t\"b\": null\n}\n")
	change := planOne(t, edit(t, object, Append, `"a"`, "x"), edit(t, object, Replace, `"b"`, "w"), edit(t, object, Set, `"c"`, "z"))
	want := "{\n\t\"apiVersion\": \"v1\", \"kind\": \"Thing\",\n\t\"a\": [\"x\"],\n\t\"b\": \"w\",\n\t\"c\": \"z\"\n}\n"
	if diff := cmp.Diff(want, string(change.After)); diff != "" {
		t.Error(diff)
	}
}

func TestDocumentsFollowTheFilesLineEndings(t *testing.T) {
	const before = "apiVersion: v1\r\nkind: Thing"
	change := planOne(t, edit(t, saveTemp(t, before), AddDocuments, ``, "---\n"+head))
	if want := before + "\r\n---\r\n" + before + "\r\n"; string(change.After) != want {
		t.Errorf("got %q", change.After)
	}
	wantRefused(t, "JSON", edit(t, saveTemp(t, `{"apiVersion": "v1", "kind": "Thing"}`), AddDocuments, ``, "---\n"+head))
}

func TestOneUnsafeEditSparesTheOthers(t *testing.T) {
	object := saveTemp(t, head+"a: x\nb: !!int 1\nc: x\n")
	changes, refusals, err := Plan([]Edit{
		edit(t, object, Replace, `"a"`, "z"), edit(t, object, Replace, `"b"`, "z"), edit(t, object, Replace, `"c"`, "z"),
	}, nil)
	check(t, err)
	if len(refusals) != 1 || refusals[0].Index != 1 || string(changes[0].After) != head+"a: z\nb: !!int 1\nc: z\n" {
		t.Errorf("got %v and %s", refusals, changes[0].After)
	}
}

func TestEditAfterASkippedSchema(t *testing.T) {
	const crd = "apiVersion: apiextensions.k8s.io/v1beta1\nkind: CustomResourceDefinition\nspec:\n  validation:\n    openAPIV3Schema:\n      type: object\n  scope: "
	if got := planOne(t, edit(t, saveTemp(t, crd+"x\n"), Replace, `"spec","scope"`, "Cluster")).After; string(got) != crd+"Cluster\n" {
		t.Errorf("got %s", got)
	}
}

func TestRefusals(t *testing.T) {
	for name, test := range map[string]struct {
		text         string
		op           Op
		path, reason string
	}{
		"at an anchor":     {"a: &n [x]\nb: *n\n", Append, `"a"`, "anchor"},
		"at an alias":      {"a: &n x\nb: *n\n", Replace, `"b"`, "anchor"},
		"through an alias": {"a: &n {k: x}\nb: *n\n", Replace, `"b","k"`, "anchor"},
		"through a merge":  {"a: &n {k: x}\nb: {<<: *n}\n", Set, `"b","k"`, "anchor"},
		"missing":          {"a: x\n", Replace, `"b"`, "no value"},
		"missing parent":   {"a: x\n", Set, `"b","c"`, "no mapping"},
		"not a scalar":     {"a: [x]\n", Set, `"a"`, "not a scalar"},
		"not a sequence":   {"a: x\n", Append, `"a"`, "no sequence"},
		"a comment":        {"a: | # why\n  x\n", Replace, `"a"`, "comment"},
		"a tag":            {"a: !!int 1\n", Replace, `"a"`, "no safe edit"},
		"kept blank lines": {"a:\n- |+\n  x\n\n", Append, `"a"`, "no safe edit"},
		"unknown op":       {"a: x\n", "delete", `"a"`, "must be"},
		"no path":          {"a: x\n", Set, ``, "no field"},
	} {
		t.Run(name, func(t *testing.T) {
			wantRefused(t, test.reason, edit(t, saveTemp(t, head+test.text), test.op, test.path, "z"))
		})
	}
}

func wantRefused(t *testing.T, reason string, edits ...Edit) {
	t.Helper()
	changes, refusals, err := Plan(edits, nil)
	if err != nil || len(changes) > 0 || len(refusals) != len(edits) || !strings.Contains(refusals[0].Reason, reason) {
		t.Errorf("want refusals with %q, got %d changes, %v, %v", reason, len(changes), refusals, err)
	}
}

func TestOnlyUnchangedFilesAreEdited(t *testing.T) {
	object := saveTemp(t, head+"a: x\n")
	rendered, absent := *object, *object
	rendered.Origin = func(_ manifest.Path, at manifest.Location) manifest.Location { return at }
	wantRefused(t, "rendered", edit(t, &rendered, Replace, `"a"`, "z"))

	absent.File += ".gone"
	wantRefused(t, "not a file", edit(t, &absent, Replace, `"a"`, "z"))

	piped, err := manifest.Read(object.File, strings.NewReader(head+"a: x\n"))
	check(t, err)
	wantRefused(t, "standard input", edit(t, piped.Objects[0], Replace, `"a"`, "z"))

	save(t, object.File, head+"a: other\n")
	wantRefused(t, "has changed", edit(t, object, Replace, `"a"`, "z"))
}

func TestEditsMergeOrConflict(t *testing.T) {
	object := saveTemp(t, head+"a: [pod]\n")
	wantRefused(t, "another edit", edit(t, object, Replace, `"a",0`, "w"), edit(t, object, Set, `"a",0`, "z"))

	link := filepath.Join(t.TempDir(), "link.yaml")
	check(t, os.Symlink(object.File, link))
	linked := *object
	linked.File = link
	change := planOne(t,
		edit(t, object, Append, `"a"`, "pods"), edit(t, object, Append, `"a"`, "jobs"), edit(t, &linked, Append, `"a"`, "jobs"),
		edit(t, object, Replace, `"a",0`, "pods"), edit(t, &linked, Replace, `"a",0`, "pods"))
	if want := head + "a: [pods, jobs]\n"; string(change.After) != want {
		t.Errorf("got %s", change.After)
	}
}
