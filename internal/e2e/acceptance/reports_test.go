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

type report struct {
	dir, side, expect, log string
	severity               model.Severity
	// cause has words that the explanation of the log must hold.
	cause []string
}

var reports = []report{
	{"dask-watch-scope", "broken", "expect.json", "errors.log", model.Error, []string{"applies only in namespace", "--namespace=tst in place of --all-namespaces"}},
	{"mpi-leases", "broken", "expect.json", "errors.log", model.Error, []string{"covers leases.coordination.k8s.io", "create, get, update"}},
	{"mpi-leases", "partial", "expect-partial.json", "errors-partial.log", model.Error, []string{"but not create"}},
	{"spark-deletecollection", "broken", "expect.json", "errors.log", model.Error, []string{"`delete` does not cover `deletecollection`"}},
	{"spark-kueue-role", "broken", "expect.json", "errors.log", model.Warning, []string{"covers priorityclasses.scheduling.k8s.io"}},
	{"wpa-namespace", "broken", "expect.json", "errors.log", model.Error, []string{"applies only in namespace", "ClusterRole that does not exist"}},
}

func TestReports(t *testing.T) {
	root := corpus.Dir(t, "reports")
	for _, r := range reports {
		t.Run(r.dir+"/"+r.side, func(t *testing.T) {
			t.Parallel()
			dir := filepath.Join(root, r.dir)
			want := clitest.ReadJSON[clitest.Report](t, filepath.Join(dir, r.expect))
			for _, flags := range [][]string{nil, {"-n", want.Namespace}} {
				found := clitest.AtLeast(clitest.Check(t, "", append(flags, filepath.Join(dir, r.side))...).Findings, r.severity)
				for _, denied := range want.Denied {
					if !denies(found, denied) {
						t.Errorf("with %q, no %s denies %+v", flags, r.severity, denied.Full())
					}
				}
				if fixed := clitest.Check(t, "", append(flags, filepath.Join(dir, "fixed"))...); fixed.Summary.Errors > 0 {
					t.Errorf("with %q, the fixed side has %+v", flags, fixed.Findings)
				}
			}
			why := clitest.Run(t, "", "why", "--log", filepath.Join(dir, r.log), filepath.Join(dir, r.side))
			for _, words := range r.cause {
				if why.Code != 1 || !strings.Contains(why.Stdout, words) {
					t.Errorf("why exits %d, and lacks %q:\n%s", why.Code, words, why.Stdout)
				}
			}
		})
	}
}

func TestReportsDrawTheirWarnings(t *testing.T) {
	root := corpus.Dir(t, "reports")
	for _, c := range []struct {
		args  []string
		words []string
	}{
		{[]string{"dask-watch-scope/broken"}, []string{`warning[malformed-group]`}},
		{[]string{"spark-kueue-role/broken"}, []string{"cluster-scoped resourceflavors.kueue.x-k8s.io, workloadpriorityclasses.kueue.x-k8s.io"}},
		{
			[]string{"dask-watch-scope/chart", "-n", "tst", "--set", "rbac.cluster=false", "--set", "kopOfArgs={--namespace=tst}"},
			[]string{"error[watch-scope]", "did you mean kopfArgs", "templates/deployment.yaml:"},
		},
		{[]string{"dask-watch-scope/chart", "--explore"}, []string{"error[watch-scope] with rbac.cluster=false: ", "1 error,"}},
	} {
		out := clitest.Run(t, "", append([]string{"check", filepath.Join(root, c.args[0])}, c.args[1:]...)...).Stdout
		for _, words := range c.words {
			if !strings.Contains(out, words) {
				t.Errorf("check %q lacks %q:\n%s", c.args, words, out)
			}
		}
	}
}

func TestKueueMarkers(t *testing.T) {
	dir := filepath.Join(corpus.Dir(t, "reports"), "spark-kueue-role")
	for _, c := range []struct {
		markers, side string
		lacks         []string
	}{
		{"markers-v0.19.go.txt", "broken", []string{"priorityclasses.scheduling.k8s.io"}},
		{"markers-v0.19.go.txt", "fixed", nil},
		{"markers.go.txt", "fixed", []string{"events.events.k8s.io"}},
	} {
		source, err := os.ReadFile(filepath.Join(dir, c.markers))
		markers := t.TempDir()
		if err != nil || os.WriteFile(filepath.Join(markers, "markers.go"), source, 0o600) != nil {
			t.Fatal(err)
		}
		var lacks []string
		for _, f := range clitest.AtLeast(clitest.Check(t, "", filepath.Join(dir, c.side), "--needs-from", markers).Findings, model.Error) {
			for _, request := range f.Denied {
				lacks = append(lacks, request.Target())
			}
			if filepath.Base(f.Location.File) != "markers.go" || !strings.Contains(f.Message, f.Location.String()) {
				t.Errorf("the marker is not cited: %+v", f)
			}
		}
		if lacks = slices.Compact(lacks); !slices.Equal(lacks, c.lacks) {
			t.Errorf("%s with %s lacks %q, want %q", c.side, c.markers, lacks, c.lacks)
		}
	}
}
