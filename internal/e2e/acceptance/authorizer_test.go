package acceptance

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

// policyObject is any role or binding.
type policyObject struct {
	metav1.TypeMeta
	Metadata        metav1.ObjectMeta       `json:"metadata"`
	AggregationRule *rbacv1.AggregationRule `json:"aggregationRule,omitempty"`
	Rules           []rbacv1.PolicyRule     `json:"rules,omitempty"`
	RoleRef         *rbacv1.RoleRef         `json:"roleRef,omitempty"`
	Subjects        []rbacv1.Subject        `json:"subjects,omitempty"`
}

// world is random RBAC with random requests. Its vocabulary is small, so that near misses are common.
type world struct {
	random   *rand.Rand
	objects  []policyObject
	requests []model.Request
}

var (
	namespaces = []string{"red", "blue", "kube-system"}
	accounts   = []string{"app", "job", "default", "kube-dns", "bootstrap-signer"}
	users      = []string{"jo", "system:kube-proxy", "system:kube-scheduler", "system:anonymous"}
	verbs      = []string{"get", "list", "watch", "create", "update", "delete", "deletecollection", "bind"}
	names      = []string{"one", "two", "red", "extension-apiserver-authentication"}
	paths      = []string{"/metrics", "/metrics/slis", "/healthz", "/logs", "/logs/a", "/apis/apps", "/"}
	targets    = [][2]string{
		{"", "pods"}, {"", "pods/log"}, {"", "pods/exec"}, {"", "configmaps"}, {"", "secrets"}, {"", "nodes"}, {"", "namespaces"},
		{"", "services"}, {"apps", "deployments"}, {"apps", "deployments/scale"}, {"apps", "statefulsets/scale"},
		{"rbac.authorization.k8s.io", "roles"}, {"example.com", "pods"}, {"authorization.k8s.io", "selfsubjectrulesreviews"},
	}
)

func pick[T any](w *world, from ...T) T { return from[w.random.IntN(len(from))] }

func (w *world) some(most int, draw func() string) (words []string) {
	for range 1 + w.random.IntN(most) {
		words = append(words, draw())
	}
	return words
}

func (w *world) rarely(usual string, odd ...string) string {
	if w.random.IntN(6) == 0 {
		return pick(w, odd...)
	}
	return usual
}

func newWorld(seed uint64, requests int) *world {
	w := &world{random: rand.New(rand.NewPCG(seed, 7))}
	for i := range 8 {
		w.addClusterRole(i)
		w.add("Role", pick(w, namespaces...), fmt.Sprint("role-", i)).Rules = w.rules(false)
	}
	for i := range 22 {
		w.addBinding(i)
	}
	for range requests {
		w.requests = append(w.requests, w.request())
	}
	return w
}

func (w *world) add(kind, namespace, name string) *policyObject {
	w.objects = append(w.objects, policyObject{
		TypeMeta: metav1.TypeMeta{APIVersion: "rbac.authorization.k8s.io/v1", Kind: kind},
		Metadata: metav1.ObjectMeta{Namespace: namespace, Name: name},
	})
	return &w.objects[len(w.objects)-1]
}

// addClusterRole lets a role select only lower tiers: what a cycle ends up with depends on the controller's timing.
func (w *world) addClusterRole(i int) {
	role := w.add("ClusterRole", "", fmt.Sprint("role-", i))
	role.Rules = w.rules(true)
	role.Metadata.Labels = map[string]string{"tier": fmt.Sprint(i), pick(w, "a", "b"): pick(w, "x", "y")}
	if i < 3 && w.random.IntN(2) == 0 {
		role.Metadata.Labels["rbac.authorization.k8s.io/aggregate-to-"+pick(w, "view", "edit", "admin")] = "true"
	}
	if i < 4 {
		return
	}
	lower := metav1.LabelSelectorRequirement{Key: "tier", Operator: "In", Values: w.some(3, func() string { return fmt.Sprint(w.random.IntN(i)) })}
	role.AggregationRule = &rbacv1.AggregationRule{ClusterRoleSelectors: []metav1.LabelSelector{
		{MatchLabels: map[string]string{"tier": pick(w, fmt.Sprint(w.random.IntN(i)), "none")}},
		{MatchExpressions: []metav1.LabelSelectorRequirement{lower, pick(w,
			metav1.LabelSelectorRequirement{Key: "a", Operator: "Exists"},
			metav1.LabelSelectorRequirement{Key: "a", Operator: "DoesNotExist"},
			metav1.LabelSelectorRequirement{Key: "b", Operator: "NotIn", Values: []string{"x"}},
		)}},
	}}
}

