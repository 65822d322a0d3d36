//go:build e2e

package installer

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

const rbacGroup = "rbac.authorization.k8s.io"

var everyVerb = []string{"get", "list", "watch", "create", "update", "patch", "delete"}

// header starts an object. A later revision changes its label, and a hook fills in its annotations.
func header(apiVersion, kind, namespace, name string) string {
	if namespace != "" {
		name += ", namespace: " + namespace
	}
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {name: %s, labels: {revision: first}, annotations: {}}\n", apiVersion, kind, name)
}

func scoped(kind, namespace string) string {
	if namespace == "" {
		return "Cluster" + kind
	}
	return kind
}

func role(namespace, name string, rules []model.PolicyRule) string {
	listed, _ := json.Marshal(rules)
	return header(rbacGroup+"/v1", scoped("Role", namespace), namespace, name) + "rules: " + string(listed) + "\n"
}

func binding(namespace, name, roleKind, roleName, subject string) string {
	return header(rbacGroup+"/v1", scoped("RoleBinding", namespace), namespace, name) +
		fmt.Sprintf("roleRef: {apiGroup: %s, kind: %s, name: %s}\nsubjects: [%s]\n", rbacGroup, roleKind, roleName, subject)
}

func account(namespace, name string) string {
	return fmt.Sprintf("{kind: ServiceAccount, name: %s, namespace: %s}", name, namespace)
}

func rule(group, resource string, verbs ...string) model.PolicyRule {
	return model.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}, Verbs: slices.Clone(verbs)}
}

// right is a rule of the installer's, and the name that it may be limited to.
type right struct {
	rule        model.PolicyRule
	clusterWide bool
	name        string
}

// scenario is a random app, and an account that has nearly enough rights to install it.
type scenario struct {
	*rand.Rand
	method
	namespace       string
	objects, crds   []string
	rights          []right
	admin           bool
	createNamespace bool
	// existing says that the administrator has installed an earlier revision, which changed differs from.
	existing, changed bool
}

var methods = []method{{"kubectl", 0}, {"kubectl-server-side", 0}, {"helm", 4}, {"helm-wait", 4}, {"helm", 3}, {"helm-wait", 3}}

func newScenario(seed uint64, number int) *scenario {
	s := &scenario{
		Rand: rand.New(rand.NewPCG(seed, uint64(number))), method: methods[number%len(methods)], namespace: fmt.Sprintf("app-%d", number),
	}
	s.admin, s.existing, s.changed = s.oneIn(6), s.oneIn(5), s.oneIn(2)
	s.addPlainObjects()
	s.addRBAC(s.namespace, "app")
	if s.oneIn(3) {
		s.addRBAC("", s.namespace)
	}
	if s.helmVersion != 0 {
		s.addHelmParts()
	}
	for range s.IntN(3) {
		s.weaken(&s.rights[s.IntN(len(s.rights))])
	}
	return s
}

func (s *scenario) oneIn(n int) bool { return s.IntN(n) == 0 }

func pick[T any](s *scenario, choices ...T) T { return choices[s.IntN(len(choices))] }

func (s *scenario) allow(group, resource, name string, clusterWide bool) {
	s.rights = append(s.rights, right{rule(group, resource, everyVerb...), clusterWide, name})
}

const pod = "template: {metadata: {labels: {app: a}}, spec: {restartPolicy: %s, containers: [{name: a, image: example.com/a:1}]}}"

func (s *scenario) addPlainObjects() {
	s.objects = append(s.objects, header("v1", "ServiceAccount", s.namespace, "app"))
	s.allow("", "serviceaccounts", "app", false)
	if s.oneIn(3) {
		s.objects = append(s.objects, header("scheduling.k8s.io/v1", "PriorityClass", "", s.namespace)+"value: 1\n")
		s.allow("scheduling.k8s.io", "priorityclasses", s.namespace, true)
	}
	if s.oneIn(3) {
		s.objects = append(s.objects, header("apps/v1", "Deployment", s.namespace, "app")+
			"spec: {replicas: 0, selector: {matchLabels: {app: a}}, "+fmt.Sprintf(pod, "Always")+"}\n")
		s.allow("apps", "deployments", "app", false)
		s.rights = append(s.rights, right{rule("apps", "replicasets", "list"), false, "x"}, right{rule("", "pods", "list"), false, "x"})
	}
}

// addRBAC adds a role and its binding, with one of the ways in which the installer might be let to write them.
func (s *scenario) addRBAC(namespace, name string) {
	clusterWide, kind := namespace == "", scoped("Role", namespace)
	roles := strings.ToLower(kind) + "s"
	s.allow(rbacGroup, roles, name, clusterWide)
	s.allow(rbacGroup, strings.ToLower(kind)+"bindings", name, clusterWide)
	rules := []model.PolicyRule{s.anyRule(clusterWide), s.anyRule(clusterWide)}
	pair := []string{role(namespace, name, rules), binding(namespace, name, kind, name, account(s.namespace, "app"))}
	if clusterWide && s.oneIn(5) {
		pair = []string{header(rbacGroup+"/v1", kind, "", name) + "aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: b}}]}\n"}
	}
	if s.oneIn(8) {
		slices.Reverse(pair)
	}
	s.objects = append(s.objects, pair...)
	if s.oneIn(4) {
		s.rights = append(s.rights, right{rule(rbacGroup, roles, "escalate", "bind"), clusterWide, name})
		if s.oneIn(2) {
			s.rights[len(s.rights)-1].rule.ResourceNames = []string{name}
		}
	} else {
		for _, granted := range rules {
			s.rights = append(s.rights, right{s.widen(granted), clusterWide || granted.NonResourceURLs != nil, "one"})
		}
	}
	if !clusterWide && s.oneIn(5) {
		s.objects = append(s.objects, binding(namespace, "view", "ClusterRole", "view", account(s.namespace, "app")))
		s.rights = append(s.rights, right{rule(rbacGroup, "clusterroles", "bind"), false, pick(s, "view", "edit")})
	}
}

