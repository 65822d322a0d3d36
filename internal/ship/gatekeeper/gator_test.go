//go:build e2e

package gatekeeper_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/cli"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/ship/gatekeeper"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

type violation struct {
	Msg               string
	EnforcementAction string
	Metadata          struct {
		Details struct {
			Rule     string
			Severity model.Severity
			Denied   []model.Request
		}
	}
}

// gatorTest fails the test on an evaluation error, which Gatekeeper reports as a violation with no details.
func gatorTest(t *testing.T, bundle, path string) []violation {
	t.Helper()
	var stderr bytes.Buffer
	gator := exec.CommandContext(t.Context(), "gator", "test", "-o", "json", "-f", bundle, "-f", path)
	gator.Stderr = &stderr
	out, exit := gator.Output()
	var found []violation
	if err := json.Unmarshal(out, &found); err != nil {
		t.Fatalf("%v, %v: %s%s", exit, err, out, &stderr)
	}
	for _, v := range found {
		if !strings.HasPrefix(v.Msg, "["+v.Metadata.Details.Rule+"] ") {
			t.Errorf("not a finding: %s", v.Msg)
		}
	}
	if refused := slices.ContainsFunc(found, func(v violation) bool { return v.EnforcementAction == "deny" }); refused != (exit != nil) {
		t.Errorf("refused: %t, but gator ended with %v", refused, exit)
	}
	return found
}

func gatorTestText(t *testing.T, files map[string][]byte, documents ...string) []violation {
	t.Helper()
	input := writeFiles(t, t.TempDir(), map[string][]byte{"input.yaml": []byte(stream(documents...))})
	return gatorTest(t, writeFiles(t, t.TempDir(), files), input)
}

func objectsOf(t *testing.T, text string) []unstructured.Unstructured {
	t.Helper()
	var objects []unstructured.Unstructured
	for decoder := kyaml.NewYAMLToJSONDecoder(strings.NewReader(text)); ; {
		var obj unstructured.Unstructured
		if err := decoder.Decode(&obj.Object); errors.Is(err, io.EOF) {
			return objects
		} else if err != nil {
			t.Fatal(err)
		}
		if obj.Object != nil {
			objects = append(objects, obj)
		}
	}
}

type suiteCase struct {
	Name       string      `json:"name"`
	Object     string      `json:"object"`
	Inventory  []string    `json:"inventory"`
	Assertions []assertion `json:"assertions"`
}

type assertion struct {
	Violations string `json:"violations"`
	Message    string `json:"message"`
}

// casesFor reviews each object of an example amid the others.
func casesFor(t *testing.T, files map[string][]byte, name, example, rule string, fires func(unstructured.Unstructured) bool) []suiteCase {
	t.Helper()
	// An example may have no RBAC object, and the inventory would pass for one that is not synced.
	files[name+".yaml"] = []byte(example + "\n---\n" + strings.Replace(account("bystander"), "shop", "elsewhere", 1))
	var cases []suiteCase
	for i, obj := range objectsOf(t, example) {
		file := fmt.Sprintf("%s-%d.yaml", name, i)
		files[file] = must(yaml.Marshal(obj.Object))(t)
		expected := assertion{map[bool]string{true: "yes", false: "no"}[fires(obj)], `^\[` + rule + `\] `}
		cases = append(cases, suiteCase{strings.TrimSuffix(file, ".yaml"), file, []string{name + ".yaml", "template-needs.yaml"}, []assertion{expected}})
	}
	return cases
}

// Each rule must fire on the objects of its example on which the CLI shows it, and nowhere in the fixed example.
func TestEveryRuleFiresAndStaysQuiet(t *testing.T) {
	t.Parallel()
	type suiteTest struct {
		Name       string      `json:"name"`
		Template   string      `json:"template"`
		Constraint string      `json:"constraint"`
		Cases      []suiteCase `json:"cases"`
	}
	files, cases := map[string][]byte{}, map[string][]suiteCase{}
	for _, rule := range must(policy.Builtin().Rules())(t) {
		if !gatekeeper.Runs(rule) {
			continue
		}
		shown := shownByCLI(t, rule)
		if len(shown) == 0 && rule.Severity != model.Note {
			t.Errorf("%s: its example gives no finding that Gatekeeper would show", rule.Name)
		}
		cases[rule.Group] = slices.Concat(cases[rule.Group],
			casesFor(t, files, rule.Name+"-broken", rule.Broken, rule.Name, func(obj unstructured.Unstructured) bool {
				return slices.Contains(shown, obj.GetKind()+"/"+obj.GetName())
			}),
			casesFor(t, files, rule.Name+"-fixed", rule.Fixed, rule.Name, func(unstructured.Unstructured) bool { return false }))
	}
	dir := writeFiles(t, t.TempDir(), generate(t, nil, gatekeeper.Options{}))
	for group, all := range cases {
		tests := must(json.Marshal([]suiteTest{{group, "template-" + group + ".yaml", "constraint-" + group + ".yaml", all}}))(t)
		files["suite-"+group+".yaml"] = fmt.Appendf(nil, "apiVersion: test.gatekeeper.sh/v1alpha1\nkind: Suite\ntests: %s\n", tests)
	}
	out, err := exec.CommandContext(t.Context(), "gator", "verify", "--verbose", writeFiles(t, dir, files)).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, all := range cases {
		for _, c := range all {
			if !bytes.Contains(out, []byte("--- PASS: "+c.Name+"\t")) {
				t.Errorf("gator did not run %s", c.Name)
			}
		}
	}
}

