package lint_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
	"github.com/rbaclint/rbaclint/internal/report"
)

const kilnProject = `
-- go.mod --
module example.com/kiln/v2
-- cmd/manager/main.go --
package main

	Owns(&corev1.ConfigMap{}).
	r.Create(ctx, job)
-- chart/Chart.yaml --
{apiVersion: v2, name: kiln, version: 1.0.0}
-- chart/values.yaml --
{jobs: false, escalate: false}
-- chart/templates/role.yaml --
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: kiln}
rules:
  - {apiGroups: [pottery.example.com], resources: [ovens], verbs: [list, watch]}
  {{- if .Values.escalate }}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, clusterroles], verbs: [escalate, bind]}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: kiln}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: kiln}
subjects: [{kind: ServiceAccount, name: kiln, namespace: ops}]
-- chart/templates/workload.yaml --
{apiVersion: v1, kind: ServiceAccount, metadata: {name: kiln, namespace: ops}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiln, namespace: ops}
spec:
  template:
    spec:
      serviceAccountName: kiln
      containers:
        - {name: guard, image: acme/guard, args: [--jobs]}
        - {name: main, image: acme/pottery, command: [/manager], args: ["--jobs={{ .Values.jobs }}"]}
-- mail/kustomization.yaml --
resources: [mail.yaml]
-- mail/mail.yaml --
{apiVersion: apps/v1, kind: Deployment, metadata: {name: mail}, spec: {template: {spec: {containers: [{name: mail, image: mail}]}}}}
`

// sourceRun is a project in the working directory, and what its source is to be read as.
type sourceRun struct {
	result   gosource.Result
	options  lint.Options
	analyses int
}

func newSourceRun(t *testing.T, entries ...profile.Entry) *sourceRun {
	t.Helper()
	dir := t.TempDir()
	t.Chdir(dir)
	files, err := txtar.FS(txtar.Parse([]byte(kilnProject)))
	if err == nil {
		err = os.CopyFS(".", files)
	}
	if err != nil {
		t.Fatal(err)
	}
	main := filepath.Join(dir, "cmd", "manager", "main.go")
	entries = append(entries, profile.Entry{Verbs: []string{"list", "watch"}, Resources: []string{"ovens.pottery.example.com"}, Why: "its cache of Ovens", From: ":1"})
	for i := range entries {
		entries[i].From, entries[i].ReachedFrom = main+entries[i].From, []string{"main", "setup"}
		if entries[i].Scope == "" {
			entries[i].Scope = "$cluster"
		}
	}
	run := &sourceRun{result: gosource.Result{
		Profile: profile.Profile{Title: "manager", Needs: entries, Settings: map[string]profile.Setting{"jobs": {Flags: []string{"jobs"}, Switch: true}}},
		Program: "manager", ModuleDir: dir, Files: []string{main}, Calls: 4, Understood: 3,
	}}
	run.options.Paths, run.options.Source, run.options.Warnings = []string{"chart"}, []string{"cmd/manager"}, &strings.Builder{}
	return run
}

