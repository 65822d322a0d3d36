package acceptance

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
	for _, given := range []bool{true, false} {
		warnings, working := 0, 0
		for _, install := range corpusInstalls(t) {
			args := []string{install.file}
			if given {
				args = append(args, "-n", install.namespace)
			}
			result := clitest.Check(t, "", args...)
			errors := clitest.AtLeast(result.Findings, model.Error)
			if !install.broken() {
				if warnings, working = warnings+result.Summary.Warnings, working+1; len(errors) > 0 {
					t.Errorf("%q works, but has %+v", args, errors)
				}
			} else if !slices.ContainsFunc(errors, func(f model.Finding) bool {
				return slices.ContainsFunc(f.Denied, func(r model.Request) bool { return r.Verb == "list" && r.Resource == "nodes" })
			}) {
				t.Errorf("%q: no error includes list nodes", args)
			}
		}
		if t.Logf("-n given: %t; %d warnings on %d working installs", given, warnings, working); warnings > working {
			t.Error("more than one warning an install")
		}
	}
}
