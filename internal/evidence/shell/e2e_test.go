//go:build e2e

package shell_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/evidence/shell"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

// here names a trial's own namespace, and its own node.
const here = "trial-place"

const (
	podSpec   = `{containers: [{name: c, image: registry.example.com/app}], terminationGracePeriodSeconds: 0, restartPolicy: %s}`
	template  = `{metadata: {labels: {app: web}}, spec: ` + podSpec + `}`
	webName   = `metadata: {name: web, labels: {app: web}}`
	configMap = `{apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {a: b}}`
	piped     = "echo '" + configMap + "' | kubectl "
)

// fixture is an object that a trial starts with. There is no kubelet or controller, so it brings its own status.
type fixture struct{ collection, object, status string }

var fixtures = map[string]fixture{
	"configmap": {"/api/v1/namespaces/" + here + "/configmaps", `{` + webName + `}`, ""},
	"service":   {"/api/v1/namespaces/" + here + "/services", `{` + webName + `, spec: {selector: {app: web}, ports: [{port: 80}]}}`, ""},
	"node":      {"/api/v1/nodes", `{metadata: {name: ` + here + `}}`, ""},
	"pod": {
		"/api/v1/namespaces/" + here + "/pods", fmt.Sprintf(`{`+webName+`, spec: `+podSpec+`}`, "Always"),
		`{"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}`,
	},
	"placed-pod": {"/api/v1/namespaces/" + here + "/pods", fmt.Sprintf(`{`+webName+`, spec: `+podSpec+`}`, "Always, nodeName: "+here), ""},
	"deployment": {
		"/apis/apps/v1/namespaces/" + here + "/deployments",
		fmt.Sprintf(`{`+webName+`, spec: {selector: {matchLabels: {app: web}}, template: `+template+`}}`, "Always"),
		`{"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "readyReplicas": 1, "availableReplicas": 1}`,
	},
	"cronjob": {
		"/apis/batch/v1/namespaces/" + here + "/cronjobs",
		fmt.Sprintf(`{`+webName+`, spec: {schedule: "@daily", jobTemplate: {spec: {template: `+template+`}}}}`, "Never"), "",
	},
}

// scripts lists, by the fixtures that they need, commands that end well once they are authorized.
var scripts = map[string][]string{
	"": {
		"kubectl get po,svc", "kubectl get deploy -A -oname", "kubectl get ns " + here, "kubectl get --raw /metrics >/dev/null",
		"kubectl get --raw /api/v1/namespaces/" + here + "/secrets",
		piped + "apply -f -", piped + "apply --server-side -f -", piped + "create -f -", piped + "apply --dry-run=client -f -",
		"kubectl create secret generic web --from-literal a=b", "kubectl create cm web --dry-run=server",
		"kubectl create cm web --dry-run=client -o yaml | kubectl apply -f -",
		"kubectl create token app >/dev/null", "kubectl run web --image registry.example.com/app",
		"kubectl auth can-i get /version",
	},
	"configmap": {
		"kubectl -n " + here + " get -o yaml ConfigMap web", "kubectl get cm --field-selector metadata.name=web",
		"kubectl get cm/web -w --request-timeout=1s", "kubectl describe cm web --show-events=false",
		piped + "apply -f -", piped + "replace -f -", piped + "replace --force -f -", piped + "delete -f -",
		"kubectl delete cm web --ignore-not-found", "kubectl delete cm -l app=web", "kubectl delete cm --all",
		`kubectl patch cm web -p '{"data": {"a": "b"}}'`, "kubectl label cm web a=b app-", "kubectl annotate cm --all a=b",
		"kubectl label cm web a=b --dry-run=client", "kubectl wait --for=create cm/web --timeout=2s",
	},
	"pod": {
		"kubectl describe pods", "kubectl wait --for=condition=Ready pod/web --timeout=1s",
		"kubectl wait --for=condition=Ready pod -l app=web --timeout=1s", "kubectl wait --for=condition=Ready pod/web --timeout=0",
		"kubectl logs -f web", "kubectl logs -l app=web", "kubectl exec -i web -- ls -l", "kubectl attach web",
		"kubectl cp " + here + "/web:/etc/hosts copy", "kubectl port-forward web :80",
	},
	"deployment": {
		"kubectl get deployments.v1.apps web --subresource scale", "kubectl set image deploy/web c=registry.example.com/other",
		`kubectl patch deploy web --subresource=scale --type merge -p '{"spec": {"replicas": 2}}'`,
		"kubectl set env deploy web A=b", "kubectl rollout restart deploy/web", "kubectl rollout status deploy/web --timeout=1s",
		"kubectl scale deploy web --replicas 2", "kubectl scale deploy/web --current-replicas=1 --replicas=2",
	},
	"deployment pod":  {"kubectl logs deploy/web", "kubectl exec deploy/web -- ls"},
	"service pod":     {"kubectl port-forward svc/web :80"},
	"cronjob":         {"kubectl create job once --from=cronjob/web"},
	"node":            {"kubectl cordon " + here, "kubectl taint nodes " + here + " busy:NoSchedule"},
	"node placed-pod": {"kubectl drain " + here + " --force --timeout=2s", "kubectl drain " + here + " --force --disable-eviction --timeout=2s"},
}

