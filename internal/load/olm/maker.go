package olm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// maker adds the objects of one ClusterServiceVersion to an install.
type maker struct {
	csv     *manifest.Object
	mode    string
	install *Install
	defined *links.Table[bool]
}

func (m maker) makeAll() {
	m.each("permissions", m.makePermission)
	m.each("clusterPermissions", m.makeClusterPermission)
	m.each("deployments", m.makeDeployment)
}

// entry is an item of a list in the install strategy.
type entry struct {
	value ast.Value
	path  manifest.Path
}

func (m maker) each(list string, visit func(entry)) {
	keys := []string{"spec", "install", "spec", list}
	for i, value := range tree.Items(m.csv.Value, keys...) {
		visit(entry{value, tree.Path(keys...).Index(i)})
	}
}

// targets is the value of olm.targetNamespaces, split. It is empty for all namespaces.
func (m maker) targets() []string {
	switch m.mode {
	case OwnNamespace:
		return []string{m.install.Namespace}
	case SingleNamespace:
		return []string{"target-namespace"}
	case MultiNamespace:
		return []string{"target-namespace", "target-namespace-2"}
	}
	return nil
}

func (m maker) makePermission(e entry) {
	account, home := m.makeAccount(e), m.install.Namespace
	name, rules := m.freeName(links.Role, home, account), m.rulesOf(e)
	m.install.Objects = append(m.install.Objects, m.grant(e, home, name, account, rules, links.Role)...)
	for _, target := range m.targets() {
		if target != home {
			m.install.Added = append(m.install.Added, m.grant(e, target, name, account, rules, links.Role)...)
		}
	}
	if m.mode == AllNamespaces {
		all := terms(append(tree.Items(rules), newRule("", "namespaces", "", "get", "list", "watch")))
		m.install.Added = append(m.install.Added, m.grant(e, "", name, account, ast.NewArray(all...), links.ClusterRole)...)
		m.install.ClusterWide = append(m.install.ClusterWide, name)
	}
}

func (m maker) makeClusterPermission(e entry) {
	account := m.makeAccount(e)
	name := m.freeName(links.ClusterRole, "", account+"-cluster")
	m.install.Objects = append(m.install.Objects, m.grant(e, "", name, account, m.rulesOf(e), links.ClusterRole)...)
}

// makeAccount adds the entry's account unless it exists, and returns its name.
func (m maker) makeAccount(e entry) string {
	ref := links.Ref{Kind: links.Account, Namespace: m.install.Namespace, Name: tree.Text(e.value, "serviceAccountName")}
	if !m.defined.Has(ref) && ref.Name != links.DefaultAccount && ref.Name != "" {
		m.defined.Add(true, ref)
		m.install.Objects = append(m.install.Objects, m.object(e, newObject("v1", ref), "serviceAccountName"))
	}
	return ref.Name
}

func (m maker) freeName(kind, namespace, suffix string) string {
	operator, _, _ := strings.Cut(m.csv.Name, ".")
	ref := links.Ref{Kind: kind, Namespace: namespace, Name: operator + "-" + suffix}
	if m.defined.Has(ref) {
		ref.Name = fmt.Sprintf("%s-%d", ref.Name, len(m.install.Objects))
	}
	m.defined.Add(true, ref)
	return ref.Name
}

func (m maker) makeDeployment(e entry) {
	ref := links.Ref{Kind: "Deployment", Namespace: m.install.Namespace, Name: tree.Text(e.value, "name")}
	deployment := tree.With(newObject("apps/v1", ref), m.withAnnotations(tree.Get(e.value, "spec")), "spec")
	m.install.Objects = append(m.install.Objects, m.object(e, deployment, "name"))

	pod := tree.Get(e.value, "spec", "template", "spec")
	account := cmp.Or(tree.Text(pod, "serviceAccountName"), tree.Text(pod, "serviceAccount"), links.DefaultAccount)
	served := slices.Concat(tree.Items(m.csv.Value, "spec", "webhookdefinitions"), tree.Items(m.csv.Value, "spec", "apiservicedefinitions", "owned"))
	if slices.ContainsFunc(served, func(api ast.Value) bool { return tree.Text(api, "deploymentName") == ref.Name }) {
		service := ref.Name + "-service"
		m.install.Added = append(m.install.Added,
			m.binding(e, "", service+"-system:auth-delegator", account, links.ClusterRole, "system:auth-delegator"),
			m.binding(e, "kube-system", service+"-auth-reader", account, links.Role, "extension-apiserver-authentication-reader"))
	}
}

