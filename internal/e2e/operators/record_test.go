//go:build e2e

package operators

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
)

const kubectlScript = `
kubectl create configmap glaze --from-literal=colour=blue
echo '{apiVersion: v1, kind: Secret, metadata: {name: recipe}}' | kubectl apply --server-side -f -
kubectl create deployment wheel --image=wheel
kubectl scale deployment wheel --replicas=2
kubectl get configmap glaze --watch --request-timeout=1s | grep glaze
kubectl get pods --all-namespaces
kubectl get services -n kube-system
kubectl delete --raw "/api/v1/namespaces/$NAMESPACE/configmaps"
`

const helmScript = `
helm install shop "$CHART"
helm upgrade shop "$CHART" --set colour=red
helm uninstall shop
`

// loomScript ends once the audit log shows the last things that loom does.
const loomScript = `
"$LOOM" run --namespace="$NAMESPACE" & loom=$!
trap 'kill $loom' EXIT
for wanted in 'update.*"resource":"leases"' 'patch.*"resource":"events"' 'patch.*"resource":"configmaps"' 'watch.*"resource":"services"'; do
	until grep "\"namespace\":\"$NAMESPACE\"" "$AUDIT_LOG" | grep ResponseComplete\\\|ResponseStarted | grep -q "\"verb\":\"$wanted"; do
		kill -0 $loom
		sleep 0.2
	done
done
`

const workload = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: %[1]s, namespace: ops}, spec: {template: {spec: {
  serviceAccountName: %[1]s, containers: [{name: main, image: "mirror.example.com/acme/%[1]s:2.0"}]}}}}`

// Each program is recorded as an administrator in a test's namespace, and run again in its own under the role that
// the recording gives.
func TestRecording(t *testing.T) {
	s := newServer(t)
	s.write(t, "chart/templates/all.yaml", `{apiVersion: v1, kind: ConfigMap, metadata: {name: shop}, data: {colour: "{{ .Values.colour }}"}}`)
	t.Setenv("CHART", filepath.Dir(s.write(t, "chart/Chart.yaml", `{apiVersion: v2, name: shop, version: 1.0.0}`)))
	t.Setenv("LOOM", build(t, "loom"))
	t.Setenv("AUDIT_LOG", s.auditLog())
	t.Setenv("KUBECACHEDIR", t.TempDir())
	for _, program := range []struct{ name, script string }{{"kubectl", kubectlScript}, {"helm", helmScript}, {"loom", loomScript}} {
		t.Run(program.name, func(t *testing.T) {
			tester, namespace := program.name+"-tester", program.name+"-test"
			s.kubectl(t, "", "create", "namespace", namespace)
			s.kubectl(t, "", "create", "clusterrolebinding", tester, "--clusterrole=cluster-admin", "--serviceaccount="+home+":"+tester)
			s.enter(t, namespace, s.account(t, tester, namespace), program.name)
			needs := filepath.Join(t.TempDir(), "needs.yaml")
			if out := clitest.Run(t, "", "record", "-o", needs, "--image", "acme/"+program.name, "--", "sh", "-ec", program.script); out.Code != 0 {
				t.Fatalf("%+v", out)
			}
			if diff := cmp.Diff(s.audited(t, tester, namespace), recorded(t, needs)); diff != "" {
				t.Errorf("the audit log (-) and the recording (+) differ:\n%s", diff)
			}

			roles := clitest.Run(t, fmt.Sprintf(workload, program.name), "needs", "-", "--needs-from", needs, "-o", "role").Stdout
			s.kubectl(t, roles, "apply", "-f", "-")
			s.enter(t, home, s.account(t, program.name, home), program.name)
			out, err := exec.CommandContext(t.Context(), "sh", "-ec", program.script).CombinedOutput()
			if err != nil {
				t.Errorf("under the recorded role: %v\n%s\n%s", err, out, roles)
			}
			s.await(t, program.name, nil, func() string { return roles })

			// The server's log of that second run must be met by the same role.
			install := fmt.Sprintf(workload, program.name) + "\n---\n" + roles
			result := clitest.Check(t, install, "-", "--needs-from", s.auditLog())
			if slices.ContainsFunc(result.Findings, isDenial) || result.Summary.WorkloadsWithNeeds != 1 {
				t.Errorf("against the audit log: %+v", result)
			}
		})
	}
}

// enter makes the scripts act in a namespace.
func (s server) enter(t *testing.T, namespace, kubeconfig, program string) {
	t.Helper()
	t.Setenv("KUBECONFIG", kubeconfig)
	t.Setenv("NAMESPACE", namespace)
	t.Setenv("POD_NAMESPACE", namespace)
	if program == "loom" {
		s.kubectl(t, pattern, "create", "-n", namespace, "-f", "-")
	}
}

// audited spells the audit log's requests as recorded spells a profile's.
func (s server) audited(t *testing.T, account, own string) []string {
	t.Helper()
	lines := map[string]bool{}
	for _, asked := range s.requests(t, account) {
		scope := asked.Namespace
		if scope == "" || asked.Resource == "namespaces" {
			scope = "$cluster"
		} else if scope == own {
			scope = "$own"
		}
		lines[asked.Verb+" "+asked.Target()+" "+scope] = true
		if asked.Verb == "patch" && asked.status == 201 {
			lines["create "+asked.Target()+" "+scope] = true
		}
	}
	if len(lines) == 0 {
		t.Fatal("the audit log has nothing of", account)
	}
	return slices.Sorted(maps.Keys(lines))
}

// recorded lists the required needs in a file as "VERB RESOURCE SCOPE".
func recorded(t *testing.T, name string) []string {
	t.Helper()
	var file profile.File
	text, err := os.ReadFile(name)
	if err == nil {
		err = yaml.Unmarshal(text, &file)
	}
	if err != nil {
		t.Fatal(err)
	}
	lines := map[string]bool{}
	for _, made := range file.Profiles {
		for _, lock := range made.Election {
			lock.Verbs, lock.Resources = []string{"get", "create", "update"}, []string{"leases.coordination.k8s.io"}
			made.Needs = append(made.Needs, lock)
		}
		for _, entry := range made.Needs {
			for _, verb := range entry.Verbs {
				if entry.Level == "" {
					lines[verb+" "+strings.Join(entry.Resources, ",")+" "+entry.Scope] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(lines))
}

func isDenial(f model.Finding) bool { return len(f.Denied) > 0 }
