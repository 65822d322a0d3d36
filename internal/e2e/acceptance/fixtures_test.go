package acceptance

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

func caseDirs(t *testing.T) []string {
	t.Helper()
	return casesIn(t, filepath.Join(corpus.Root(), "testdata", "cases"))
}

func casesIn(t *testing.T, dir string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(dir, "*", "case.json"))
	if err != nil || len(files) == 0 {
		t.Fatal("no cases", err)
	}
	for i, file := range files {
		files[i] = filepath.Dir(file)
	}
	return files
}

func TestCases(t *testing.T) {
	checkCases(t, caseDirs(t))
}

func TestReportedFaultsOfComponents(t *testing.T) {
	checkCases(t, casesIn(t, corpus.Dir(t, filepath.Join("faults", "library"))))
}

func checkCases(t *testing.T, dirs []string) {
	t.Helper()
	for _, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			want := clitest.ReadJSON[clitest.Case](t, filepath.Join(dir, "case.json"))
			fixed := clitest.Check(t, "", filepath.Join(dir, "fixed.yaml"))
			if left := clitest.AtLeast(fixed.Findings, model.Warning); len(left) > 0 {
				t.Errorf("fixed.yaml has %+v", left)
			}
			found := clitest.AtLeast(clitest.Check(t, "", filepath.Join(dir, "broken.yaml")).Findings, want.Severity)
			if !slices.ContainsFunc(found, func(f model.Finding) bool {
				return slices.ContainsFunc(want.Mention, func(word string) bool { return strings.Contains(f.Message+f.Cause+f.Remedy, word) })
			}) {
				t.Errorf("no %s mentions one of %q: %+v", want.Severity, want.Mention, found)
			}
			// A dead rule behind a ClusterRoleBinding was meant for every namespace.
			everywhere := want.Denied
			everywhere.Namespace = ""
			if want.Flips && !denies(found, want.Denied) && !denies(found, everywhere) {
				t.Errorf("no %s denies %+v: %+v", want.Severity, want.Denied.Full(), found)
			}
		})
	}
}

func denies(findings []model.Finding, want clitest.Expected) bool {
	return slices.ContainsFunc(findings, func(f model.Finding) bool { return slices.Contains(f.Denied, want.Full()) })
}

func TestEveryRuleIsDescribedTestedAndFiresOnItsExample(t *testing.T) {
	rules, err := policy.Builtin().Rules()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range rules {
		t.Run(rule.Name, func(t *testing.T) {
			t.Parallel()
			if rule.Title == "" || rule.Description == "" {
				t.Error("METADATA lacks a title or a description")
			}
			test := strings.ReplaceAll(rule.Name, "-", "_") + "_test.rego"
			if _, err := os.Stat(filepath.Join(corpus.Root(), "policies", "rbaclint", "rules", rule.Group, rule.Name, test)); err != nil {
				t.Error(err)
			}
			// The rules for the installer take an account and its rights beside the manifests, so they have no example.
			if rule.CLIOnly != "" || rule.Group == "install" {
				return
			}
			own := func(f model.Finding) bool { return f.Rule == rule.Name }
			broken := clitest.Check(t, rule.Broken, "-").Findings
			i := slices.IndexFunc(broken, own)
			if i < 0 {
				t.Fatalf("quiet on its example: %+v", broken)
			}
			if f := broken[i]; f.Message == "" || f.Cause == "" || f.Remedy == "" || f.Location.Line == 0 || strings.Contains(f.Remedy, "*") {
				t.Errorf("incomplete: %+v", f)
			}
			fixed := clitest.Check(t, rule.Fixed, "-").Findings
			if slices.ContainsFunc(fixed, own) || len(clitest.AtLeast(fixed, model.Warning)) > 0 {
				t.Errorf("the fixed example has %+v", fixed)
			}
		})
	}
}