func (w *world) rules(urls bool) (rules []rbacv1.PolicyRule) {
	for range 1 + w.random.IntN(4) {
		rule := rbacv1.PolicyRule{Verbs: w.some(4, func() string { return w.rarely(pick(w, verbs...), "*", "GET") })}
		if urls && w.random.IntN(5) == 0 {
			rule.NonResourceURLs = w.some(2, func() string { return pick(w, "/metrics", "/metrics*", "/logs/*", "*", "/*/a", "/logs**") })
		} else {
			rule.APIGroups = w.some(2, func() string { return w.rarely(pick(w, targets...)[0], "*", "v1", "apps/v1") })
			rule.Resources = w.some(4, func() string { return w.rarely(pick(w, targets...)[1], "*", "*/scale", "pods/*", "*/*", "pod") })
			if w.random.IntN(4) == 0 {
				rule.ResourceNames = w.some(2, func() string { return w.rarely(pick(w, names...), "*", "") })
			}
		}
		rules = append(rules, rule)
	}
	return rules
}

func (w *world) addBinding(i int) {
	binding := w.add("RoleBinding", pick(w, namespaces...), fmt.Sprint("binding-", i))
	binding.RoleRef = &rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: pick(w, "Role", "ClusterRole")}
	if i%3 == 0 {
		binding.Kind, binding.Metadata.Namespace, binding.RoleRef.Kind = "ClusterRoleBinding", "", "ClusterRole"
	}
	binding.RoleRef.Name = w.rarely(fmt.Sprint("role-", w.random.IntN(9)), "view", "edit", "admin", "extension-apiserver-authentication-reader")
	for range 1 + w.random.IntN(2) {
		account := rbacv1.Subject{Kind: "ServiceAccount", Namespace: pick(w, namespaces...), Name: pick(w, accounts...)}
		local := rbacv1.Subject{Kind: "ServiceAccount", Name: account.Name}
		if binding.Kind == "ClusterRoleBinding" {
			local = account
		}
		group := w.rarely("system:serviceaccounts:"+account.Namespace, "system:serviceaccounts", "system:authenticated", "system:unauthenticated")
		binding.Subjects = append(binding.Subjects, pick(w, account, account, local,
			rbacv1.Subject{Kind: "User", Name: w.subject()}, rbacv1.Subject{Kind: "Group", Name: group}))
	}
}

func (w *world) subject() string {
	return w.rarely(model.ServiceAccountUser(pick(w, namespaces...), pick(w, accounts...)), users...)
}

func (w *world) request() model.Request {
	if w.random.IntN(8) == 0 {
		return model.Request{Subject: w.subject(), Verb: pick(w, "get", "get", "delete"), Path: pick(w, paths...)}
	}
	target := pick(w, targets...)
	request := model.Request{
		Subject: w.subject(), Verb: pick(w, verbs...), Group: target[0], Resource: target[1],
		Name: pick(w, "", pick(w, names...)), Namespace: pick(w, append([]string{""}, namespaces...)...),
	}
	if request.Resource == "namespaces" {
		request.Namespace = ""
		if slices.Contains([]string{"list", "watch"}, request.Verb) {
			request.Name = ""
		}
	}
	return request
}

func jsonLines[T any](t *testing.T, values []T) string {
	t.Helper()
	var out strings.Builder
	for _, value := range values {
		if err := json.NewEncoder(&out).Encode(value); err != nil {
			t.Fatal(err)
		}
	}
	return out.String()
}

// compare asks can-i, and wants the server's answers: a string of y and n.
func (w *world) compare(t *testing.T, server string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "rbac.json")
	if err := os.WriteFile(file, []byte(jsonLines(t, w.objects)), 0o600); err != nil {
		t.Fatal(err)
	}
	answers := strings.Fields(clitest.Run(t, jsonLines(t, w.requests), "can-i", "--requests", "-", file).Stdout)
	if len(answers) != len(server) {
		t.Fatalf("%d answers to %d requests", len(answers), len(server))
	}
	for i, answer := range answers {
		if answer[0] != server[i] {
			t.Fatalf("can-i says %s to %+v, and the server does not, given\n%s", answer, w.requests[i], jsonLines(t, w.objects))
		}
	}
	if yes := strings.Count(server, "y"); yes < len(server)/50 || yes > len(server)*9/10 {
		t.Errorf("%d of %d requests are allowed, which tells too little", yes, len(server))
	}
}

const recordedRequests = 600

func recordingFile() string {
	return filepath.Join(corpus.Root(), "testdata", "authorizer", "recorded.txt")
}

// TestRecordedAnswers replays kube-apiserver's answers: line N of the file is for the world of seed N.
func TestRecordedAnswers(t *testing.T) {
	recorded, err := os.ReadFile(recordingFile())
	if err != nil || len(recorded) == 0 {
		t.Fatal("no recording", err)
	}
	for seed, server := range strings.Fields(string(recorded)) {
		newWorld(uint64(seed), recordedRequests).compare(t, server)
	}
}
