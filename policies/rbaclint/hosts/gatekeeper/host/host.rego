# METADATA
# description: |
#   The host adapter for Gatekeeper: the object under review, laid over the synced inventory. It has the rules of
#   `rbaclint.host`, where they are described, and takes that package's place in a ConstraintTemplate.
package rbaclint.hosts.gatekeeper.host

import data.rbaclint.catalog.validation
import data.rbaclint.document
import data.rbaclint.hosts.gatekeeper.tables
import data.rbaclint.hosts.implied
import data.rbaclint.subjects

judged := {doc.class: [doc] | some doc in _judged}

judged_ids := {doc.id | some doc in _judged}

install := {doc.class: [doc] | some doc in _judged}

judged_by_id := {doc.id: doc | some doc in _judged}

problems := {doc.id: found |
	some doc in array.concat(_judged, _neighbours)
	doc.class in {"role", "binding", "account", "stray-rbac"}
	found := validation.problems(doc)
	found != set()
}

# The inventory lags the cluster, and objects arrive one at a time: what it lacks may yet come.
complete := false

# Decoded, as the type checker would reject every look-up in an empty literal.
config := json.unmarshal("{}")

facts := json.unmarshal("{}")

profile(name) := tables.row("profiles", name)

profiles_by(key) := tables.row("index", key)

implied_bindings := {key: binding |
	some key, binding in implied.bindings(object.get(judged, "custom", []))
	not find("binding", binding.namespace, binding.name)
}

has_objects if _judged != []

find(class, namespace, name) := _effective(definitions(class, namespace, name))[0]

definitions(class, namespace, name) := _overlaid(
	[_document(class, kind_path, name) | some kind_path in _kind_paths(class, namespace)],
	[doc | some doc in judged[class]; [doc.namespace, doc.name] == [namespace, name]],
)

within(class, namespace) := _effective(_overlaid(
	[doc | some kind_path in _kind_paths(class, namespace); some doc in _listed(class, kind_path)],
	[doc | some doc in judged[class]; doc.namespace == namespace],
))

named(class, name) := _effective(_overlaid(
	[_document(class, kind_path, name) | some kind_path in _kind_paths_with(class, name)],
	[doc | some doc in judged[class]; doc.name == name],
))

bindings_of(keys) := [binding |
	some binding in _bindings(_places_of(keys))
	keys & {subjects.key(subject, binding.namespace) | some subject in binding.object.subjects} != set()
]

bindings_to(namespace, name) := [binding |
	some binding in _bindings(_places_referring(namespace, name))
	subjects.role_key(binding) == [namespace, name]
]

roles_without_binding("") := cluster_roles_without_binding("")

roles_without_binding(namespace) := _without_binding(namespace) if namespace != ""

# A cluster has hundreds of ClusterRoles, so they are sifted by name before any is read. Its thousands of RoleBindings
# are read only if one of those has no ClusterRoleBinding.
cluster_roles_without_binding(word) := _documents("role", ["", _rbac, "ClusterRole"], names) if {
	_live
	judged.workload
	names := [name |
		some name in _unbound_in_cluster_scope
		contains(name, word)
		not _by_cluster_role[name]
		not startswith(name, "rbaclint-data-")
	]
} else := [role | some role in _without_binding(""); contains(role.name, word)]

_unbound_in_cluster_scope := object.keys(data.inventory.cluster["rbac.authorization.k8s.io/v1"].ClusterRole) - {name |
	bindings := data.inventory.cluster["rbac.authorization.k8s.io/v1"].ClusterRoleBinding
	name := bindings[_].roleRef.name
}

_without_binding(namespace) := [role |
	not _all_bound(namespace)
	some role in within("role", namespace)
	not role.name in _surely_bound(namespace)
	bindings_to(namespace, role.name) == []
]

# As a rule every Role is bound, and then none need be read.
_all_bound(namespace) if {
	not judged.role
	object.keys(data.inventory.namespace[namespace]["rbac.authorization.k8s.io/v1"].Role) == _surely_bound(namespace)
}

# No binding is under review to take the place of one of these.
_surely_bound(namespace) := {role.name |
	_live
	not judged.binding
	role := data.inventory.namespace[namespace]["rbac.authorization.k8s.io/v1"].RoleBinding[_].roleRef
	role.kind == "Role"
}

loose_subjects(namespace, name) := [subject |
	some subject in _loose_at(_loose_places_from(namespace) | _loose_places_named(name))
	true in {subject.namespace == namespace, subject.name == name}
]

loose_subjects_from(namespace) := [subject |
	some subject in _loose_at(_loose_places_from(namespace))
	subject.namespace == namespace
]

loose_subjects_named(name) := [subject | some subject in _loose_at(_loose_places_named(name)); subject.name == name]

loose_subjects_in(scope, name) := [subject |
	some subject in _loose_at(_loose_places_in(scope, name))
	[subject.binding.namespace, subject.name] == [scope, name]
]

_loose_at(places) := [subject |
	some binding in _bindings(places)
	some subject in subjects.accounts(binding)
	not find("account", subject.namespace, subject.name)
]

runs_as(namespace, name) := [doc | some doc in within("workload", namespace); document.account(doc).name == name]

lost := [doc | some doc in array.concat(_judged, _neighbours); doc.class != "stray-rbac"; problems[doc.id]]

_overlaid(stored, reviewed) := array.concat([doc | some doc in stored; doc.id != _reviewed_id], reviewed)

# An API server has accepted all that a cluster holds. gator takes files as they are.
_effective(docs) := docs if _live

else := [doc | some doc in docs; not _refused(doc)]

_refused(doc) if {
	doc.class in {"role", "binding", "account"}
	validation.problems(doc) != set()
}

# What gator was given beside a workload, any of which may be why a need of that workload is unmet.
default _neighbours := []

_neighbours := [doc | some doc in _walked; doc.class != "workload"] if {
	not _live
	_judged[0].class in {"workload", "custom"}
}
