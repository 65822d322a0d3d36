//go:build e2e

package acceptance

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

const tenant = `
{apiVersion: v1, kind: ServiceAccount, metadata: {name: deployer}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: deployer}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: admin}
subjects: [{kind: ServiceAccount, name: deployer}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, annotations: {rbaclint/needs: "list configmaps,secrets cluster-wide"}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {serviceAccountName: deployer, containers: [{name: web, image: "example.com/web:1"}]}
`

func TestChangesToASharedCluster(t *testing.T) {
	s := newServer(t)
	run := func(stdin string, args ...string) clitest.Output {
		return clitest.Run(t, stdin, append(args, "--cluster", "--kubeconfig", s.Kubeconfig)...)
	}
	expect := func(text, part string, want bool) {
		t.Helper()
		if strings.Contains(text, part) != want {
			t.Errorf("want %q to be there: %t, in\n%s", part, want, text)
		}
	}
	s.ensureNamespace("team-a")
	s.kubectl(tenant, "apply", "-n", "team-a", "-f", "-")

	// A tenant's annotation grants nothing by itself, and no secret without both flags.
	untrusted := run("", "fix")
	expect(untrusted.Stdout, "kind: ClusterRole", false)
	expect(untrusted.Stderr, "--trust-annotations", true)
	trusted := run("", "fix", "--trust-annotations")
	expect(trusted.Stdout, "resources: [configmaps]", true)
	expect(trusted.Stderr, "ESCALATION RISK", true)
	expect(run("", "fix", "--trust-annotations", "--allow-risky").Stdout, "resources: [configmaps, secrets]", true)
	expect(run("", "fix", "--trust-annotations", "-n", "default", "--allow-unchecked").Stdout, "team-a", false)

	// Nor does it come along with a logged denial of the same cause.
	const user = `User "system:serviceaccount:team-a:deployer"`
	logged := run(`pods is forbidden: `+user+` cannot list resource "pods" in API group "" at the cluster scope`, "fix", "--log", "-")
	expect(logged.Stdout, "resources: [pods]", true)

	why := run(`resourcequotas "app" is forbidden: `+user+` cannot patch resource "resourcequotas" in API group "" in the namespace "team-a"`, "why", "--log", "-")
	expect(why.Stdout, `through a Role and a RoleBinding in "team-a"`, true)

	change := filepath.Join(corpus.Root(), "testdata", "fix", "pr-breaks-live-workload")
	s.kubectl("", "apply", "-f", filepath.Join(change, "live"))
	expect(run("", "check", filepath.Join(change, "pr")).Stdout, "error[breaks-existing-workload]", true)
	expect(run("", "check", filepath.Join(change, "live")).Stdout, "breaks-existing-workload", false)
}
