// Package randomrbac makes small random sets of roles and bindings for property tests.
package randomrbac

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

// Role is a Role or, with no namespace, a ClusterRole.
type Role struct {
	Namespace, Name string
	Rules           []rbacv1.PolicyRule
	// Sum makes a ClusterRole the aggregate of those that are a Part.
	Sum, Part bool
}

// Binding is a RoleBinding or, with no namespace, a ClusterRoleBinding.
type Binding struct {
	Namespace, Name string
	// Role is an index into the World's roles.
	Role     int
	Subjects []rbacv1.Subject
}

// World is roles and bindings in which every reference resolves and every rule is alive.
type World struct {
	Roles    []Role
	Bindings []Binding
}

// Accounts are the ServiceAccounts of every World.
var Accounts = []rbacv1.Subject{
	{Kind: "ServiceAccount", Namespace: "red", Name: "kiln"},
	{Kind: "ServiceAccount", Namespace: "red", Name: "ledger"},
	{Kind: "ServiceAccount", Namespace: "blue", Name: "kiln"},
}

var others = []rbacv1.Subject{
	{Kind: "User", Name: "someone"}, {Kind: "Group", Name: "staff"}, {Kind: "Group", Name: "system:serviceaccounts:red"},
	{Kind: "Group", Name: "system:serviceaccounts"}, {Kind: "Group", Name: "system:authenticated"},
}

// Pick returns one of the items.
func Pick[T any](random *rand.Rand, items ...T) T {
	return items[random.IntN(len(items))]
}

func some(random *rand.Rand, items ...string) []string {
	return slices.Compact(slices.Sorted(slices.Values([]string{Pick(random, items...), Pick(random, items...)})))
}

// New makes a World in which every account has a binding.
func New(random *rand.Rand) World {
	w := World{Roles: []Role{{Name: "sum", Sum: true}, {Name: "part", Part: true, Rules: []rbacv1.PolicyRule{Rule(random, true)}}}}
	for i := range 4 {
		role := Role{Namespace: Pick(random, "", "", "red", "blue"), Name: fmt.Sprintf("role-%d", i)}
		for range 1 + random.IntN(3) {
			role.Rules = append(role.Rules, Rule(random, role.Namespace == ""))
		}
		w.Roles = append(w.Roles, role)
	}
	for _, subject := range append(slices.Clone(Accounts), Subject(random), Subject(random)) {
		w.Bind(random, subject)
	}
	return w
}

// Bind adds a binding of the subject, and sometimes of another, to some role.
func (w *World) Bind(random *rand.Rand, subject rbacv1.Subject) {
	binding := Binding{Name: fmt.Sprintf("binding-%d", random.Int32()), Role: random.IntN(len(w.Roles)), Subjects: []rbacv1.Subject{subject}}
	if binding.Namespace = w.Roles[binding.Role].Namespace; binding.Namespace == "" {
		binding.Namespace = Pick(random, "", "", "red", "blue")
	}
	if random.IntN(4) == 0 {
		binding.Subjects = append(binding.Subjects, Subject(random))
	}
	w.Bindings = append(w.Bindings, binding)
}

// Subject is an account, or less often a user or a group.
func Subject(random *rand.Rand) rbacv1.Subject {
	return Pick(random, Pick(random, Accounts...), Pick(random, Accounts...), Pick(random, others...))
}

// Rule makes a rule, with a wildcard or a name now and then.
func Rule(random *rand.Rand, inClusterRole bool) rbacv1.PolicyRule {
	rule := rbacv1.PolicyRule{Verbs: some(random, "get", "get", "list", "list", "delete", "delete", "*")}
	switch kind := random.IntN(12); {
	case kind == 0 && inClusterRole:
		return rbacv1.PolicyRule{Verbs: some(random, "get", "*"), NonResourceURLs: some(random, "/logs", "/logs/*", "/l*", "*")}
	case kind == 1:
		rule.APIGroups, rule.Resources = []string{"*"}, some(random, "*", "pods", "*/scale")
	case kind < 5:
		rule.APIGroups, rule.Resources = []string{"apps"}, some(random, "deployments", "deployments", "deployments/scale", "*")
	default:
		rule.APIGroups, rule.Resources = []string{""}, some(random, "pods", "configmaps", "secrets", "pods/log")
	}
	if random.IntN(4) == 0 {
		rule.ResourceNames = some(random, "first", "second")
	}
	return rule
}

type metadata struct {
	Name      string            `json:"name"`
	Namespace string            `json:"namespace,omitempty"`
	Labels    map[string]string `json:"labels,omitempty"`
}

type object struct {
	APIVersion      string                  `json:"apiVersion"`
	Kind            string                  `json:"kind"`
	Metadata        metadata                `json:"metadata"`
	Rules           []rbacv1.PolicyRule     `json:"rules,omitempty"`
	AggregationRule *rbacv1.AggregationRule `json:"aggregationRule,omitempty"`
	RoleRef         *rbacv1.RoleRef         `json:"roleRef,omitempty"`
	Subjects        []rbacv1.Subject        `json:"subjects,omitempty"`
}

func kindIn(namespace, kind string) string {
	if namespace == "" {
		return "Cluster" + kind
	}
	return kind
}

// YAML spells the World as manifests.
func (w World) YAML() string {
	const apiVersion = rbacv1.GroupName + "/v1"
	var objects []object
	for _, account := range Accounts {
		objects = append(objects, object{APIVersion: "v1", Kind: account.Kind, Metadata: metadata{Name: account.Name, Namespace: account.Namespace}})
	}
	for _, role := range w.Roles {
		o := object{APIVersion: apiVersion, Kind: kindIn(role.Namespace, "Role"), Metadata: metadata{Name: role.Name, Namespace: role.Namespace}, Rules: role.Rules}
		if role.Part {
			o.Metadata.Labels = partLabels
		}
		if role.Sum {
			o.AggregationRule = &rbacv1.AggregationRule{ClusterRoleSelectors: []metav1.LabelSelector{{MatchLabels: partLabels}}}
		}
		objects = append(objects, o)
	}
	for _, binding := range w.Bindings {
		role := w.Roles[binding.Role]
		objects = append(objects, object{
			APIVersion: apiVersion, Kind: kindIn(binding.Namespace, "RoleBinding"), Metadata: metadata{Name: binding.Name, Namespace: binding.Namespace},
			RoleRef: &rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: kindIn(role.Namespace, "Role"), Name: role.Name}, Subjects: binding.Subjects,
		})
	}
	var text strings.Builder
	for _, o := range objects {
		document, _ := yaml.Marshal(o) // These types always have a spelling.
		fmt.Fprintf(&text, "---\n%s", document)
	}
	return text.String()
}

var partLabels = map[string]string{"part": "true"}
