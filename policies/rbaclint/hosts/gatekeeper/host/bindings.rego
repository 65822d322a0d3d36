package rbaclint.hosts.gatekeeper.host

import data.rbaclint.subjects

# The inventory has no index of bindings, so a review that asks who is bound reads every binding's subjects, once. Each
# search of them is then one expression, since OPA's time goes by the expressions that it evaluates. The results only
# narrow the search. A row is [stored_in, name, subject], and a place is [stored_in, kind, name].

_subjects_by_namespace := {namespace: [subject | subject := bindings[_].subjects[_]] |
	namespaces := data.inventory.namespace
	some namespace
	bindings := namespaces[namespace]["rbac.authorization.k8s.io/v1"].RoleBinding
}

_having(field, value) := [row |
	scopes := {namespace | some namespace; _subjects_by_namespace[namespace][_][field] == value}
	some scope in (scopes | {""})
	some row in _having_in(scope, field, value)
]

_having_in(scope, field, value) := [rows[at] | rows := _rows_in(scope); some at; rows[at][2][field] == value]

_rows_in("") := _cluster_binding_rows

_rows_in(namespace) := [[namespace, name, subject] |
	some name
	subject := data.inventory.namespace[namespace]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[_]
] if {
	namespace != ""
}

_cluster_binding_rows := [["", name, subject] |
	bindings := data.inventory.cluster["rbac.authorization.k8s.io/v1"].ClusterRoleBinding
	some name
	subject := bindings[name].subjects[_]
]

_place(row) := ["", "ClusterRoleBinding", row[1]] if row[0] == ""

else := [row[0], "RoleBinding", row[1]]

_users_and_groups := array.concat(_having("kind", "User"), _having("kind", "Group"))

# A subject without a namespace is in its binding's.
_accounts_from(namespace) := array.concat(_having("namespace", namespace), [row |
	some row in _having_in(namespace, "kind", "ServiceAccount")
	object.get(row[2], "namespace", "") == ""
])

_places_of(keys) := {_place(row) |
	some found in array.concat([_users_and_groups], accounts)
	some row in found
	subjects.key(row[2], row[0]) in keys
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

_loose_places_named(name) := _without_account(_having("name", name)) if _live

else := _all_places

_loose_places_in(scope, name) := _all_places if {
	not _live
} else := set() if {
	scope == ""
	_cluster_namesakes(name) - _namespaces_with_account(name) == set()
} else := _without_account(_having_in(scope, "name", name))

# Every tenant may have an account of one name, so their namespaces are compared all at once.
_cluster_namesakes(name) := {namespace |
	some at
	_cluster_binding_rows[at][2].name == name
	namespace := _cluster_binding_rows[at][2].namespace
}

_namespaces_with_account(name) := {namespace |
	some namespace
	data.inventory.namespace[namespace].v1.ServiceAccount[name].kind
}

_without_account(rows) := {_place(row) |
	some row in rows
	not data.inventory.namespace[object.get(row[2], "namespace", row[0])].v1.ServiceAccount[row[2].name].kind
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