func (s *scenario) anyRule(clusterWide bool) model.PolicyRule {
	if clusterWide && s.oneIn(4) {
		return model.PolicyRule{NonResourceURLs: []string{pick(s, "/metrics", "/logs/*", "/version")}, Verbs: []string{"get"}}
	}
	target := pick(s, [2]string{"", "endpoints"}, [2]string{"", "pods/log"}, [2]string{"", "nodes"}, [2]string{"apps", "statefulsets/scale"},
		[2]string{"events.k8s.io", "events"}, [2]string{"coordination.k8s.io", "leases"}, [2]string{"batch", "*"})
	granted := rule(target[0], target[1], pick(s, []string{"get"}, []string{"get", "patch"}, []string{"*"})...)
	if s.oneIn(4) {
		granted.ResourceNames = []string{"one"}
	}
	return granted
}

// widen gives a rule that holds the granted one, or only seems to.
func (s *scenario) widen(granted model.PolicyRule) model.PolicyRule {
	granted.Verbs = slices.Clone(granted.Verbs)
	switch choice := s.IntN(8); {
	case granted.NonResourceURLs != nil:
		granted.NonResourceURLs = []string{pick(s, granted.NonResourceURLs[0], "/*", "/logs*")}
	case choice == 0:
		granted.Verbs = append(slices.Clone(everyVerb), "deletecollection")
	case choice == 1:
		granted.Resources = []string{pick(s, "*/scale", "*/log", "pods/*")}
	case choice == 2:
		granted.APIGroups, granted.ResourceNames = []string{"*"}, nil
	}
	return granted
}

func (s *scenario) addHelmParts() {
	s.allow("", "secrets", "", false)
	if s.oneIn(2) {
		hook := header("v1", "LimitRange", s.namespace, "hook")
		s.allow("", "limitranges", "hook", false)
		if s.oneIn(2) {
			hook = header("batch/v1", "Job", s.namespace, "hook") + "spec: {completions: 0, " + fmt.Sprintf(pod, "Never") + "}\n"
			s.rights[len(s.rights)-1].rule = rule("batch", "jobs", everyVerb...)
		}
		annotations := "helm.sh/hook: " + pick(s, "pre-install", `"post-install,pre-upgrade"`, "post-upgrade", "pre-delete", "test") +
			pick(s, "", ", helm.sh/hook-delete-policy: hook-succeeded")
		s.objects = append(s.objects, strings.Replace(hook, "annotations: {}", "annotations: {"+annotations+"}", 1))
	}
	if s.oneIn(4) {
		group := s.namespace + ".example.com"
		s.crds = append(s.crds, header("apiextensions.k8s.io/v1", "CustomResourceDefinition", "", "looms."+group)+
			"spec: {group: "+group+", scope: Namespaced, names: {plural: looms, kind: Loom}, "+
			"versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}\n")
		s.allow("apiextensions.k8s.io", "customresourcedefinitions", "looms."+group, true)
	}
	if s.createNamespace = s.oneIn(5); s.createNamespace {
		s.allow("", "namespaces", s.namespace, s.oneIn(2))
	}
}

func (s *scenario) weaken(r *right) {
	switch choice := s.IntN(6); {
	case r.rule.NonResourceURLs != nil:
		r.rule.Verbs = []string{"post"}
	case choice == 0 && r.name != "":
		r.rule.ResourceNames = []string{r.name}
	case choice == 1:
		r.clusterWide = false
	case len(r.rule.Verbs) > 1:
		drop := s.IntN(len(r.rule.Verbs))
		r.rule.Verbs = slices.Delete(r.rule.Verbs, drop, drop+1)
	}
}

// platform is what exists before the install: the namespace, the account and its rights.
func (s *scenario) platform() string {
	var inNamespace, everywhere []model.PolicyRule
	for _, r := range s.rights {
		if r.clusterWide {
			everywhere = append(everywhere, r.rule)
		} else {
			inNamespace = append(inNamespace, r.rule)
		}
	}
	deployer, name := account(s.namespace, "deployer"), s.namespace+"-deployer"
	own := role(s.namespace, name, inNamespace) + binding(s.namespace, name, "Role", name, deployer)
	if s.admin {
		own = binding(s.namespace, name, "ClusterRole", "admin", deployer)
	}
	return header("v1", "Namespace", "", s.namespace) + header("v1", "ServiceAccount", s.namespace, "deployer") + own +
		role("", name, everywhere) + binding("", name, "ClusterRole", name, deployer)
}
