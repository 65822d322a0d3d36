package rbaclint.hosts.gatekeeper.host

import data.rbaclint.subjects

# The inventory has no index of bindings, so a review that asks who is bound reads every binding's subjects, once. Each
# search of them is then one expression, since OPA's time goes by the expressions that it evaluates. The results only
# narrow the search. A place is [stored_in, kind, name], and a row is a place with one subject.

_role_binding_rows := [[[stored_in, "RoleBinding", name], subject] |
	some stored_in, name
	subject := data.inventory.namespace[stored_in]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[_]
]

_cluster_binding_rows := [[["", "ClusterRoleBinding", name], subject] |
	some name
	subject := data.inventory.cluster["rbac.authorization.k8s.io/v1"].ClusterRoleBinding[name].subjects[_]
]

_rows := array.concat(_role_binding_rows, _cluster_binding_rows)

_rows_in("") := _cluster_binding_rows

_rows_in(namespace) := [[[namespace, "RoleBinding", name], subject] |
	some name
	subject := data.inventory.namespace[namespace]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[_]
] if {
	namespace != ""
}

_having(rows, field, value) := [rows[at] | some at; rows[at][1][field] == value]

# A subject without a namespace is in its binding's.
_accounts_from(namespace) := array.concat(_having(_rows, "namespace", namespace), [[place, subject] |
	some [place, subject] in _having(_rows_in(namespace), "kind", "ServiceAccount")
	object.get(subject, "namespace", "") == ""
])

_places_of(keys) := {place |
	some found in array.concat([_having(_rows, "kind", kind) | some kind in ["User", "Group"]], accounts)
	some [place, subject] in found
	subjects.key(subject, place[0]) in keys
} if {
	_live
	namespaces := {subjects.account(trim_prefix(key, "User:")).namespace | some key in keys}
	accounts := [_accounts_from(namespace) | some namespace in namespaces]
} else := _all_places

_all_places contains [stored_in, kind, name] if {
	some stored_in in _stored_namespaces
	some kind in ["ClusterRoleBinding", "RoleBinding"]
	some name, _ in _objects_at([stored_in, _rbac, kind])
}

# Where a subject may have no account: one of a namespace, one of a name, and one of a name in a scope's bindings.

_loose_places_from(namespace) := _without_account(_accounts_from(namespace)) if _live

else := _all_places

_loose_places_named(name) := _without_account(_having(_rows, "name", name)) if _live

else := _all_places

_loose_places_in(scope, name) := _without_account(_having(_rows_in(scope), "name", name)) if _live

else := _all_places

_without_account(rows) := {place |
	some [place, subject] in rows
	not data.inventory.namespace[object.get(subject, "namespace", place[0])].v1.ServiceAccount[subject.name].kind
}

_places_referring(namespace, role) := object.get(_by_cluster_role, role, set()) if {
	namespace == ""
} else := {[stored_in, "RoleBinding", name] |
	some stored_in in _stored_namespaces_of(namespace)
	some name
	_objects_at([stored_in, _rbac, "RoleBinding"])[name].roleRef.name == role
}

# Read whole through a complete rule, the index is built once.
# regal ignore:pointless-reassignment
_by_cluster_role := _by_cluster_role_rows

_by_cluster_role_rows[role.name] contains [stored_in, "RoleBinding", name] if {
	some stored_in, name
	role := data.inventory.namespace[stored_in]["rbac.authorization.k8s.io/v1"].RoleBinding[name].roleRef
	role.kind == "ClusterRole"
}

_by_cluster_role_rows[role] contains ["", kind, name] if {
	some kind in ["ClusterRoleBinding", "RoleBinding"]
	some name
	role := data.inventory.cluster["rbac.authorization.k8s.io/v1"][kind][name].roleRef.name
}

_by_cluster_role_rows[binding.roleRef.name] contains [stored_in, "ClusterRoleBinding", name] if {
	some stored_in in _stray_namespaces("ClusterRoleBinding")
	some name, binding in _objects_at([stored_in, _rbac, "ClusterRoleBinding"])
}

_bindings(places) := _effective(_overlaid(
	[_document("binding", [stored_in, _rbac, kind], name) | some [stored_in, kind, name] in places],
	object.get(judged, "binding", []),
))
