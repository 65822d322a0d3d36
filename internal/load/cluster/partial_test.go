//go:build e2e

package cluster_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/cli"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

func TestPartialRights(t *testing.T) {
	server := testcluster.New(t)
	kubectl := func(args ...string) string {
		out, err := server.Kubectl("", args...)
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimSpace(out)
	}
	kubectl("create", "-f", "testdata/partial.yaml")
	kubeconfigs := map[string]string{"admin": server.Kubeconfig}
	for _, account := range []string{"tenant", "no-bindings", "no-workloads"} {
		kubeconfigs[account] = filepath.Join(t.TempDir(), "kubeconfig")
		if err := server.WriteKubeconfig(kubeconfigs[account], kubectl("-n", "east", "create", "token", account), "east"); err != nil {
			t.Fatal(err)
		}
	}
	const request = `{"subject": "system:serviceaccount:east:app", "verb": "list", "resource": "pods", "namespace": "east"}`
	for _, c := range []struct {
		who, command string
		exit         int
		has, lacks   string
	}{
		{"admin", "check", 1, "west-app", "forbidden"},
		{"admin", "check -n east", 1, "east-app", "west-app"},
		{"admin", "check -n eats", 2, "the namespace eats has nothing to check", "error["},
		{"admin", "can-i list pods --as west/app -n east", 0, "yes", "cannot tell"},
		{"no-bindings", "check", 0, "rolebindings could not be listed", "error["},
		{"no-bindings", "can-i list pods --as east/app", 2, "cannot tell", "no\n"},
		{"no-bindings", "can-i --requests -", 2, "cannot tell", "no\n"},
		{"no-bindings", "can-i list roles --as east/app", 0, "yes", "cannot tell"},
		{"no-bindings", "can-i list nodes --as east/app", 1, "no", "cannot tell"},
		{"no-workloads", "check", 2, "no workload could be read", "error["},
		{"no-workloads", "can-i get secrets --as east/app", 1, "no", "cannot tell"},
		{"tenant", "check", 0, "east-app", "not-found"},
		{"tenant", "check -n east", 0, "east-app", "not-found"},
		{"tenant", "check -n west", 2, "could be read", "error["},
	} {
		var output strings.Builder
		args := append(strings.Fields(c.command), "--cluster", "--kubeconfig", kubeconfigs[c.who])
		exit := cli.Run(t.Context(), args, strings.NewReader(request), &output, &output)
		if exit != c.exit || !strings.Contains(output.String(), c.has) || strings.Contains(output.String(), c.lacks) {
			t.Errorf("%s: %s: want exit %d with %q and without %q, got %d:\n%s", c.who, c.command, c.exit, c.has, c.lacks, exit, &output)
		}
	}
}