func (run *sourceRun) open(t *testing.T) *lint.Workspace {
	t.Helper()
	run.options.Analyses = &lint.Analyses{Analyze: func(_ context.Context, options gosource.Options) (gosource.Result, error) {
		if !slices.ContainsFunc(options.Resources, func(r model.Resource) bool { return r.Kind == "ClusterIssuer" && !r.Namespaced }) {
			t.Error("the analysis was not given the catalog's kinds")
		}
		run.analyses++
		return run.result, nil
	}}
	options, err := run.options.WithConfig()
	if err != nil {
		t.Fatal(err)
	}
	w, err := lint.Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func (run *sourceRun) check(t *testing.T) model.Result {
	t.Helper()
	checked, err := run.open(t).Check(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return checked.Result
}

// expect compares each finding's severity, rule, place and denied requests. It skips notes on the fixture's unknown CRD.
func (run *sourceRun) expect(t *testing.T, want ...string) []model.Finding {
	t.Helper()
	var got []string
	var kept []model.Finding
	for _, f := range run.check(t).Findings {
		if f.Rule != "unchecked-resource" {
			line := strings.Join(append([]string{string(f.Severity), f.Rule, f.Location.String()}, report.Denied(f.Denied)...), " ")
			got, kept = append(got, line), append(kept, f)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
	return kept
}

var (
	configMapCache = profile.Entry{Verbs: []string{"list", "watch"}, Resources: []string{"configmaps"}, Why: "its cache of ConfigMaps", From: ":3"}
	jobCreation    = profile.Entry{Verbs: []string{"create"}, Resources: []string{"jobs.batch"}, Scope: "$anywhere", Why: "creating Jobs", From: ":4"}
)

func TestSourceFindingsAreAtTheirCalls(t *testing.T) {
	conditional := jobCreation
	conditional.Condition = "oven.Spec.Glaze"
	var text strings.Builder
	if err := report.Text(&text, newSourceRun(t, configMapCache, conditional).check(t), report.TextOptions{}); err != nil {
		t.Fatal(err)
	}
	const want = `error[missing-permission] Deployment ops/kiln cannot start its cache of ConfigMaps
  ┌ cmd/manager/main.go:3
  │   Owns(&corev1.ConfigMap{}).
  will be denied: list, watch on configmaps at the cluster scope
  reached from: main → setup
  cause: no rule bound to ServiceAccount ops/kiln covers configmaps
  fix:   add list, watch on configmaps to ClusterRole kiln (chart/templates/role.yaml:4)

warning[missing-permission] Deployment ops/kiln may lack permission for creating Jobs (manager)
  ┌ cmd/manager/main.go:4
  │   r.Create(ctx, job)
  would be denied: create on jobs.batch at the cluster scope
  condition: oven.Spec.Glaze
  reached from: main → setup
  cause: no rule bound to ServiceAccount ops/kiln covers jobs.batch
  fix:   add create on jobs.batch to ClusterRole kiln (chart/templates/role.yaml:4)
`
	findings, summary, _ := strings.Cut(text.String(), "\n1 error")
	if diff := cmp.Diff(want, findings); diff != "" || !strings.Contains(summary, "3 of 4 API calls understood") {
		t.Errorf("%s%s", diff, summary)
	}
}

func TestOneAnalysisServesEverySetOfValues(t *testing.T) {
	gated := jobCreation
	gated.When = map[string]profile.Match{"jobs": {On: true}}
	run := newSourceRun(t, gated)
	// The other container has the flag, and does not run the program.
	run.expect(t)
	if err := os.WriteFile(".rbaclint.yaml", []byte("{version: 1, values: [{name: jobs, set: [jobs=true]}]}"), 0o600); err != nil {
		t.Fatal(err)
	}
	run.analyses = 0
	found := run.expect(t, `error missing-permission cmd/manager/main.go:4 create on jobs.batch at the cluster scope`)
	if run.analyses != 1 || len(found[0].Values) != 1 {
		t.Errorf("%d analyses, and the finding is under %q", run.analyses, found[0].Values)
	}
}

func TestSettingsThatOnlyRunTimeFills(t *testing.T) {
	gated, scoped := jobCreation, configMapCache
	gated.When, scoped.Scope = map[string]profile.Match{"jobs": {On: true}}, "$jobs"
	run := newSourceRun(t, gated, scoped)
	run.options.SetString = []string{"jobs=$(JOBS)"}
	found := run.expect(t,
		"warning missing-permission cmd/manager/main.go:3 list, watch on configmaps at the cluster scope",
		"warning missing-permission cmd/manager/main.go:4 create on jobs.batch at the cluster scope",
		"note unchecked-needs chart/templates/workload.yaml:12",
	)
	if !strings.Contains(found[1].Condition, `"jobs"`) {
		t.Errorf("the condition is %q, want one that names the setting", found[1].Condition)
	}
}

func TestSourceIsNotForAStranger(t *testing.T) {
	run := newSourceRun(t, configMapCache)
	run.options.Paths = []string{"."}
	run.expect(t, "error missing-permission cmd/manager/main.go:3 list, watch on configmaps at the cluster scope")
	run.options.Source = []string{"web=cmd/manager"}
	if _, err := run.open(t).Check(t.Context()); err == nil || !strings.Contains(err.Error(), "deployment/ops/kiln") {
		t.Errorf("got %v, want an error that lists the workloads", err)
	}
}

func TestWhatWasNotReadIsANote(t *testing.T) {
	run := newSourceRun(t,
		profile.Entry{Verbs: []string{"list"}, Resources: []string{"routes.route.openshift.io"}, Probe: true, Why: "Routes", From: ":1"},
		profile.Entry{Verbs: []string{"list"}, Resources: []string{"glazes.pottery.example.com"}, Probe: true, Why: "Glazes", From: ":1"},
	)
	main := run.result.Files[0]
	run.result.Broken = []gosource.BrokenPackage{{Package: "example.com/kiln/v2/old", From: main + ":2", Why: "undefined: x"}}
	run.result.Unresolved = []gosource.Call{{From: main + ":3", What: "create", Why: "its kind is read from a file"}}
	run.result.Elsewhere = []gosource.Call{{From: main + ":4", What: "get on secrets", Why: "it uses another kubeconfig"}}
	run.expect(t,
		"error missing-permission cmd/manager/main.go:1 list on glazes.pottery.example.com at the cluster scope",
		"note missing-permission cmd/manager/main.go:1 list on routes.route.openshift.io at the cluster scope",
		"note unchecked-needs cmd/manager/main.go:2", "note unchecked-needs cmd/manager/main.go:3", "note unchecked-needs cmd/manager/main.go:4",
	)
}

func TestRolesThatAProgramGrants(t *testing.T) {
	run := newSourceRun(t,
		profile.Entry{Verbs: []string{"*"}, Resources: []string{"ovens.pottery.example.com"}, Scope: "$own", Escalation: "roles", Why: "a Role", From: ":3"},
		profile.Entry{
			Verbs: []string{"bind"}, Resources: []string{"clusterroles.rbac.authorization.k8s.io"}, Name: "system:auth-delegator",
			Escalation: "bind", Why: "a binding", From: ":4",
		},
	)
	run.expect(t,
		`error missing-permission cmd/manager/main.go:3 get, create, update, patch, delete, deletecollection, * on ovens.pottery.example.com in "ops"`,
		"error missing-permission cmd/manager/main.go:4 create on tokenreviews.authentication.k8s.io, subjectaccessreviews.authorization.k8s.io at the cluster scope",
	)
	run.options.Set = []string{"escalate=true"}
	run.expect(t)
}

func TestRequestsThatNoMarkerCovers(t *testing.T) {
	run := newSourceRun(t, jobCreation, configMapCache)
	const marked = "package main\n// +kubebuilder:rbac:groups=batch,resources=jobs,verbs=create\n// +kubebuilder:rbac:groups=core,resources=configmaps,verbs=list\n"
	if err := os.WriteFile(run.result.Files[0], []byte(marked), 0o600); err != nil {
		t.Fatal(err)
	}
	found := run.expect(t,
		"error missing-permission cmd/manager/main.go:3 list, watch on configmaps at the cluster scope",
		`error missing-permission cmd/manager/main.go:4 create on jobs.batch at the cluster scope`,
		"warning missing-marker cmd/manager/main.go:1",
	)
	for i, want := range []string{`groups="",resources=configmaps,verbs=watch`, "", "groups=pottery.example.com,resources=ovens,verbs=list;watch"} {
		if _, got, _ := strings.Cut(found[i].Remedy, "add // +kubebuilder:rbac:"); got != want {
			t.Errorf("the remedy is %q, want the marker %q", found[i].Remedy, want)
		}
	}
}