func TestKubectlNeedsWhatIsPredicted(t *testing.T) {
	cluster := testcluster.New(t, "--disable-admission-plugins=ServiceAccount")
	client, err := rest.HTTPClientFor(cluster.Config)
	must(t, err)
	s := &server{cluster: cluster, client: client, home: t.TempDir()}
	rules := engine.New(policy.Overlay{})
	for objects, all := range scripts {
		for _, source := range all {
			t.Run(source, func(t *testing.T) {
				t.Parallel()
				needs := predict(t, rules, source, nil)
				needs = slices.DeleteFunc(needs, func(need engine.Need) bool { return need.Level == "optional" || need.Binding != nil })
				var rights []model.Request
				for _, need := range needs {
					rights = append(rights, need.Request)
				}
				rights = slices.Compact(slices.SortedFunc(slices.Values(rights), model.CompareRequests))
				if output, ok := s.try(t, source, objects, rights); !ok {
					t.Errorf("failed with %v:\n%s", rights, output)
				}
				// The level of a need may depend on the other rights, so it is read with all of them granted.
				for _, need := range predict(t, rules, source, rights) {
					if need.Level != "required" || !slices.Contains(rights, need.Request) {
						continue
					}
					fewer := slices.DeleteFunc(slices.Clone(rights), func(right model.Request) bool { return right == need.Request })
					if output, ok := s.try(t, source, objects, fewer); ok || !refused(output) {
						t.Errorf("not refused without %v:\n%s", need.Request, output)
					}
				}
			})
		}
	}
}

func refused(output string) bool {
	return strings.Contains(strings.ToLower(output), "forbidden")
}

func predict(t *testing.T, policy *engine.Engine, source string, rights []model.Request) []engine.Need {
	t.Helper()
	text := fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {serviceAccountName: app, containers: [{command: [sh, -c, %q]}]}}", source)
	for _, grant := range grants(t, rights) {
		text += "\n---\n" + grant.object
	}
	parsed, err := manifest.Parse("pod.yaml", []byte("---\n"+text))
	must(t, err)
	input := engine.Input{Objects: parsed.Objects, Namespace: here}
	for _, command := range shell.Find(parsed.Objects, 0, here) {
		input.Facts.Commands = append(input.Facts.Commands, engine.Command{Command: command})
	}
	workloads, err := policy.Workloads(t.Context(), input)
	must(t, err)
	if len(workloads[0].Needs) == 0 || len(workloads[0].Unchecked) > 0 {
		t.Fatalf("no prediction: %+v", workloads[0])
	}
	return workloads[0].Needs
}

// grants gives a role and a binding for each right, limited to its namespace and name.
func grants(t *testing.T, rights []model.Request) []fixture {
	t.Helper()
	const api = "rbac.authorization.k8s.io"
	var all []fixture
	for i, right := range rights {
		rule := model.PolicyRule{Verbs: []string{right.Verb}, APIGroups: []string{right.Group}, Resources: []string{right.Resource}}
		if right.Path != "" {
			rule = model.PolicyRule{Verbs: rule.Verbs, NonResourceURLs: []string{right.Path}}
		} else if right.Name != "" {
			rule.ResourceNames = []string{right.Name}
		}
		encoded, err := json.Marshal(rule)
		must(t, err)
		kind, collection := "ClusterRole", "/apis/"+api+"/v1/clusterrole"
		if right.Namespace != "" {
			kind, collection = "Role", "/apis/"+api+"/v1/namespaces/"+right.Namespace+"/role"
		}
		name := fmt.Sprintf("%s-%d", here, i)
		head := fmt.Sprintf("{apiVersion: %s/v1, metadata: {name: %s, namespace: %q}, kind: %s", api, name, right.Namespace, kind)
		all = append(all,
			fixture{collection: collection + "s", object: fmt.Sprintf("%s, rules: [%s]}", head, encoded)},
			fixture{collection: collection + "bindings", object: fmt.Sprintf(
				"%sBinding, roleRef: {kind: %s, name: %s}, subjects: [{kind: ServiceAccount, name: app, namespace: %s}]}", head, kind, name, here)})
	}
	return all
}

