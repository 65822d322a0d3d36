//go:build e2e

package gatekeeper_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/ship/gatekeeper"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

func role(name, rules string) string {
	return fmt.Sprintf("{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {namespace: shop, name: %s}, rules: [%s]}\n", name, rules)
}

func binding(name string) string {
	return fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {namespace: shop, name: %s},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: %[1]s}, subjects: [{kind: ServiceAccount, name: %[1]s}]}
`, name)
}

func account(name string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: shop, name: %s}}\n", name)
}

func elector(name string) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: %s},
  spec: {selector: {matchLabels: {app: %[1]s}}, template: {metadata: {labels: {app: %[1]s}}, spec: {serviceAccountName: %[1]s,
    containers: [{name: manager, image: registry.example.com/manager:1.0.0, args: [--leader-elect]}]}}}}
`, name)
}

// stream starts each document with a marker, or kubectl would take the first brace for JSON.
func stream(documents ...string) string {
	return "---\n" + strings.Join(documents, "---\n")
}

const (
	readPods  = `{apiGroups: [""], resources: [pods], verbs: [get]}`
	readNodes = `{apiGroups: [""], resources: [nodes], verbs: [get]}`
	misplaced = `{apiGroups: [""], resources: [deployments], verbs: [get]}`
	holdLease = `{apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]},
  {apiGroups: [""], resources: [events], verbs: [create, patch]}`
)

// expect repeats a dry run until its output holds the text, as constraints and the inventory lag the API server.
func (s *server) expect(t *testing.T, manifest, text string) (string, error) {
	t.Helper()
	var out string
	var refusal error
	s.await(t, func() error {
		if out, refusal = s.cluster.Kubectl(stream(manifest), "apply", "--dry-run=server", "-f", "-"); !strings.Contains(out, text) {
			return fmt.Errorf("want %q in: %s", text, out)
		}
		return nil
	})
	return out, refusal
}

func (s *server) apply(t *testing.T, documents ...string) string {
	t.Helper()
	return must(s.cluster.Kubectl(stream(documents...), "apply", "-f", "-"))(t)
}

func TestRealGatekeeper(t *testing.T) {
	s := startGatekeeper(t, newCluster(t), "gatekeeper", "--audit-interval=3",
		"--operation=webhook", "--operation=audit", "--operation=status", "--operation=generate")
	s.register(t)
	must(s.cluster.Kubectl("", "create", "namespace", "shop"))(t)
	// The first release's commands, SyncSet and constraints, with today's templates.
	files, released := withAThousandProfiles(t), filepath.Join(corpus.Root(), "testdata", "released", "c965d1b", "gatekeeper")
	for _, file := range must(os.ReadDir(released))(t) {
		files[file.Name()] = must(os.ReadFile(filepath.Join(released, file.Name())))(t)
	}
	s.runInstall(t, string(files["install.sh"]), files)

	t.Run("kubectl apply gets a warning", func(t *testing.T) {
		if _, err := s.expect(t, role("nodes", readNodes), "Warning: [rbaclint-grants] [cluster-scoped-in-role]"); err != nil {
			t.Error(err)
		}
	})

	t.Run("audit reports a workload that lacks leases, and nothing else", func(t *testing.T) {
		s.apply(t, account("cart"), role("cart", readPods), binding("cart"), elector("cart"))
		const want = `cart [leader-election] Denied: create, get, update on leases.coordination.k8s.io in "shop". Fix: `
		s.await(t, func() error {
			out, err := s.cluster.Kubectl("", "get", "constraints", "-o", `jsonpath={range .items[*].status.violations[*]}{.name} {.message}{"\n"}{end}`)
			if err == nil && (!strings.Contains(out, want) || strings.Count("\n"+out, "\ncart [leader-election]") != strings.Count(out, "\n")) {
				return fmt.Errorf("want only the like of %q in: %s", want, out)
			}
			return err
		})
	})

	t.Run("profiles reach it, built-in ones and the user's", func(t *testing.T) {
		for image, denied := range map[string]string{"acme/ledger-999": "secrets", "kedacore/keda": "keda.sh"} {
			workload := strings.Replace(elector("cart"), "manager:1.0.0, args: [--leader-elect]", image+":2.16.0", 1)
			if out, _ := s.expect(t, workload, "[missing-permission]"); !strings.Contains(out, denied) {
				t.Errorf("%s: no %s in: %s", image, denied, out)
			}
		}
	})

	s.apply(t, role("old", readNodes))
	s.install(t, gatekeeper.Options{Deny: []string{"cluster-scoped-in-role", "leader-election"}})

	t.Run("a deny constraint refuses a Role, once", func(t *testing.T) {
		out, err := s.expect(t, role("nodes", readNodes), "denied the request: [rbaclint-grants-deny] [cluster-scoped-in-role]")
		if err == nil || strings.Contains(out, "Warning") {
			t.Errorf("want a refusal alone, got: %s", out)
		}
	})

	t.Run("other rules still warn", func(t *testing.T) {
		if _, err := s.expect(t, role("apps", misplaced), "Warning: [rbaclint-grants] [wrong-group]"); err != nil {
			t.Error(err)
		}
	})

	t.Run("a faulty Role can be deleted", func(t *testing.T) {
		must(s.cluster.Kubectl("", "delete", "role", "old", "--namespace=shop"))(t)
	})

	t.Run("a proven lack refuses a workload", func(t *testing.T) {
		if _, err := s.expect(t, strings.Replace(elector("cart"), "1.0.0", "1.0.1", 1), "[rbaclint-needs-deny] [leader-election]"); err == nil {
			t.Error("it was accepted")
		}
	})

	t.Run("a binding and a workload before their role are accepted", func(t *testing.T) {
		if out := s.apply(t, account("till"), binding("till")); !strings.Contains(out, "Warning: [rbaclint-wiring] [role-not-found]") {
			t.Errorf("no warning in: %s", out)
		}
		if out := s.apply(t, elector("till")); !strings.Contains(out, "Warning: [rbaclint-needs] [leader-election]") {
			t.Errorf("no warning in: %s", out)
		}
		s.apply(t, role("till", holdLease))
		s.await(t, func() error {
			out, err := s.cluster.Kubectl(stream(strings.Replace(elector("till"), "1.0.0", "1.0.1", 1)), "apply", "--dry-run=server", "-f", "-")
			if strings.Contains(out, "Warning") {
				return fmt.Errorf("the role has come, yet: %s", out)
			}
			return err
		})
	})

	t.Run("without the SyncSet it says so, once", func(t *testing.T) {
		must(s.cluster.Kubectl("", "delete", "syncset", "rbaclint"))(t)
		out, err := s.expect(t, elector("desk"), "[not-synced]")
		if err != nil || strings.Count(out, "Warning") != 1 {
			t.Errorf("want one warning, got: %s", out)
		}
	})
}
