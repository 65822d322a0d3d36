package acceptance

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

type corpusInstall struct{ name, file, namespace string }

func (i corpusInstall) broken() bool {
	return i.name == "kube-state-metrics--namespaced" || i.name == "external-dns--namespaced"
}

func corpusInstalls(t *testing.T) (installs []corpusInstall) {
	t.Helper()
	dir := corpus.Dir(t, "installs")
	table, err := os.ReadFile(filepath.Join(dir, "SOURCES.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")
	column := slices.Index(strings.Split(rows[0], "\t"), "namespace")
	for _, row := range rows[1:] {
		fields := strings.Split(row, "\t")
		installs = append(installs, corpusInstall{fields[0], filepath.Join(dir, fields[0]+".yaml"), fields[column]})
	}
	return installs
}

func TestRealInstalls(t *testing.T) {
	reviewed, err := os.ReadFile(filepath.Join("testdata", "true-warnings.txt"))
	if err != nil {
		t.Fatal(err)
	}
	want := slices.DeleteFunc(strings.Split(string(reviewed), "\n"), func(line string) bool { return line == "" || line[0] == '#' })
	slices.Sort(want)
	for _, given := range []bool{true, false} {
		var warnings []string
		for _, install := range corpusInstalls(t) {
			args := []string{install.file}
			if given {
				args = append(args, "-n", install.namespace)
			}
			findings := clitest.Check(t, "", args...).Findings
			if install.broken() {
				if !slices.ContainsFunc(clitest.AtLeast(findings, model.Error), deniesListingNodes) {
					t.Errorf("%q: no error includes list nodes", args)
				}
				continue
			}
			for _, f := range clitest.AtLeast(findings, model.Warning) {
				warnings = append(warnings, fmt.Sprintf("%s %s[%s] %s %s", install.name, f.Severity, f.Rule, f.Object.Kind, f.Object.Name))
			}
		}
		slices.Sort(warnings)
		if diff := cmp.Diff(want, warnings); diff != "" {
			t.Errorf("-n given: %t; the working installs' findings differ from the list (-listed +found):\n%s", given, diff)
		}
	}
}

func deniesListingNodes(f model.Finding) bool {
	return slices.ContainsFunc(f.Denied, func(r model.Request) bool { return r.Verb == "list" && r.Resource == "nodes" })
}
