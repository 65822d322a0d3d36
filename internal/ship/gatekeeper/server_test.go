//go:build e2e

package gatekeeper_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/cert"

	"github.com/rbaclint/rbaclint/internal/ship/gatekeeper"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

const patience = 3 * time.Minute

// server is a real Gatekeeper on loopback.
type server struct {
	*testcluster.Process
	cluster *testcluster.Cluster
	url     string
	ca      []byte
	client  *http.Client
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

func crdDir(tb testing.TB) string {
	tb.Helper()
	if dir := os.Getenv("RBACLINT_GATEKEEPER_CRDS"); dir != "" {
		return dir
	}
	download := exec.CommandContext(tb.Context(), "go", "mod", "download", "-json", "github.com/open-policy-agent/gatekeeper/v3@v3.23.1")
	download.Dir = tb.TempDir()
	var module struct{ Dir string }
	if err := json.Unmarshal(must(download.Output())(tb), &module); err != nil {
		tb.Fatal(err)
	}
	return filepath.Join(module.Dir, "charts", "gatekeeper", "crds")
}

// newCluster has what Gatekeeper's chart would install, but for the program and its webhook.
func newCluster(tb testing.TB) *testcluster.Cluster {
	tb.Helper()
	cluster := testcluster.New(tb)
	must(cluster.Kubectl("", "create", "-f", crdDir(tb)))(tb)
	must(cluster.Kubectl("", "create", "namespace", "gatekeeper-system"))(tb)
	must(cluster.Kubectl("", "wait", "--for=condition=established", "crd", "--all"))(tb)
	return cluster
}

func startGatekeeper(tb testing.TB, cluster *testcluster.Cluster, name string, flags ...string) *server {
	tb.Helper()
	dir := tb.TempDir()
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	if err != nil {
		tb.Fatal(err)
	}
	writeFiles(tb, dir, map[string][]byte{"tls.crt": certificate, "tls.key": key})
	webhook, health := must(testcluster.FreeAddress())(tb), must(testcluster.FreeAddress())(tb)
	_, port, _ := net.SplitHostPort(webhook)
	// The default metrics back end listens on every interface. This one would only ever call a port of the test's own.
	metrics := must(new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0"))(tb)
	tb.Cleanup(func() { _ = metrics.Close() })
	env := []string{"POD_NAME=" + name, "POD_NAMESPACE=gatekeeper-system", "KUBECONFIG=" + cluster.Kubeconfig}
	s := &server{cluster: cluster, url: "https://" + webhook + "/v1/admit", ca: certificate}
	s.Process = must(testcluster.StartProcess(dir, env, "gatekeeper", append([]string{
		"--debug-use-fake-pod", "--disable-cert-rotation", "--cert-dir=" + dir, "--host=127.0.0.1", "--port=" + port,
		"--health-addr=" + health, "--api-cache-dir=" + tb.TempDir(), "--enable-external-data=false", "--shutdown-delay=0",
		"--metrics-backend=opentelemetry", "--otlp-endpoint=" + metrics.Addr().String(), "--otlp-metric-interval=24h",
	}, flags...)...))(tb)
	tb.Cleanup(s.Stop)
	s.client = must(rest.HTTPClientFor(&rest.Config{TLSClientConfig: rest.TLSClientConfig{CAData: certificate}}))(tb)
	s.await(tb, func() error {
		response, err := s.client.Do(must(http.NewRequestWithContext(tb.Context(), http.MethodGet, "http://"+health+"/readyz", nil))(tb))
		if err != nil {
			return err
		}
		_ = response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("readyz: %s", response.Status)
		}
		return nil
	})
	return s
}

func (s *server) await(tb testing.TB, ready func() error) {
	tb.Helper()
	if err := s.Await(patience, ready); err != nil {
		tb.Fatal(err)
	}
}

// register fails closed and waits long, unlike the chart, so that a slow machine cannot pass for a clean review.
func (s *server) register(tb testing.TB) {
	tb.Helper()
	must(s.cluster.Kubectl(fmt.Sprintf(`
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: gatekeeper-validating-webhook-configuration}
webhooks:
- name: validation.gatekeeper.sh
  admissionReviewVersions: [v1]
  sideEffects: None
  failurePolicy: Fail
  timeoutSeconds: 30
  clientConfig: {url: %q, caBundle: %s}
  rules: [{apiGroups: ["*"], apiVersions: ["*"], operations: [CREATE, UPDATE, DELETE], resources: ["*"]}]
`, s.url, base64.StdEncoding.EncodeToString(s.ca)), "apply", "-f", "-"))(tb)
}

// install runs the commands that the manual gives, once.
func (s *server) install(tb testing.TB, opts gatekeeper.Options) {
	tb.Helper()
	manual := string(must(os.ReadFile(filepath.Join(corpus.Root(), "docs", "gatekeeper.md")))(tb))
	_, section, _ := strings.Cut(manual, "\n## Install\n")
	_, block, _ := strings.Cut(section, "```sh\n")
	commands, _, found := strings.Cut(block, "```")
	if !found {
		tb.Fatal("docs/gatekeeper.md has no commands under Install")
	}
	s.runInstall(tb, commands, generate(tb, nil, opts))
}

func (s *server) runInstall(tb testing.TB, commands string, files map[string][]byte) {
	tb.Helper()
	dir := tb.TempDir()
	writeFiles(tb, filepath.Join(dir, "bundle", "gatekeeper"), files)
	shell := exec.CommandContext(tb.Context(), "sh", "-ec", commands)
	shell.Dir = dir
	shell.Env = append(os.Environ(), "KUBECONFIG="+s.cluster.Kubeconfig, "KUBECACHEDIR="+filepath.Join(dir, "cache"))
	if out, err := shell.CombinedOutput(); err != nil {
		tb.Fatalf("%v\n%s", err, out)
	}
}