type server struct {
	cluster *testcluster.Cluster
	client  *http.Client
	home    string
	trials  atomic.Int32
}

// try runs a script in a fresh namespace, as an account with just these rights.
func (s *server) try(t *testing.T, source, objects string, rights []model.Request) (output string, ok bool) {
	t.Helper()
	namespace := fmt.Sprintf("trial-%d", s.trials.Add(1))
	send := func(method, path, body string) []byte {
		return s.send(t, method, strings.ReplaceAll(path, here, namespace), strings.ReplaceAll(body, here, namespace))
	}
	send(http.MethodPost, "/api/v1/namespaces", "{metadata: {name: "+here+"}}")
	send(http.MethodPost, "/api/v1/namespaces/"+here+"/serviceaccounts", "{metadata: {name: app}}")
	setup := grants(t, rights)
	for _, name := range strings.Fields(objects) {
		setup = append(setup, fixtures[name])
	}
	for _, f := range setup {
		if send(http.MethodPost, f.collection, f.object); f.status != "" {
			send(http.MethodPatch, f.collection+"/web/status", `{"status": `+f.status+`}`)
		}
	}
	for _, right := range rights {
		for !bytes.Contains(send(http.MethodPost, "/apis/authorization.k8s.io/v1/subjectaccessreviews", review(right)), []byte(`"allowed":true`)) {
			time.Sleep(10 * time.Millisecond)
		}
	}
	var issued struct{ Status struct{ Token string } }
	must(t, json.Unmarshal(send(http.MethodPost, "/api/v1/namespaces/"+here+"/serviceaccounts/app/token", "{spec: {}}"), &issued))
	dir := t.TempDir()
	kubeconfig := filepath.Join(dir, "kubeconfig")
	must(t, s.cluster.WriteKubeconfig(kubeconfig, issued.Status.Token, namespace))

	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	shell := exec.CommandContext(ctx, "sh", "-c", strings.ReplaceAll(source, here, namespace))
	shell.Dir, shell.WaitDelay = dir, time.Second
	shell.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + s.home, "KUBECONFIG=" + kubeconfig}
	printed, err := shell.CombinedOutput()
	output = string(printed)
	// A cordon that fails leaves the exit status at 0. A request for the kubelet is authorized, and then finds no node.
	return output, err == nil && !strings.Contains(output, "unable to cordon") || strings.Contains(output, "does not have a host assigned")
}

func review(right model.Request) string {
	resource, subresource, _ := strings.Cut(right.Resource, "/")
	attributes := fmt.Sprintf("resourceAttributes: {verb: %s, group: %q, resource: %s, subresource: %q, name: %q, namespace: %q}",
		right.Verb, right.Group, resource, subresource, right.Name, right.Namespace)
	if right.Path != "" {
		attributes = fmt.Sprintf("nonResourceAttributes: {verb: %s, path: %q}", right.Verb, right.Path)
	}
	return fmt.Sprintf("{spec: {user: %q, %s}}", right.Subject, attributes)
}

func (s *server) send(t *testing.T, method, path, body string) []byte {
	t.Helper()
	contentType := "application/merge-patch+json"
	if method == http.MethodPost {
		contentType, body = "application/yaml", "---\n"+body
	}
	request, err := http.NewRequestWithContext(t.Context(), method, s.cluster.Config.Host+path, strings.NewReader(body))
	must(t, err)
	request.Header.Set("Content-Type", contentType)
	response, err := s.client.Do(request)
	must(t, err)
	defer response.Body.Close() //nolint:errcheck // It has been read.
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode >= http.StatusMultipleChoices {
		t.Fatalf("%s %s: %s %v", method, path, answer, err)
	}
	return answer
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
