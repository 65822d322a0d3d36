//go:build e2e

package library

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/profile/profiletest"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

// component is an entry of testdata/components.yaml.
type component struct {
	profiletest.Case
	Program string `json:"program"`
	// Installed says that `make e2e` installs the program, so that its absence is a failure.
	Installed bool `json:"installed"`
	// CRDs has kinds by their API version and their plural.
	CRDs map[string]map[string]string `json:"crds"`
}

// Every required need must be in the audit log, and every request in the log must be a need.
func TestProfilesAgreeWithTheAuditLog(t *testing.T) {
	requireOwnRun(t)
	dir := t.TempDir()
	auditLog := filepath.Join(dir, "audit.log")
	cluster := testcluster.New(t, "--cert-dir="+dir, "--audit-log-path="+auditLog,
		"--audit-policy-file=testdata/audit-policy.yaml")
	kubectl(t, cluster, "", "create", "namespace", profiletest.Namespace)
	authority := readFile(t, filepath.Join(dir, "apiserver.crt"))
	builtin := engine.New(policy.Overlay{})

	for _, c := range readComponents(t) {
		t.Run(c.Name, func(t *testing.T) {
			if _, err := exec.LookPath(c.Program); err != nil {
				if c.Installed {
					t.Fatal(err)
				}
				t.Skip(err)
			}
			c = placeOnLoopback(t, c)
			needs := needsOf(t, builtin, c)
			defineKinds(t, cluster, c)
			process := startAsPod(t, cluster, authority, c)

			if err := process.Await(time.Minute, func() error {
				return unseen(needs, requestsOf(t, auditLog, c.Name))
			}); err != nil {
				t.Error(err)
			}
			// Requests that the profile lacks may come a little later than those that it has.
			time.Sleep(time.Second)
			seen := requestsOf(t, auditLog, c.Name)
			t.Logf("%d requests seen, %d needs", len(seen), len(needs))
			for _, request := range seen {
				if !slices.ContainsFunc(needs, func(need engine.Need) bool { return covers(need.Request, request) }) {
					t.Errorf("the profile lacks %s", describe(request))
				}
			}
		})
	}
}

func readComponents(t *testing.T) []component {
	t.Helper()
	var components []component
	if err := yaml.UnmarshalStrict(readFile(t, "testdata/components.yaml"), &components); err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(components, func(c component) bool { return c.Installed }) {
		t.Fatal("every component may be skipped, so the test could pass with nothing run")
	}
	return components
}

func placeOnLoopback(t *testing.T, c component) component {
	t.Helper()
	sink := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	t.Cleanup(sink.Close)
	address, err := testcluster.FreeAddress()
	if err != nil {
		t.Fatal(err)
	}
	_, port, _ := net.SplitHostPort(address)
	places := strings.NewReplacer("{{address}}", address, "{{port}}", port, "{{sink}}", sink.URL)
	c.Args = places.Replace(c.Args)
	for _, texts := range []map[string]string{c.Env, c.Files} {
		for key, text := range texts {
			texts[key] = places.Replace(text)
		}
	}
	return c
}

func needsOf(t *testing.T, builtin *engine.Engine, c component) []engine.Need {
	t.Helper()
	objects, err := c.Install(c.Name, nil)
	if err != nil {
		t.Fatal(err)
	}
	workloads, err := builtin.Workloads(t.Context(), engine.Input{Objects: objects})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(workloads[0].Needs, isRequired) {
		t.Fatal("the profile requires nothing")
	}
	return workloads[0].Needs
}

func isRequired(need engine.Need) bool {
	return need.Level == "required"
}

func unseen(needs []engine.Need, seen []model.Request) error {
	var missing []string
	for _, need := range needs {
		made := slices.ContainsFunc(seen, func(request model.Request) bool { return covers(need.Request, request) })
		if isRequired(need) && !made {
			missing = append(missing, describe(need.Request))
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("required, and never asked: %s", strings.Join(missing, "; "))
	}
	return nil
}

func covers(need, request model.Request) bool {
	return need.Verb == request.Verb && need.Target() == request.Target() && need.Namespace == request.Namespace &&
		(need.Name == "" || need.Name == request.Name)
}

func describe(request model.Request) string {
	return fmt.Sprintf("%s %s %q in %q", request.Verb, request.Target(), request.Name, request.Namespace)
}

// auditEvent is the part of an event that says who asked what. Discovery has no object.
type auditEvent struct {
	Verb      string
	User      struct{ Username string }
	ObjectRef *struct{ APIGroup, Resource, Subresource, Name, Namespace string }
}

// requestsOf gives an account's distinct requests on resources.
func requestsOf(t *testing.T, auditLog, account string) []model.Request {
	t.Helper()
	var requests []model.Request
	for line := range bytes.Lines(readFile(t, auditLog)) {
		var event auditEvent
		// The last line may be half written.
		if json.Unmarshal(line, &event) != nil || event.ObjectRef == nil ||
			!strings.HasSuffix(event.User.Username, ":"+account) {
			continue
		}
		object := event.ObjectRef
		request := model.Request{
			Verb: event.Verb, Group: object.APIGroup, Resource: path.Join(object.Resource, object.Subresource),
			Name: object.Name, Namespace: object.Namespace,
		}
		if !slices.Contains(requests, request) {
			requests = append(requests, request)
		}
	}
	return requests
}

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
