package manifest

import (
	"slices"
	"strings"
)

type objectType struct{ apiVersion, kind string }

// typeOf reads a mapping's type. What it lacks comes from the list around it, as the API server leaves it out there.
func typeOf(fields entries, list objectType) objectType {
	t := objectType{apiVersion: fields.text("apiVersion"), kind: fields.text("kind")}
	if itemKind := strings.TrimSuffix(list.kind, "List"); itemKind != "" {
		if t.kind == "" {
			t.kind = itemKind
		}
		if t.apiVersion == "" && t.kind == itemKind {
			t.apiVersion = list.apiVersion
		}
	}
	return t
}

// isList tells a wrapper from a custom resource whose kind happens to end in List.
func (t objectType) isList(fields entries) bool {
	_, hasItems := fields.find("items")
	return t.kind == "List" || hasItems && strings.HasSuffix(t.kind, "List")
}

// isObject also accepts half a type, where the rest shows that an object was meant, so that a rule can report it.
func (t objectType) isObject(fields entries) bool {
	if t.kind == "" {
		return strings.HasPrefix(t.apiVersion, "rbac.authorization.k8s.io") || hasMisspeltKind(fields)
	}
	if t.apiVersion != "" {
		return true
	}
	switch t.kind {
	case "Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding", "ServiceAccount",
		"Pod", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController", "Job", "CronJob":
		// A chart's values and a binding's subjects have a kind too, but none of an object's other fields.
		return len(fields) == 1 || slices.ContainsFunc(fields, func(e entry) bool {
			return slices.Contains([]string{"apiversion", "metadata", "spec", "rules", "subjects", "roleref"}, strings.ToLower(e.name))
		})
	}
	return false
}

// hasMisspeltKind reports whether a mapping is an object but for its kind, whose key is miswritten or missing.
func hasMisspeltKind(fields entries) bool {
	has := func(name string) bool {
		return slices.ContainsFunc(fields, func(e entry) bool { return strings.EqualFold(e.name, name) })
	}
	return has("apiVersion") && has("metadata") && (has("kind") || has("spec"))
}
