//go:build e2e

package installer

import (
	"slices"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
)

// testWithCluster takes the account's rights, and the objects that exist, from the server.
func testWithCluster(t *testing.T, server *server) {
	t.Helper()
	deployer := account("live", "deployer")
	server.grant(t, header("v1", "Namespace", "", "live")+header("v1", "ServiceAccount", "live", "deployer")+
		binding("live", "deployer", "ClusterRole", "admin", deployer)+binding("live", "staff", "ClusterRole", "view", deployer), "live")
	cluster := []string{"--cluster", "--kubeconfig", server.Kubeconfig}
	app := binding("live", "staff", "ClusterRole", "edit", deployer) + header("v1", "ConfigMap", "live", "app") +
		role("live", "nodes", []model.PolicyRule{rule("", "nodes", "get")})

	var refused []string
	findings := clitest.Check(t, app, append([]string{"-", "--installer", "live/deployer"}, cluster...)...).Findings
	for _, found := range clitest.AtLeast(findings, model.Error) {
		refused = append(refused, found.Rule+" "+found.Object.Name)
	}
	if slices.Sort(refused); !slices.Equal(refused, []string{"install-escalation nodes", "role-ref-change staff"}) {
		t.Errorf("got %q", refused)
	}
	kubectl := deployment{server, method{"kubectl", 0}, server.kubeconfigOf(t, "live", "deployer"), "live", false}
	err := kubectl.install(t, writeApp(t, kubectl.method, app, nil))
	if err == nil || !strings.Contains(err.Error(), "cannot change roleRef") || !strings.Contains(err.Error(), "not currently held") {
		t.Fatalf("kubectl: %v", err)
	}

	// What fix makes of kubectl's own words lets the role through.
	server.grant(t, clitest.Run(t, err.Error(), append([]string{"fix", "--log", "-"}, cluster...)...).Stdout, "live-repair")
	if err := kubectl.install(t, writeApp(t, kubectl.method, role("live", "nodes", []model.PolicyRule{rule("", "nodes", "get")}), nil)); err != nil {
		t.Error(err)
	}

	log := `pods is forbidden: User "system:serviceaccount:live:deployer" cannot list resource "pods" in API group "" in the namespace "live"`
	if why := clitest.Run(t, log, append([]string{"why", "--log", "-"}, cluster...)...).Stdout; !strings.Contains(why, "the cluster allows it now") {
		t.Errorf("why: %s", why)
	}
}
