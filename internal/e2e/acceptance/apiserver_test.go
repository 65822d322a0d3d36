//go:build e2e

package acceptance

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

var record = flag.Bool("record", false, "rewrite testdata/authorizer/recorded.txt")

type server struct {
	*testcluster.Cluster
	t      *testing.T
	client *kubernetes.Clientset
}

func newServer(t *testing.T) server {
	t.Helper()
	cluster := testcluster.New(t)
	return server{cluster, t, kubernetes.NewForConfigOrDie(cluster.Config)}
}

func (s server) kubectl(stdin string, args ...string) string {
	s.t.Helper()
	out, err := s.Kubectl(stdin, args...)
	if err != nil {
		s.t.Fatal(err)
	}
	return out
}

func (s server) ensureNamespace(name string) {
	s.t.Helper()
	s.kubectl(fmt.Sprintf(`{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": %q}}`, name), "apply", "-f", "-")
}

// settle waits until the aggregation controller has stopped writing, and the authorizer's caches have caught up.
func (s server) settle() {
	s.t.Helper()
	for last, still := "", 0; still < 3; {
		time.Sleep(150 * time.Millisecond)
		roles, err := s.client.RbacV1().ClusterRoles().List(s.t.Context(), metav1.ListOptions{Limit: 1})
		if err != nil {
			s.t.Fatal(err)
		}
		if still++; roles.ResourceVersion != last {
			last, still = roles.ResourceVersion, 0
		}
	}
}

// allows asks by SubjectAccessReview, with the groups and the namespace that the real request would have.
func (s server) allows(r model.Request) bool {
	s.t.Helper()
	spec := authorizationv1.SubjectAccessReviewSpec{User: r.Subject, Groups: []string{"system:authenticated"}}
	if namespace, _, ok := model.SplitServiceAccount(r.Subject); ok {
		spec.Groups = append(spec.Groups, "system:serviceaccounts", "system:serviceaccounts:"+namespace)
	} else if r.Subject == "system:anonymous" {
		spec.Groups = []string{"system:unauthenticated"}
	}
	if r.Group == "" && r.Resource == "namespaces" {
		r.Namespace = r.Name
	}
	if resource, sub, _ := strings.Cut(r.Resource, "/"); r.Path == "" {
		spec.ResourceAttributes = &authorizationv1.ResourceAttributes{
			Verb: r.Verb, Group: r.Group, Resource: resource, Subresource: sub, Name: r.Name, Namespace: r.Namespace,
		}
	} else {
		spec.NonResourceAttributes = &authorizationv1.NonResourceAttributes{Verb: r.Verb, Path: r.Path}
	}
	review, err := s.client.AuthorizationV1().SubjectAccessReviews().
		Create(s.t.Context(), &authorizationv1.SubjectAccessReview{Spec: spec}, metav1.CreateOptions{})
	if err != nil {
		s.t.Fatal(err)
	}
	return review.Status.Allowed
}

// eventually gives a loaded machine time to come to the wanted answer.
func (s server) eventually(r model.Request, want bool) bool {
	for range 100 {
		if s.allows(r) == want {
			return true
		}
		time.Sleep(100 * time.Millisecond)
	}
	return false
}

