package rbaclint.hosts.gatekeeper.host

import data.rbaclint.document
import data.rbaclint.subjects

# The inventory has no index of bindings, so a review that asks who is bound reads every binding's subjects: in as few
# steps as can be, and once. The results only narrow the search. A place is [stored_in, kind, name].

_places_of(keys) := accounts | others if {
	_live
	names := {substring(key, indexof(key, ":") + 1, -1) | some key in keys}
	namespaces := {subjects.account(name).namespace | some name in names}
	prefixes := _covering(names | namespaces)
	accounts := {place | some [place, subject] in _from(prefixes, namespaces); subjects.key(subject, place[0]) in keys}
	others := {place | some [place, name] in _users_and_groups(prefixes); name in names}
} else := _all_places

# Many namespaces may have an account of one name. These sift the rows once, however often they are asked.
_from(prefixes, namespaces) := [[row[0], row[1]] | some row in _starting_with(prefixes); namespaces[row[2][1]]]

_users_and_groups(prefixes) := [[row[0], row[1].name] |
	some row in _starting_with(prefixes)
	row[1].kind != "ServiceAccount"
]

_without_account(prefixes) := [row |
	some row in _starting_with(prefixes)
	[account, home] := row[2]
	not data.inventory.namespace[home].v1.ServiceAccount[account].kind
]

# Every question about the reviewed workload's account comes to the same prefixes, and so shares one pass.
_covering(words) := usual | {word | some word in words; not strings.any_prefix_match(word, usual)} if {
	usual := {"system:"} | {word |
		some doc in judged.workload
		some word in [doc.namespace, document.account(doc).name]
	}
}

# The subjects whose marks, which are their name and namespace, start with one of the prefixes.
_starting_with(prefixes) := array.concat(
	[[[stored_in, "RoleBinding", name], subject, marks] |
		some stored_in, name
		subject := data.inventory.namespace[stored_in]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[_]
		marks := [subject.name, object.get(subject, "namespace", stored_in)]
		strings.any_prefix_match(marks, prefixes)
	],
	[[["", "ClusterRoleBinding", name], subject, marks] |
		some name
		some subject in data.inventory.cluster["rbac.authorization.k8s.io/v1"].ClusterRoleBinding[name].subjects
		marks := [subject.name, object.get(subject, "namespace", "")]
		strings.any_prefix_match(marks, prefixes)
	],
)

_all_places contains [stored_in, kind, name] if {
	some stored_in in _stored_namespaces
	some kind in ["ClusterRoleBinding", "RoleBinding"]
	some name, _ in _objects_at([stored_in, _rbac, kind])
}

# Where a subject of that namespace or that name may have no account.
_loose_places(namespace, name) := {place |
	some [place, _, [account, home]] in _without_account(_covering({namespace, name}))
	true in {account == name, home == namespace}
} if {
	_live
} else := _all_places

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
