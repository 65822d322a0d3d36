package kube

import (
	"slices"
	"strings"
	"testing"
)

const twoCRDs = `{{- if .Values.crds }}
kind: CustomResourceDefinition
spec:
  group: "pottery.example.com"
  names:
    kind: Cactus # a comment
    plural: cacti
  scope: Cluster
  versions:
    - schema:
        kind: Other
---
kind: ConfigMap
data:
  group: not.a.crd
---
spec:
  names:
    plural: ovens
    kind: Oven
  group: pottery.example.com
kind: CustomResourceDefinition
`

func TestCRDsIn(t *testing.T) {
	want := []Resource{
		{Group: "pottery.example.com", Plural: "cacti", Kind: "Cactus", ClusterScoped: true},
		{Group: "pottery.example.com", Plural: "ovens", Kind: "Oven"},
	}
	for _, text := range []string{twoCRDs, strings.ReplaceAll(twoCRDs, "\n", "\r\n"), "\ufeff" + strings.SplitN(twoCRDs, "\n", 2)[1]} {
		if got := crdsIn([]byte(text)); !slices.Equal(got, want) {
			t.Errorf("got %+v", got)
		}
	}
}

func FuzzCRDsIn(f *testing.F) {
	f.Add([]byte(twoCRDs))
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, resource := range crdsIn(text) {
			if resource.Plural == "" || strings.ContainsAny(resource.String(), " \n/*$") {
				t.Errorf("got %q", resource)
			}
		}
	})
}

func TestLibrariesAreWellFormed(t *testing.T) {
	for _, row := range libraries() {
		if !strings.Contains(row.Package, "/") || (len(row.Calls) > 0) != (row.Opaque || len(row.Needs) > 0) {
			t.Errorf("%s: it needs a path, and calls together with needs or opaque", row.Package)
		}
		for _, need := range row.Needs {
			if len(need.Verbs) == 0 || len(need.Resources) == 0 || need.Scope == "" || need.Why == "" {
				t.Errorf("%s: a need lacks verbs, resources, scope or why", row.Package)
			}
		}
	}
}
