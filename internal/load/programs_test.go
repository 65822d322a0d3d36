//go:build e2e

package load

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

func sortedValues(objects []*manifest.Object) []string {
	texts := make([]string, len(objects))
	for i, object := range objects {
		texts[i] = object.Value.String()
	}
	slices.Sort(texts)
	return texts
}

func compareWithProgram(t *testing.T, got Install, program string, args ...string) {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	want, err := manifest.Parse(program, output)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(sortedValues(want.Objects), sortedValues(got.Objects)); diff != "" || len(want.Objects) == 0 {
		t.Errorf("%s gives %d objects:\n%s", cmd, len(want.Objects), diff)
	}
}

func TestChartsMatchHelmTemplate(t *testing.T) {
	const operator = "../../testdata/charts/operator"
	installs := loadAll(t, Options{Chart: helm.Options{
		Release: "ops", Namespace: "tools", APIVersions: []string{"monitoring.coreos.com/v1"}, CI: true, Explore: true,
		Values: helm.ValueSet{Set: []string{"watchArgs={-A,-v}"}, SetString: []string{"podAnnotations.port=80"}},
	}}, operator)
	if len(installs) < 3 {
		t.Fatalf("only %d variants", len(installs))
	}
	for _, got := range installs {
		args := []string{
			"template", "ops", operator, "--include-crds", "--namespace=tools", "--kube-version=" + helm.DefaultKubeVersion,
			"--api-versions=monitoring.coreos.com/v1", "--set-string=podAnnotations.port=80",
		}
		switch {
		case strings.HasPrefix(got.ValuesSet, "ci/"): // Helm puts flags over files, and this file sets watchArgs too.
			args = append(args, "--values="+operator+"/"+got.ValuesSet)
		case got.ValuesSet != "":
			args = append(args, "--set=watchArgs={-A,-v}", "--set="+got.ValuesSet)
		default:
			args = append(args, "--set=watchArgs={-A,-v}")
		}
		compareWithProgram(t, got, "helm", args...)
	}
}

func TestKustomizationsMatchKustomizeBuild(t *testing.T) {
	for _, dir := range []string{"base", "overlays/dev", "overlays/prod"} {
		dir = platform + "/deploy/" + dir
		installs := loadAll(t, Options{}, dir)
		compareWithProgram(t, installs[len(installs)-1], "kustomize", "build", dir)
	}
}
