//go:build e2e

package cluster

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

const manyRoles = 2*pageSize + 1

type server struct {
	*testcluster.Cluster
	t        *testing.T
	auditLog string
}

func startServer(t *testing.T) server {
	dir := t.TempDir()
	policy, log := filepath.Join(dir, "policy.yaml"), filepath.Join(dir, "audit.log")
	if err := os.WriteFile(policy, []byte("apiVersion: audit.k8s.io/v1\nkind: Policy\nrules: [{level: Metadata}]"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := server{testcluster.New(t, "--audit-policy-file="+policy, "--audit-log-path="+log, "--audit-log-mode=blocking"), t, log}
	s.kubectl("", "create", "-f", "testdata/objects.yaml")
	s.kubectl("", "wait", "--for=condition=Established", "crd", "--all")
	var more strings.Builder
	for i := range manyRoles {
		fmt.Fprintf(&more, "---\n{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: many-%d}}\n", i)
	}
	more.WriteString("---\n{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pi}}\n")
	s.create(more.String())
	const (
		podSpec = "{containers: [{name: a, image: a}]}"
		owned   = "{name: owned, ownerReferences: [{apiVersion: apps/v1, kind: %s, name: x, uid: %s}]}"
	)
	uid := s.kubectl("", "get", "deployment", "web", "-o", "jsonpath={.metadata.uid}")
	uid = s.create(fmt.Sprintf("{apiVersion: apps/v1, kind: ReplicaSet, metadata: "+owned+
		", spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: "+podSpec+"}}}", "Deployment", uid))
	s.create(fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: "+owned+", spec: "+podSpec+"}", "ReplicaSet", uid))
	// Its Service does not exist, so the server answers 503 for it without calling anyone.
	s.create("{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.down.example.com}, spec: " +
		"{group: down.example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: {namespace: default, name: absent}}}")
	s.kubectl("", "wait", "--for=condition=Available=false", "apiservice/v1.down.example.com")
	return s
}

func (s server) kubectl(stdin string, args ...string) string {
	s.t.Helper()
	out, err := s.Kubectl(stdin, args...)
	if err != nil {
		s.t.Fatal(err)
	}
	return out
}

// create returns the new object's UID.
func (s server) create(objects string) string {
	s.t.Helper()
	return s.kubectl("---\n"+objects, "create", "--validate=false", "-f", "-", "-o", "jsonpath={.metadata.uid}")
}

func (s server) as(token string) Options {
	file := filepath.Join(s.t.TempDir(), "kubeconfig")
	if err := s.WriteKubeconfig(file, token, ""); err != nil {
		s.t.Fatal(err)
	}
	return Options{Kubeconfig: file}
}

func mustRead(t *testing.T, opts Options, withWorkloads bool) Snapshot {
	t.Helper()
	snapshot, err := Read(t.Context(), opts, withWorkloads)
	if err != nil {
		t.Fatal(err)
	}
	return snapshot
}

// inDefault lists the objects of the default namespace, and counts the many roles apart.
func inDefault(snapshot Snapshot) (names []string, roles int) {
	for _, object := range snapshot.Objects {
		if strings.HasPrefix(object.Name, "many-") {
			roles++
		} else if object.Namespace == "default" {
			names = append(names, object.Kind+" "+object.Name)
		}
	}
	return names, roles
}

func TestRealServer(t *testing.T) {
	s := startServer(t)
	admin := Options{Kubeconfig: s.Kubeconfig, Context: "test"}
	accounts := []string{"ServiceAccount default", "ServiceAccount limited"}

	t.Run("context", func(t *testing.T) {
		snapshot := mustRead(t, admin, false)
		if names, roles := inDefault(snapshot); !slices.Equal(names, accounts) || roles != manyRoles {
			t.Errorf("got %v and %d roles", names, roles)
		}
		if at := snapshot.Objects[0].Locate(nil); at != (manifest.Location{File: "cluster:test"}) {
			t.Errorf("located at %+v", at)
		}
		if len(snapshot.Forbidden) > 0 || !slices.Equal(snapshot.Unavailable, []string{"down.example.com/v1"}) {
			t.Errorf("forbidden: %v, unavailable: %v", snapshot.Forbidden, snapshot.Unavailable)
		}
		logs := model.Resource{Resource: "pods/log", Kind: "Pod", Namespaced: true, Verbs: []string{"get"}}
		if !slices.ContainsFunc(snapshot.Resources, func(r model.Resource) bool { return cmp.Equal(r, logs) }) {
			t.Error("discovery lacks pods/log")
		}
	})
	t.Run("workloads", func(t *testing.T) {
		names, _ := inDefault(mustRead(t, admin, true))
		want := slices.Concat(accounts, []string{
			"Service kubernetes", "Deployment web", "Pod lone", "SparkApplication pi", "ConfigMap environment", "ConfigMap mounted",
		})
		if diff := cmp.Diff(want, names); diff != "" {
			t.Error(diff)
		}
	})
	t.Run("forbidden", func(t *testing.T) {
		snapshot := mustRead(t, s.as(strings.TrimSpace(s.kubectl("", "create", "token", "limited"))), true)
		want := []string{
			"apiservices.apiregistration.k8s.io", "clusterroles.rbac.authorization.k8s.io", "configmaps",
			"customresourcedefinitions.apiextensions.k8s.io", "daemonsets.apps", "replicationcontrollers",
			"sparkapplications.sparkoperator.k8s.io", "statefulsets.apps",
		}
		if diff := cmp.Diff(want, snapshot.Forbidden); diff != "" {
			t.Error(diff)
		}
		if _, roles := inDefault(snapshot); roles != manyRoles {
			t.Errorf("got %d roles", roles)
		}
	})
	t.Run("unauthorized", func(t *testing.T) {
		if _, err := Read(t.Context(), s.as("wrong"), false); err == nil || !strings.Contains(err.Error(), "Unauthorized") {
			t.Errorf("got %v", err)
		}
	})
	t.Run("audit log", func(t *testing.T) {
		mustRead(t, admin, true)
		log, err := os.ReadFile(s.auditLog)
		if err != nil {
			t.Fatal(err)
		}
		paged := false
		for event := range strings.Lines(string(log)) {
			if !strings.Contains(event, `"userAgent":"rbaclint"`) {
				continue
			}
			paged = paged || strings.Contains(event, "continue=")
			lists, gets := strings.Contains(event, `"verb":"list"`), strings.Contains(event, `"verb":"get"`)
			if !lists && !gets || strings.Contains(event, "secrets") || lists && strings.Contains(event, `"resource":"configmaps"`) {
				t.Errorf("asked for %s", event)
			}
		}
		if !paged {
			t.Error("the log shows no second page")
		}
	})
}
