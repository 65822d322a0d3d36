//go:build e2e

package operators

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

// home is the namespace of every account here.
const home = "ops"

const auditPolicy = `
apiVersion: audit.k8s.io/v1
kind: Policy
rules: [{level: Metadata, userGroups: ["system:serviceaccounts"]}]
`

// server is a cluster that logs what ServiceAccounts ask.
type server struct {
	*testcluster.Cluster
	dir string
}

func newServer(t *testing.T, flags ...string) server {
	t.Helper()
	s := server{dir: t.TempDir()}
	policy := s.write(t, "policy.yaml", auditPolicy)
	s.Cluster = testcluster.New(t, append(flags, "--audit-policy-file="+policy, "--audit-log-path="+s.auditLog())...)
	s.kubectl(t, "", "create", "namespace", home)
	s.kubectl(t, "", "apply", "-f", fixture("deploy", "crd.yaml"))
	s.kubectl(t, "", "wait", "--for=condition=Established", "crd/ovens.pottery.example.com")
	// Informers then list before they watch, as they do on a server that cannot stream a list.
	t.Setenv("KUBE_FEATURE_WatchListClient", "false")
	t.Setenv("POD_NAMESPACE", home)
	return s
}

func fixture(path ...string) string {
	return filepath.Join(corpus.Root(), "testdata", "operators", filepath.Join(path...))
}

// build compiles one of the test operators.
func build(t *testing.T, name string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), name)
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-C", fixture("cmd", name), "-o", program).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return program
}

func (s server) auditLog() string { return filepath.Join(s.dir, "audit.log") }

func (s server) write(t *testing.T, name, text string) string {
	t.Helper()
	file := filepath.Join(s.dir, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func (s server) kubectl(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	out, err := s.Kubectl(stdin, args...)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

// account makes a ServiceAccount, and returns a kubeconfig for it whose default namespace is given.
func (s server) account(t *testing.T, name, namespace string) string {
	t.Helper()
	s.kubectl(t, "", "create", "serviceaccount", name, "-n", home)
	token := strings.TrimSpace(s.kubectl(t, "", "create", "token", name, "-n", home))
	file := filepath.Join(s.dir, name+".kubeconfig")
	if err := s.WriteKubeconfig(file, token, namespace); err != nil {
		t.Fatal(err)
	}
	return file
}

// logged is a request in the audit log.
type logged struct {
	model.Request
	status int
}

// requests reads what an account has asked about resources. It shares no code with the product's reader.
func (s server) requests(t *testing.T, account string) (requests []logged) {
	t.Helper()
	text, err := os.ReadFile(s.auditLog())
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var event struct {
			Verb           string
			User           struct{ Username string }
			ObjectRef      struct{ APIGroup, Resource, Subresource, Namespace string }
			ResponseStatus struct{ Code int }
		}
		if json.Unmarshal([]byte(line), &event) != nil {
			continue // The server is still writing it.
		}
		if object := event.ObjectRef; object.Resource != "" && event.User.Username == model.ServiceAccountUser(home, account) {
			requests = append(requests, logged{model.Request{
				Verb: event.Verb, Group: object.APIGroup, Namespace: object.Namespace,
				Resource: strings.TrimSuffix(object.Resource+"/"+object.Subresource, "/"),
			}, event.ResponseStatus.Code})
		}
	}
	return requests
}

// await waits until an account has asked for each "VERB RESOURCE", and fails as soon as it is denied anything.
func (s server) await(t *testing.T, account string, wanted []string, log func() string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(200 * time.Millisecond) {
		left := slices.Clone(wanted)
		for _, asked := range s.requests(t, account) {
			if asked.status == 403 {
				t.Fatalf("denied: %+v\n%s", asked.Request, log())
			}
			left = slices.DeleteFunc(left, func(one string) bool { return one == asked.Verb+" "+asked.Target() })
		}
		if len(left) == 0 {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("never asked for: %q\n%s", left, log())
		}
	}
}

// pattern is the object on which loom does its one run.
const pattern = `{apiVersion: v1, kind: ConfigMap, metadata: {name: pattern, labels: {loom: weave}}}`