func shownByCLI(t *testing.T, rule model.Rule) []string {
	t.Helper()
	var shown []string
	for _, found := range check(t, rule.Broken) {
		if found.Rule == rule.Name && found.Severity != model.Note {
			shown = append(shown, found.Object.Kind+"/"+found.Object.Name)
		}
	}
	return shown
}

func TestSyncSetCoversTheTemplates(t *testing.T) {
	t.Parallel()
	dir := writeFiles(t, t.TempDir(), generate(t, nil, gatekeeper.Options{}))
	syncTest := func() ([]byte, error) {
		return exec.CommandContext(t.Context(), "gator", "sync", "test", "--force-omit-gvk-manifest", "--filename", dir).CombinedOutput()
	}
	if out, err := syncTest(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if err := os.Remove(filepath.Join(dir, "syncset.yaml")); err != nil {
		t.Fatal(err)
	}
	if out, err := syncTest(); err == nil || !bytes.Contains(out, []byte("RoleBinding")) {
		t.Errorf("without the SyncSet, gator should miss the bindings: %s", out)
	}
}

func TestOwnRulesRun(t *testing.T) {
	t.Parallel()
	found := gatorTestText(t, generate(t, ownPolicy, gatekeeper.Options{Deny: []string{"no-escalate"}}),
		role("app", `{apiGroups: [rbac.authorization.k8s.io], resources: [roles], verbs: [escalate]}`))
	want := "[no-escalate] app may escalate. Fix: remove it. Cause: data.x,  # not a comment: `a` {\"b\" }."
	if len(found) != 1 || found[0].Msg != want || found[0].EnforcementAction != "deny" {
		t.Errorf("got %+v", found)
	}
}

func TestUnsyncedIsSaidOnceAndNeverRefuses(t *testing.T) {
	t.Parallel()
	var got []string
	for _, v := range gatorTestText(t, generate(t, nil, gatekeeper.Options{Deny: []string{"leader-election"}}), elector("cart")) {
		got = append(got, v.EnforcementAction+" "+v.Metadata.Details.Rule)
	}
	if diff := cmp.Diff([]string{"warn not-synced"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestReports(t *testing.T) {
	t.Parallel()
	bundle := writeFiles(t, t.TempDir(), generate(t, nil, gatekeeper.Options{}))
	for _, file := range must(filepath.Glob(filepath.Join(corpus.Dir(t, "reports"), "*", "expect.json")))(t) {
		dir := filepath.Dir(file)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			var expected struct{ Denied []model.Request }
			if err := json.Unmarshal(must(os.ReadFile(file))(t), &expected); err != nil {
				t.Fatal(err)
			}
			broken, fixed := gatorTest(t, bundle, filepath.Join(dir, "broken")), gatorTest(t, bundle, filepath.Join(dir, "fixed"))
			for _, want := range expected.Denied {
				predicts := func(v violation) bool {
					return slices.ContainsFunc(v.Metadata.Details.Denied, func(got model.Request) bool {
						return got.Verb == want.Verb && got.Group == want.Group && got.Resource == want.Resource && got.Namespace == want.Namespace
					})
				}
				if !slices.ContainsFunc(broken, predicts) || slices.ContainsFunc(fixed, predicts) {
					t.Errorf("%+v should be denied in broken alone", want)
				}
			}
			for _, v := range broken {
				if kept := v.Msg[:min(len(v.Msg), 253)]; !strings.Contains(kept[:len(kept)-20], " Fix: ") {
					t.Errorf("audit would cut the fix off: %s", v.Msg)
				}
			}
		})
	}
}

// The shipped constraints cannot refuse anything. This asks more: no rule may give a working install an error.
func TestWorkingInstallsAreNotBlocked(t *testing.T) {
	t.Parallel()
	bundle := writeFiles(t, t.TempDir(), generate(t, nil, gatekeeper.Options{}))
	for _, file := range must(filepath.Glob(filepath.Join(corpus.Dir(t, "installs"), "*.yaml")))(t) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			broken := slices.Contains([]string{"kube-state-metrics--namespaced.yaml", "external-dns--namespaced.yaml"}, filepath.Base(file))
			for _, v := range gatorTest(t, bundle, file) {
				if v.EnforcementAction != "warn" || (v.Metadata.Details.Severity == model.Error && !broken) {
					t.Errorf("%s: %s", v.EnforcementAction, v.Msg)
				}
			}
		})
	}
}

func check(t *testing.T, manifests string) []model.Finding {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cli.Run(t.Context(), []string{"check", "-o", "json", "-"}, strings.NewReader(manifests), &stdout, &stderr)
	var result struct{ Findings []model.Finding }
	if err := json.Unmarshal(stdout.Bytes(), &result); err != nil {
		t.Fatalf("%v: %s", err, &stderr)
	}
	return result.Findings
}

func TestMissingDataIsSaidOnEachReview(t *testing.T) {
	t.Parallel()
	shipped := generate(t, nil, gatekeeper.Options{})
	template, _, _ := bytes.Cut(shipped["template-needs.yaml"], []byte("\n---\n"))
	files := map[string][]byte{"template.yaml": template, "constraint.yaml": shipped["constraint-needs.yaml"]}
	var got []string
	for _, v := range gatorTestText(t, files, account("cart"), elector("cart"), elector("till")) {
		got = append(got, v.Metadata.Details.Rule)
	}
	if diff := cmp.Diff([]string{"data-missing", "data-missing"}, got); diff != "" {
		t.Error(diff)
	}
}
