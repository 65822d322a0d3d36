//go:build e2e

package library

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/profile/profiletest"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

// Several components take their identity only from where a pod has it, below /var/run. So each gets a /run of its own.
var ownRun = []string{"--map-root-user", "--mount", "sh", "-c", `mount --bind "$0" /run && exec "$@"`}

func requireOwnRun(t *testing.T) {
	t.Helper()
	args := append(slices.Clone(ownRun), t.TempDir(), "true")
	if out, err := exec.CommandContext(t.Context(), "unshare", args...).CombinedOutput(); err != nil {
		t.Fatalf("cannot make a mount namespace, which needs Linux with user namespaces: %v: %s", err, out)
	}
}

// startAsPod runs a component as its own account, which may do anything.
func startAsPod(t *testing.T, cluster *testcluster.Cluster, authority []byte, c component) *testcluster.Process {
	t.Helper()
	kubectl(t, cluster, "", "create", "serviceaccount", c.Name)
	kubectl(t, cluster, "", "create", "clusterrolebinding", c.Name, "--clusterrole=cluster-admin",
		"--serviceaccount="+profiletest.Namespace+":"+c.Name)
	kubectl(t, cluster, "", "run", c.Name, "--image="+c.Image, "--labels=application=ledger,cluster-name=ledger",
		fmt.Sprintf(`--overrides={"spec": {"serviceAccountName": %q}}`, c.Name))

	const account = "/run/secrets/kubernetes.io/serviceaccount/"
	run := t.TempDir()
	writeBelow(t, run, c.Files)
	writeBelow(t, run, map[string]string{
		account + "token":     kubectl(t, cluster, "", "create", "token", c.Name),
		account + "ca.crt":    string(authority),
		account + "namespace": profiletest.Namespace,
	})

	host, port, err := net.SplitHostPort(strings.TrimPrefix(cluster.Config.Host, "https://"))
	if err != nil {
		t.Fatal(err)
	}
	env := []string{"KUBERNETES_SERVICE_HOST=" + host, "KUBERNETES_SERVICE_PORT=" + port, "KUBECONFIG=", "HOME=" + run}
	for name, value := range c.Env {
		env = append(env, name+"="+value)
	}
	args := append(slices.Clone(ownRun), run, c.Program)
	process, err := testcluster.StartProcess(t.TempDir(), env, "unshare", append(args, strings.Fields(c.Args)...)...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(process.Stop)
	return process
}

func writeBelow(t *testing.T, run string, files map[string]string) {
	t.Helper()
	for path, text := range files {
		file := filepath.Join(run, strings.TrimPrefix(path, "/run/"))
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

const definition = `{"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
"metadata": {"name": "%[1]s.%[2]s"},
"spec": {"group": %[2]q, "scope": "Namespaced", "names": {"plural": %[1]q, "kind": %[4]q},
  "versions": [{"name": %[3]q, "served": true, "storage": true, "schema": {"openAPIV3Schema": {"type": "object"}}}]}}
`

func defineKinds(t *testing.T, cluster *testcluster.Cluster, c component) {
	t.Helper()
	for apiVersion, kinds := range c.CRDs {
		group, version, _ := strings.Cut(apiVersion, "/")
		var definitions strings.Builder
		for plural, kind := range kinds {
			fmt.Fprintf(&definitions, definition, plural, group, version, kind)
		}
		kubectl(t, cluster, definitions.String(), "create", "-f", "-")
	}
}

func kubectl(t *testing.T, cluster *testcluster.Cluster, stdin string, args ...string) string {
	t.Helper()
	out, err := cluster.Kubectl(stdin, append([]string{"--namespace", profiletest.Namespace}, args...)...)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(out)
}
