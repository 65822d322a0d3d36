package rbaclint.catalog

import data.rbaclint.catalog.builtin
import data.rbaclint.document

_builtin_document(class, kind, namespace, name, obj) := {
	"id": concat("/", ["builtin", class, namespace, name]),
	"builtin": true,
	"class": class,
	"group": document.rbac_group,
	"kind": _scoped(kind, namespace),
	"namespace": namespace,
	"name": name,
	"object": obj,
}

_scoped(kind, namespace) := concat("", ["Cluster", kind]) if namespace == ""

else := kind

# METADATA
# description: A role that every cluster starts with; the namespace is empty for a ClusterRole.
role(namespace, name) := _builtin_document("role", "Role", namespace, name, obj) if {
	row := json.unmarshal(builtin.roles[concat("/", [namespace, name])])
	obj := object.union(row, {"rules": [_rule(split(rule, "|")) | some rule in row.rules]})
}

_rule([verbs, _, _, _, urls]) := {"verbs": split(verbs, ","), "nonResourceURLs": split(urls, ",")} if urls != ""

_rule([verbs, groups, resources, names, ""]) := object.union(
	{"verbs": split(verbs, ","), "apiGroups": split(groups, ","), "resources": split(resources, ",")},
	{"resourceNames": split(names, ",") | names != ""},
)

# METADATA
# description: The namespace and name of every built-in role.
role_keys := [split(key, "/") | some key, _ in builtin.roles]

# METADATA
# description: The labels of every built-in ClusterRole, by name.
cluster_role_labels := {name: object.union({"kubernetes.io/bootstrapping": "rbac-defaults"}, labels) |
	some ["", name] in role_keys
	labels := json.unmarshal(object.get(builtin.labels, name, "{}"))
}

# METADATA
# description: The bindings that every cluster starts with, for one subject key.
bindings(key) := [_builtin_document("binding", "RoleBinding", namespace, name, obj) |
	some row in json.unmarshal(builtin.bindings[key])
	[namespace, name, kind, target] := split(row, "|")
	obj := {"roleRef": {"kind": kind, "name": target}}
]

# METADATA
# description: Whether a cluster supplies the ServiceAccount by itself.
# scope: document
supplied_account(_, "default")

supplied_account("kube-system", name) if {
	builtin.bindings[concat(":", ["User:system:serviceaccount:kube-system", name])]
}

supplied_account("kube-system", name) if name in {"coredns", "kube-proxy"}
