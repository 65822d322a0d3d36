//go:build e2e

package installer

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

// server is a cluster in which a Deployment of no replicas gets ready, and a Job of no completions succeeds.
type server struct {
	*testcluster.Cluster
	client kubernetes.Interface
	cache  string
}

func newServer(t *testing.T) *server {
	t.Helper()
	cluster := testcluster.New(t)
	controllers, err := testcluster.StartProcess(t.TempDir(), nil, "kube-controller-manager", "--kubeconfig="+cluster.Kubeconfig,
		"--leader-elect=false", "--secure-port=0", "--kube-api-qps=500",
		"--controllers=deployment-controller,replicaset-controller,job-controller")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(controllers.Stop)
	return &server{cluster, kubernetes.NewForConfigOrDie(cluster.Config), t.TempDir()}
}

// grant applies RBAC as the administrator, and returns once the authorizer has seen it.
func (s *server) grant(t *testing.T, manifests, name string) {
	t.Helper()
	// Each kind reaches the authorizer in order, so the last of each is a marker that can be asked about.
	marker := fmt.Sprintf("marker-%s", name)
	rules := []model.PolicyRule{{APIGroups: []string{"example.com"}, Resources: []string{marker}, Verbs: []string{"get"}}}
	subject := "{apiGroup: rbac.authorization.k8s.io, kind: User, name: " + marker + "}"
	markers := role("default", marker, rules) + binding("default", marker, "Role", marker, subject) +
		role("", marker, rules) + binding("", marker, "ClusterRole", marker, subject)
	if _, err := s.Kubectl(manifests+markers, "apply", "--validate=false", "-f", "-"); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		review, err := s.client.AuthorizationV1().SubjectAccessReviews().Create(t.Context(), &authorizationv1.SubjectAccessReview{
			Spec: authorizationv1.SubjectAccessReviewSpec{
				User: marker, ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "get", Group: "example.com", Resource: marker},
			},
		}, metav1.CreateOptions{})
		if err == nil && review.Status.Allowed {
			return
		}
	}
	t.Fatal("the authorizer never saw the grant")
}

// kubeconfigOf authenticates as a ServiceAccount.
func (s *server) kubeconfigOf(t *testing.T, namespace, name string) string {
	t.Helper()
	token, err := s.client.CoreV1().ServiceAccounts(namespace).CreateToken(t.Context(), name, &authenticationv1.TokenRequest{}, metav1.CreateOptions{})
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "kubeconfig")
	if err := s.WriteKubeconfig(file, token.Status.Token, namespace); err != nil {
		t.Fatal(err)
	}
	return file
}

// method is a way to install: a value of --install-with, and for Helm its version.
type method struct {
	with        string
	helmVersion int
}

func (m method) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%s-%d", m.with, m.helmVersion), "-0")
}

func (m method) flags() []string {
	if m.helmVersion == 0 {
		return []string{"--install-with", m.with}
	}
	return []string{"--install-with", m.with, "--helm-version", fmt.Sprint(m.helmVersion), "--release", "app"}
}

// deployment runs the real programs as one account. Its path is a chart for Helm, and a file for kubectl.
type deployment struct {
	*server
	method
	kubeconfig, namespace string
	createNamespace       bool
}

func (d deployment) install(t *testing.T, path string) error {
	t.Helper()
	if d.helmVersion == 0 {
		return d.upgrade(t, path)
	}
	if err := d.helm(t, "install", "app", path, fmt.Sprintf("--create-namespace=%v", d.createNamespace)); err != nil {
		return err
	}
	records, err := d.client.CoreV1().Secrets(d.namespace).List(t.Context(), metav1.ListOptions{LabelSelector: "owner=helm,status=deployed"})
	if err == nil && len(records.Items) == 0 {
		err = fmt.Errorf("the release in %s is left pending", d.namespace)
	}
	return err
}

func (d deployment) upgrade(t *testing.T, path string) error {
	t.Helper()
	if d.helmVersion != 0 {
		return d.helm(t, "upgrade", "app", path)
	}
	return d.run(t, "kubectl", "apply", "--validate=false", fmt.Sprintf("--server-side=%v", d.with != "kubectl"), "-f", path)
}

func (d deployment) uninstall(t *testing.T, path string) error {
	t.Helper()
	if d.helmVersion != 0 {
		return d.helm(t, "uninstall", "app")
	}
	// Nothing here finalizes a namespace.
	return d.run(t, "kubectl", "delete", "--wait=false", "-f", path)
}

func (d deployment) helm(t *testing.T, args ...string) error {
	t.Helper()
	program := "helm"
	if d.helmVersion == 3 {
		program = "helm3"
	}
	if args[0] != "uninstall" {
		args = append(args, "--disable-openapi-validation")
	}
	if d.with == "helm-wait" {
		args = append(args, "--wait")
	}
	return d.run(t, program, append(args, "--timeout=10s")...)
}

func (d deployment) run(t *testing.T, program string, args ...string) error {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Fatalf("%v (make e2e installs it)", err)
	}
	cmd := exec.CommandContext(t.Context(), program, append(args, "--namespace", d.namespace)...)
	cmd.Env = append(os.Environ(), "KUBECONFIG="+d.kubeconfig, "HOME="+d.cache, "KUBECACHEDIR="+d.cache, "HELM_QPS=500", "HELM_BURST_LIMIT=500")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", cmd, err, out)
	}
	return nil
}
