//go:build e2e

package installer

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

// TestFixLetsAFreshAccountDeploy gives an account nothing but what fix prints. Nothing here runs a pod, so these are
// installs that neither wait nor have hooks.
func TestFixLetsAFreshAccountDeploy(t *testing.T) {
	dir := corpus.Dir(t, "installs")
	server := newServer(t)
	for _, install := range []struct {
		name, namespace string
		method
	}{
		{"sealed-secrets", "kube-system", method{"helm", 4}},
		{"external-dns", "external-dns", method{"helm", 3}},
		{"flux", "flux-system", method{"kubectl-server-side", 0}},
		{"cluster-autoscaler", "kube-system", method{"kubectl", 0}},
		{"metrics-server", "kube-system", method{"kubectl", 0}},
	} {
		// One after another: an APIService that nothing serves spoils discovery for the others.
		t.Run(install.name, func(t *testing.T) {
			objects, err := os.ReadFile(filepath.Join(dir, install.name+".yaml"))
			if err != nil {
				t.Fatal(err)
			}
			first := writeApp(t, install.method, string(objects), nil)
			later := writeApp(t, install.method, relabelled(t, string(objects)), nil)
			repair := clitest.Run(t, "", append([]string{
				"fix", first, "-n", install.namespace, "--installer", "default/" + install.name,
			}, install.flags()...)...).Stdout
			server.grant(t, header("v1", "Namespace", "", install.namespace)+header("v1", "ServiceAccount", "default", install.name)+
				"---\n"+repair, install.name)

			deployer := deployment{server, install.method, server.kubeconfigOf(t, "default", install.name), install.namespace, false}
			if err := deployer.install(t, first); err != nil {
				t.Fatalf("%v\n%s", err, repair)
			}
			if err := deployer.upgrade(t, later); err != nil {
				t.Fatalf("%v\n%s", err, repair)
			}
			if err := deployer.uninstall(t, later); err != nil {
				t.Fatalf("%v\n%s", err, repair)
			}
		})
	}
}

// relabelled changes every object, so that an upgrade writes all of them.
func relabelled(t *testing.T, objects string) string {
	t.Helper()
	var changed strings.Builder
	for _, document := range strings.Split(objects, "\n---\n") {
		var object unstructured.Unstructured
		if err := yaml.Unmarshal([]byte(document), &object.Object); err != nil {
			t.Fatal(err)
		}
		if object.Object == nil {
			continue
		}
		if err := unstructured.SetNestedField(object.Object, "later", "metadata", "labels", "revision"); err != nil {
			t.Fatal(err)
		}
		encoded, err := object.MarshalJSON()
		if err != nil {
			t.Fatal(err)
		}
		changed.WriteString("---\n" + string(encoded))
	}
	return changed.String()
}
