package rbaclint.hosts.gatekeeper.host

import data.rbaclint.document
import data.rbaclint.subjects

# The inventory has no index of bindings, so a review that asks who is bound reads every binding's subjects: in as few
# steps as can be, and once. The results only narrow the search. A place is [stored_in, kind, name].

_places_of(keys) := accounts | others if {
	_live
	names := {_name_in(key) | some key in keys}
	namespaces := {subjects.account(name).namespace | some name in names}
	mentions := _mentions(((names | namespaces) | _usual_words))
	accounts := {place |
		some namespace in namespaces
		some [place, home, name] in mentions[["ServiceAccount", namespace]]
		subjects.user(home, name) in names
	}
	others := {place |
		some kind in ["User", "Group"]
		some name in names
		some [place, _, _] in mentions[[kind, name]]
	}
} else := _all_places

_name_in(key) := substring(key, indexof(key, ":") + 1, -1)

# Every question about the reviewed workload's account is within these words, and so shares one pass.
_usual_words := {word |
	some doc in judged.workload
	name := document.account(doc).name
	keys := union({
		subjects.keys(subjects.user(doc.namespace, name)),
		subjects.keys(subjects.user(doc.namespace, "default")),
		subjects.mistaken_keys(doc.namespace, name),
	})
	some word in ({doc.namespace} | {_name_in(key) | some key in keys})
}

# The Users and Groups whose name is one of the words, and the ServiceAccounts whose namespace is, by their kind and
# that word. Each is [place, namespace, name].
_mentions(words) := {mark: {found | rows[[mark, found]]} | some mark in marks} if {
	rows := union({_in_role_bindings(words), _in_cluster_role_bindings(words), _without_namespace(words)})
	marks := {mark | rows[[mark, _]]}
}

_in_role_bindings(words) := {[[subject.kind, word], [[stored_in, "RoleBinding", name], home, subject.name]] |
	some stored_in, name
	subject := data.inventory.namespace[stored_in]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[_]
	some field, word in subject
	words[word]
	[subject.kind, field] != ["ServiceAccount", "name"]
	home := object.get(subject, "namespace", stored_in)
}

_in_cluster_role_bindings(words) := {[[subject.kind, word], [["", "ClusterRoleBinding", name], home, subject.name]] |
	some name
	subject := data.inventory.cluster["rbac.authorization.k8s.io/v1"].ClusterRoleBinding[name].subjects[_]
	some field, word in subject
	words[word]
	[subject.kind, field] != ["ServiceAccount", "name"]
	home := object.get(subject, "namespace", "")
}

# Such a subject is in its binding's namespace.
_without_namespace(words) := {[[subject.kind, stored_in], [[stored_in, "RoleBinding", name], stored_in, subject.name]] |
	some stored_in in words
	some name
	subject := data.inventory.namespace[stored_in]["rbac.authorization.k8s.io/v1"].RoleBinding[name].subjects[_]
	not subject.namespace
}

_all_places contains [stored_in, kind, name] if {
	some stored_in in _stored_namespaces
	some kind in ["ClusterRoleBinding", "RoleBinding"]
	some name, _ in _objects_at([stored_in, _rbac, kind])
}

# Where a subject of a namespace may have no account.
_loose_places_from(namespace) := {place |
	some [place, _, name] in mentions[["ServiceAccount", namespace]]
	not _has_account(namespace, name)
} if {
	_live
	mentions := _mentions({namespace} | _usual_words)
} else := _all_places

# Where a subject of a name may have no account, among the bindings of a scope. The empty one is the cluster's.
_loose_places_in(scope, name) := _all_places if {
	not _live
} else := {["", "ClusterRoleBinding", binding] |
	some binding, at
	data.inventory.cluster["rbac.authorization.k8s.io/v1"].ClusterRoleBinding[binding].subjects[at].name == name
	home := data.inventory.cluster["rbac.authorization.k8s.io/v1"].ClusterRoleBinding[binding].subjects[at].namespace
	not data.inventory.namespace[home].v1.ServiceAccount[name].kind
} if {
	scope == ""
} else := {[scope, "RoleBinding", binding] |
	some binding
	some subject in data.inventory.namespace[scope]["rbac.authorization.k8s.io/v1"].RoleBinding[binding].subjects
	subject.name == name
	not _has_account(object.get(subject, "namespace", scope), name)
}

_loose_places_named(name) := _loose_places_in("", name) | {[stored_in, "RoleBinding", binding] |
	some stored_in, binding
	subject := data.inventory.namespace[stored_in]["rbac.authorization.k8s.io/v1"].RoleBinding[binding].subjects[_]
	subject.name == name
	not _has_account(object.get(subject, "namespace", stored_in), name)
}

_has_account(namespace, name) if data.inventory.namespace[namespace].v1.ServiceAccount[name].kind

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
