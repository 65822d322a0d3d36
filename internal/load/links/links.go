// Package links says how objects refer to each other by name: a binding to its role and accounts, a workload to its
// account and ConfigMaps, an aggregated ClusterRole to labels. It only decides which objects the policy is shown
// together, and makes no verdict. It over-approximates: a name with no namespace matches that name in any namespace.
package links

import (
	"cmp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// The kinds that a Ref can have, besides those of bindings and workloads.
const (
	Account     = "ServiceAccount"
	Role        = "Role"
	ClusterRole = "ClusterRole"
	ConfigMap   = "ConfigMap"
	// Label stands for the ClusterRoles that have a label. Its name is "key=value".
	Label = "label"
)

// DefaultAccount is in every namespace, so a reference to it says little.
const DefaultAccount = "default"

// Ref names an object. Namespace is empty for a cluster-scoped one, and where the manifest leaves it open.
type Ref struct{ Kind, Namespace, Name string }

// Links is what some objects define, and what they refer to.
type Links struct {
	// Defines has the roles, bindings, accounts and workloads.
	Defines []Ref
	// Offers has the ConfigMaps, and the labels of ClusterRoles.
	Offers []Ref
	// Roles are those that bindings refer to, less the built-in ones.
	Roles []Ref
	// Bound are the accounts that bindings name, and RunAs those that workloads and custom resources name.
	Bound, RunAs []Ref
	// Reads has the ConfigMaps that workloads read, and the labels that roles aggregate.
	Reads []Ref
}

// Of returns the links of objects that are applied in a namespace, which may be unknown.
func Of(objects []*manifest.Object, namespace string) Links {
	var l Links
	for _, object := range objects {
		l.add(object, cmp.Or(object.Namespace, namespace))
	}
	return l
}

// Add appends other's links.
func (l *Links) Add(other Links) {
	l.Defines, l.Offers = append(l.Defines, other.Defines...), append(l.Offers, other.Offers...)
	l.Roles, l.Reads = append(l.Roles, other.Roles...), append(l.Reads, other.Reads...)
	l.Bound, l.RunAs = append(l.Bound, other.Bound...), append(l.RunAs, other.RunAs...)
}

// Missing returns the roles and accounts that are named and not defined, each once.
func (l *Links) Missing() []Ref {
	defined := SetOf(l.Defines)
	return distinct(slices.Concat(l.Roles, l.Bound, l.RunAs), func(ref Ref) bool {
		return defined.Has(ref) || (ref.Kind == Account && ref.Name == DefaultAccount)
	})
}

// Unbound returns the accounts that something runs as and nothing binds, each once.
func (l *Links) Unbound() []Ref { return distinct(l.RunAs, SetOf(l.Bound).Has) }

// BoundAndUsed returns the accounts, other than the default ones, that something runs as and something binds, each once.
func (l *Links) BoundAndUsed() []Ref {
	bound := SetOf(l.Bound)
	return distinct(l.RunAs, func(ref Ref) bool { return ref.Name == DefaultAccount || !bound.Has(ref) })
}

func distinct(refs []Ref, drop func(Ref) bool) (kept []Ref) {
	seen := map[Ref]bool{}
	for _, ref := range refs {
		if !seen[ref] && !drop(ref) {
			kept = append(kept, ref)
		}
		seen[ref] = true
	}
	return kept
}

// IsWorkload reports whether the kind is one that has a pod template.
func IsWorkload(kind string) bool {
	switch kind {
	case "Pod", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController", "Job", "CronJob",
		"Rollout", "DeploymentConfig":
		return true
	}
	return false
}

// IsBinding reports whether the kind binds a role.
func IsBinding(kind string) bool { return kind == "RoleBinding" || kind == "ClusterRoleBinding" }

// IsClusterScoped reports whether a Ref of this kind never has a namespace.
func IsClusterScoped(kind string) bool {
	return kind == ClusterRole || kind == "ClusterRoleBinding" || kind == Label
}

// RefTo names an object that is applied in a namespace.
func RefTo(object *manifest.Object, namespace string) Ref {
	if IsClusterScoped(object.Kind) {
		return Ref{Kind: object.Kind, Name: object.Name}
	}
	return Ref{object.Kind, cmp.Or(object.Namespace, namespace), object.Name}
}

func (l *Links) add(object *manifest.Object, namespace string) {
	self := RefTo(object, namespace)
	isRBAC := strings.HasPrefix(object.APIVersion, "rbac") || !strings.Contains(object.APIVersion, ".")
	switch kind := object.Kind; {
	case kind == ConfigMap:
		l.Offers = append(l.Offers, self)
	case kind == Account && isRBAC, kind == Role && isRBAC:
		l.Defines = append(l.Defines, self)
	case kind == ClusterRole && isRBAC:
		l.Defines = append(l.Defines, self)
		l.Offers = append(l.Offers, labels(tree.Get(object.Value, "metadata", "labels"))...)
		for _, selector := range tree.Items(object.Value, "aggregationRule", "clusterRoleSelectors") {
			l.Reads = append(l.Reads, labels(tree.Get(selector, "matchLabels"))...)
		}
	case IsBinding(kind) && isRBAC:
		l.Defines = append(l.Defines, self)
		l.addBinding(object.Value, self.Namespace)
	case IsWorkload(kind):
		l.Defines = append(l.Defines, self)
		before := len(l.RunAs)
		if l.addUses(tree.Get(object.Value, "spec"), namespace); len(l.RunAs) == before {
			l.RunAs = append(l.RunAs, Ref{Account, namespace, DefaultAccount})
		}
	case kind != "CustomResourceDefinition" && kind != "ClusterServiceVersion" && strings.Contains(object.APIVersion, "."):
		l.addUses(tree.Get(object.Value, "spec"), namespace)
	}
}

func labels(mapping ast.Value) (refs []Ref) {
	tree.Fields(mapping, func(key string, value ast.Value) {
		refs = append(refs, Ref{Kind: Label, Name: key + "=" + tree.Text(value)})
	})
	return refs
}

func (l *Links) addBinding(binding ast.Value, namespace string) {
	role := Ref{Kind: tree.Text(binding, "roleRef", "kind"), Name: tree.Text(binding, "roleRef", "name")}
	if role.Kind == Role {
		role.Namespace = namespace
	}
	// Each of these built-in roles also has the rules of those before it.
	aggregated := []string{"view", "edit", "admin"}
	switch rank := slices.Index(aggregated, role.Name); {
	case rank >= 0 && role.Kind == ClusterRole:
		for _, name := range aggregated[:rank+1] {
			l.Reads = append(l.Reads, Ref{Kind: Label, Name: "rbac.authorization.k8s.io/aggregate-to-" + name + "=true"})
		}
	case role.Name == "", role.Name == "cluster-admin", role.Name == "extension-apiserver-authentication-reader":
	case strings.HasPrefix(role.Name, "system:"):
		// Most such roles are built in, so a missing one says nothing. Some projects define their own.
		l.Reads = append(l.Reads, role)
	default:
		l.Roles = append(l.Roles, role)
	}
	for _, subject := range tree.Items(binding, "subjects") {
		kind, name := tree.Text(subject, "kind"), tree.Text(subject, "name")
		parts := strings.Split(name, ":")
		switch {
		case kind == Account:
			l.Bound = append(l.Bound, Ref{Account, cmp.Or(tree.Text(subject, "namespace"), namespace), name})
		case len(parts) == 4 && strings.HasPrefix(name, "system:serviceaccount:"):
			l.Bound = append(l.Bound, Ref{Account, parts[2], parts[3]})
		case kind == "Group" && len(parts) == 3 && parts[1] == "serviceaccounts":
			l.Offers = append(l.Offers, EveryAccount(parts[2]))
		case kind == "Group" && (name == "system:serviceaccounts" || name == "system:authenticated"):
			l.Offers = append(l.Offers, EveryAccount(""))
		}
	}
}

// EveryAccount stands for the bindings to a group that holds all accounts of a namespace.
func EveryAccount(namespace string) Ref { return Ref{Kind: "group", Namespace: namespace} }

// addUses finds accounts and ConfigMaps at any depth, since each custom resource keeps them in another place.
func (l *Links) addUses(value ast.Value, namespace string) {
	for _, item := range tree.Items(value) {
		l.addUses(item, namespace)
	}
	tree.Fields(value, func(key string, field ast.Value) {
		switch name := tree.Text(field); {
		case name != "" && (key == "serviceAccount" || strings.HasSuffix(key, "serviceAccountName")):
			l.RunAs = append(l.RunAs, Ref{Account, namespace, name})
			l.Reads = append(l.Reads, EveryAccount(namespace))
		case key == "configMap" || key == "configMapRef" || key == "configMapKeyRef":
			l.Reads = append(l.Reads, Ref{ConfigMap, namespace, tree.Text(field, "name")})
		default:
			l.addUses(field, namespace)
		}
	})
}
