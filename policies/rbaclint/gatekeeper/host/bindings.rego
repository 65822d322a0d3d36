package rbaclint.gatekeeper.host

import data.rbaclint.subjects

# The inventory has no index of bindings, so a review that asks who is bound reads every binding's subjects: in as few
# steps as can be, and once. The results only narrow the search. A place is [bucket, kind, name].

_places_of(keys) := {place | some key in keys; some [place, subject_key] in rows; subject_key == key} if {
	_live
	namespaces := {parts[3] | some key in keys; parts := split(key, ":")}
	count(namespaces) == 1
	every key in keys {
		strings.any_prefix_match(key, ["User:system:", "Group:system:"])
	}
	rows := _concerning(min(namespaces))
} else := _all_places

# The place and key of every subject that a namespace's accounts could answer to, and of a few more.
_concerning(namespace) := {[place, subjects.key(subject, place[0])] | some [place, subject] in rows} if {
	prefixes := [namespace, "system:"]
	rows := array.concat(
		[[[bucket, "RoleBinding", name], subject] |
			some bucket, name
			subject := data.inventory.namespace[bucket]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[_]
			strings.any_prefix_match([subject.name, object.get(subject, "namespace", bucket)], prefixes)
		],
		[[["", "ClusterRoleBinding", name], subject] |
			some name
			some subject in data.inventory.cluster["rbac.authorization.k8s.io/v1"].ClusterRoleBinding[name].subjects
			strings.any_prefix_match([subject.name, object.get(subject, "namespace", "")], prefixes)
		],
	)
}

_all_places contains [bucket, kind, name] if {
	some bucket in _buckets
	some kind in ["ClusterRoleBinding", "RoleBinding"]
	some name, _ in _stock([bucket, _rbac, kind])
}

# Where a subject of that namespace or that name may have no account.
_loose_places(namespace, name) := {row[0] | some row in _concerning(namespace); _loose(row[1], namespace)} | {place |
	some [place, subject] in _naming(name)
	not data.inventory.namespace[object.get(subject, "namespace", place[0])].v1.ServiceAccount[name].kind
} if {
	_live
} else := _all_places

_loose(key, namespace) if {
	account := subjects.account(trim_prefix(key, "User:"))
	account.namespace == namespace
	not data.inventory.namespace[namespace].v1.ServiceAccount[account.name].kind
}

_naming(wanted) := array.concat(
	[[[bucket, "RoleBinding", name], subject] |
		some bucket, name, index
		data.inventory.namespace[bucket]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[index].name == wanted
		subject := data.inventory.namespace[bucket]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[index]
	],
	[[["", "ClusterRoleBinding", name], subject] |
		some name
		some subject in data.inventory.cluster["rbac.authorization.k8s.io/v1"].ClusterRoleBinding[name].subjects
		subject.name == wanted
	],
)

_places_referring(namespace, role) := object.get(_by_cluster_role, role, set()) if {
	namespace == ""
} else := {[bucket, "RoleBinding", name] |
	some bucket in _buckets_of(namespace)
	some name
	_stock([bucket, _rbac, "RoleBinding"])[name].roleRef.name == role
}

_by_cluster_role := _by_cluster_role_rows

_by_cluster_role_rows[role.name] contains [bucket, "RoleBinding", name] if {
	some bucket, name
	role := data.inventory.namespace[bucket]["rbac.authorization.k8s.io/v1"].RoleBinding[name].roleRef
	role.kind == "ClusterRole"
}

_by_cluster_role_rows[role] contains ["", kind, name] if {
	some kind in ["ClusterRoleBinding", "RoleBinding"]
	some name
	role := data.inventory.cluster["rbac.authorization.k8s.io/v1"][kind][name].roleRef.name
}

_bindings(places) := _effective(_overlaid(
	[_document("binding", [bucket, _rbac, kind], name) | some [bucket, kind, name] in places],
	object.get(judged, "binding", []),
))