func TestAuthorizerAgreesWithTheServer(t *testing.T) {
	s := newServer(t)
	for _, namespace := range namespaces {
		s.ensureNamespace(namespace)
	}
	var recorded []string
	for seed := range uint64(12) {
		w := newWorld(seed, recordedRequests)
		objects := jsonLines(t, w.objects)
		s.kubectl(objects, "create", "-f", "-")
		s.settle()
		var answers strings.Builder
		for _, request := range w.requests {
			answers.WriteString(map[bool]string{true: "y", false: "n"}[s.allows(request)])
		}
		w.compare(t, answers.String())
		recorded = append(recorded, answers.String())
		// The aggregation controller's apply can bring a role back that was deleted under it.
		for range 2 {
			s.kubectl(objects, "delete", "--wait=false", "--ignore-not-found", "-f", "-")
			s.settle()
		}
	}
	if *record {
		if err := os.WriteFile(recordingFile(), []byte(strings.Join(recorded[:5], "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// TestValidationAgreesWithTheServer wants invalid-object's errors for exactly the objects that the server refuses.
func TestValidationAgreesWithTheServer(t *testing.T) {
	s := newServer(t)
	const (
		ref     = "roleRef: {kind: ClusterRole, name: view}"
		pods    = `apiGroups: [""], resources: [pods]`
		subject = "RoleBinding, " + ref + ", subjects: "
	)
	for _, body := range []string{
		"Role, rules: null", "Role, rules: {}", "Role, rules: [null]", "Role, rules: [pods]",
		"Role, rules: [{" + pods + ", verbs: get}]", "Role, rules: [{" + pods + ", verbs: []}]",
		"Role, rules: [{" + pods + ", verbs: [on]}]", "Role, rules: [{" + pods + ", verbs: [GET], resourceNames: null}]",
		"Role, rules: [{" + pods + ", verbs: [get], resourceNames: [1]}]", "Role, rules: [{resources: [pods], verbs: [get]}]",
		"Role, rules: [{apiGroups: [null], resources: [pods], verbs: [get]}]", "Role, rules: [{nonResourceURLs: [/a], verbs: [get]}]",
		"ClusterRole, rules: [{nonResourceURLs: [a], verbs: [get]}]", "ClusterRole, rules: [{" + pods + ", nonResourceURLs: [/a], verbs: [get]}]",
		"ClusterRole, rules: [{apiGroups: [], nonResourceURLs: [/a], verbs: [get]}]", "ClusterRole, aggregationRule: {}",
		"ClusterRole, aggregationRule: {clusterRoleSelectors: [{}]}", "ClusterRole, aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: true}}]}",
		"ClusterRole, aggregationRule: {clusterRoleSelectors: [{matchExpressions: [{key: a, operator: In}]}]}",
		"RoleBinding", "RoleBinding, " + ref, "RoleBinding, roleRef: {kind: role, name: a}", "RoleBinding, roleRef: {kind: Role}",
		"RoleBinding, roleRef: {apiGroup: rbac.authorization.k8s.io/v1, kind: Role, name: a}", `RoleBinding, roleRef: {apiGroup: "", kind: Role, name: a}`,
		"ClusterRoleBinding, roleRef: {kind: Role, name: a}", "ClusterRoleBinding, " + ref + ", subjects: [{kind: ServiceAccount, name: a}]",
		subject + "[{kind: ServiceAccount, name: a}]", subject + "[{kind: ServiceAccount, name: A}]", subject + "[{kind: serviceaccount, name: a}]",
		subject + "[{kind: ServiceAccount, name: a, apiGroup: rbac.authorization.k8s.io}]", subject + `[{kind: User, name: A, apiGroup: ""}]`,
		subject + "[{kind: Group}]", subject + "{kind: User, name: a}", subject + "[{kind: ServiceAccount, name: a, namespace: 1}]",
	} {
		object := "apiVersion: rbac.authorization.k8s.io/v1\nmetadata: {name: a}\nkind: " + strings.NewReplacer(", rules", "\nrules",
			", aggregationRule", "\naggregationRule", ", roleRef", "\nroleRef", ", subjects", "\nsubjects").Replace(body)
		_, err := s.Kubectl(object, "create", "--dry-run=server", "-f", "-")
		found := clitest.AtLeast(clitest.Check(t, object, "-").Findings, model.Error)
		if (err != nil) != (len(found) > 0) {
			t.Errorf("%s\nthe server says %v\nrbaclint says %+v", object, err, found)
		}
	}
}

func TestClusterAsContextAndAsInput(t *testing.T) {
	s := newServer(t)
	if result := clitest.Check(t, "", "--cluster", "--kubeconfig", s.Kubeconfig); result.Summary.Errors+result.Summary.Warnings > 0 {
		t.Errorf("a new cluster has %+v", clitest.AtLeast(result.Findings, model.Warning))
	}
	file := filepath.Join(corpus.Root(), "testdata", "context", "app.yaml")
	errors := func(args ...string) int {
		return clitest.Check(t, "", append(args, "--cluster", "--kubeconfig", s.Kubeconfig)...).Summary.Errors
	}
	if alone := clitest.Check(t, "", file).Summary; alone.Errors != 0 || alone.Warnings != 2 {
		t.Errorf("a role outside the input proves nothing, but gave %+v", alone)
	}
	if got := errors(file); got != 1 {
		t.Errorf("the cluster proves that the role is missing, but gave %d errors", got)
	}
	s.ensureNamespace("shop")
	s.kubectl("", "apply", "-f", file)
	if got := errors(); got != 1 {
		t.Errorf("the cluster itself gave %d errors", got)
	}
	s.kubectl("", "apply", "-f", filepath.Join(filepath.Dir(file), "platform.yaml"))
	if got := errors(file) + errors(); got != 0 {
		t.Errorf("with the role applied, there are %d errors", got)
	}
}
