//go:build e2e

package logs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

const realRoles = `
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: author}, rules: [
  {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles, roles], verbs: [create]},
  {apiGroups: [""], resources: [configmaps], verbs: [create, get, patch]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: author},
 roleRef: {kind: ClusterRole, name: author}, subjects: [{kind: User, name: bob}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: dangling, namespace: default},
 roleRef: {kind: Role, name: absent}, subjects: [{kind: User, name: cy}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: dangling},
 roleRef: {kind: ClusterRole, name: gone}, subjects: [{kind: User, name: cy}]}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: child}}
`

func TestRealMessages(t *testing.T) {
	dir := t.TempDir()
	policy, auditLog := filepath.Join(dir, "policy.yaml"), filepath.Join(dir, "audit.log")
	if err := os.WriteFile(policy, []byte("apiVersion: audit.k8s.io/v1\nkind: Policy\nrules: [{level: Request, users: [admin]}]\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	cluster := testcluster.New(t, "--audit-policy-file="+policy, "--audit-log-path="+auditLog,
		"--enable-admission-plugins=OwnerReferencesPermissionEnforcement")
	if _, err := cluster.Kubectl("# roles"+realRoles, "create", "-f", "-"); err != nil {
		t.Fatal(err)
	}
	const owner = `"ownerReferences": [{"apiVersion": "v1", "kind": "Pod", "name": "p", "uid": "1", "blockOwnerDeletion": true}]`
	var audited []string
	for _, test := range []struct {
		args, stdin string
		want        []string
	}{
		{"--as=system:serviceaccount:a:b get nodes", "", []string{"forbidden system:serviceaccount:a:b list nodes"}},
		{`--as=CORP\nora -n farm get deploy web`, "", []string{`forbidden CORP\nora get deployments.apps name=web ns=farm`}},
		{"--as=ann get --raw /api/v1/namespaces/farm/pods/a/log", "", []string{"forbidden ann get pods/log name=a ns=farm"}},
		{"--as=ann get --raw /api/v1/pods?watch=true", "", []string{"forbidden ann watch pods"}},
		{"--as=ann get --raw /metrics?a=b", "", []string{"forbidden ann get /metrics"}},
		{"--as=ann get namespace farm", "", []string{"forbidden ann get namespaces name=farm ns=farm"}},
		{"--as=cy get secrets", "", []string{"forbidden cy list secrets ns=default missing=ClusterRole gone,Role absent"}},
		{"--as=bob create -f -", `{"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {"name": "x"}, "rules": [
			{"apiGroups": ["apps"], "resources": ["deployments/scale"], "resourceNames": ["web"], "verbs": ["get", "patch"]},
			{"nonResourceURLs": ["/logs/*"], "verbs": ["get"]}]}`, []string{
			"escalation bob get deployments.apps/scale name=web groups=system:authenticated",
			"escalation bob patch deployments.apps/scale name=web groups=system:authenticated",
			"escalation bob get /logs/* groups=system:authenticated",
		}},
		{"--as=bob create -f -", `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "x", ` + owner + `}}`,
			[]string{"owner-reference  update */finalizers ns=?"}},
		{"--as=bob patch configmap child --patch-file=/dev/stdin", `{"metadata": {` + owner + `}}`,
			[]string{"owner-reference  delete configmaps name=child ns=?"}},
	} {
		out, _ := cluster.Kubectl(test.stdin, strings.Fields(test.args)...)
		if diff := cmp.Diff(test.want, describe(read(t, out))); diff != "" {
			t.Errorf("kubectl %s: %s%s", test.args, out, diff)
		}
		// At this verbosity kubectl also prints each response's body.
		verbose, _ := cluster.Kubectl(test.stdin, strings.Fields("-v=9 "+test.args)...)
		if got := read(t, verbose); !slices.Equal(requests(got), requests(read(t, out))) || got.Unread > 0 {
			t.Errorf("kubectl -v=9 %s: got %q from\n%s", test.args, describe(got), verbose)
		}
		for _, line := range test.want {
			line, _, _ = strings.Cut(line, " groups=")
			audited = append(audited, line)
		}
	}

	// The server writes an event after it has answered.
	var diff string
	for range 50 {
		got := read(t, logs(t, auditLog)[auditLog])
		for i := range got.Denials {
			if d := &got.Denials[i]; d.Count == 2 {
				d.Count, d.Line, d.Groups = 1, 1, nil
			}
		}
		if diff = cmp.Diff(audited, describe(got)); diff == "" {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	t.Errorf("the audit log should have each denial twice:\n%s", diff)
}