// rulesOf returns an entry's rules. OLM also lets each account use the operator's OperatorCondition, through a Role of
// its own. That rule is put here, so that no fix advises a change to a role that the user cannot edit.
func (m maker) rulesOf(e entry) ast.Value {
	rules, isList := tree.Get(e.value, "rules").(*ast.Array)
	if !isList {
		return tree.Get(e.value, "rules")
	}
	condition := newRule("operators.coreos.com", "operatorconditions", m.csv.Name, "get", "update", "patch")
	return ast.NewArray(append(terms(tree.Items(rules)), ast.NewTerm(condition))...)
}

// withAnnotations fills in the variables that read the annotations which OLM puts on each pod.
func (m maker) withAnnotations(spec ast.Value) ast.Value {
	if spec == nil {
		return ast.NewObject()
	}
	values := map[string]string{
		"metadata.annotations['olm.targetNamespaces']":  strings.Join(m.targets(), ","),
		"metadata.annotations['olm.operatorNamespace']": m.install.Namespace,
	}
	return tree.Replace(spec, func(variable ast.Value) ast.Value {
		value, known := values[tree.Text(variable, "valueFrom", "fieldRef", "fieldPath")]
		if !known {
			return nil
		}
		return mapping("name", tree.Text(variable, "name"), "value", value)
	})
}

// grant returns a role and its binding to an account.
func (m maker) grant(e entry, namespace, name, account string, rules ast.Value, kind string) []*manifest.Object {
	role := newObject(rbacVersion, links.Ref{Kind: kind, Namespace: namespace, Name: name})
	if rules != nil {
		role = tree.With(role, rules, "rules")
	}
	return []*manifest.Object{m.object(e, role, "rules"), m.binding(e, namespace, name, account, kind, name)}
}

func (m maker) binding(e entry, namespace, name, account, roleKind, role string) *manifest.Object {
	binding := newObject(rbacVersion, links.Ref{Kind: roleKind + "Binding", Namespace: namespace, Name: name})
	binding = tree.With(binding, mapping("apiGroup", "rbac.authorization.k8s.io", "kind", roleKind, "name", role), "roleRef")
	subject := mapping("kind", links.Account, "name", account, "namespace", cmp.Or(m.install.Namespace, namespace))
	return m.object(e, tree.With(binding, ast.NewArray(ast.NewTerm(subject)), "subjects"), "serviceAccountName")
}

// object locates an object's rules and spec in the entry, and all else at one key of the entry. It gives it the
// ClusterServiceVersion's rbaclint annotations, since an entry can have none of its own.
func (m maker) object(e entry, value ast.Value, key string) *manifest.Object {
	tree.Fields(tree.Get(m.csv.Value, "metadata", "annotations"), func(name string, text ast.Value) {
		if strings.HasPrefix(name, "rbaclint/") && (name == "rbaclint/ignore" || key == "name") {
			value = tree.With(value, text, "metadata", "annotations", name)
		}
	})
	return tree.Derived(m.csv, value, func(path manifest.Path) manifest.Path {
		switch {
		case len(path) > 0 && (path[0].Key == "rules" || path[0].Key == "spec"):
			return slices.Concat(e.path, path)
		case len(path) > 2 && path[1].Key == "annotations":
			return path
		}
		return e.path.Key(key)
	})
}
