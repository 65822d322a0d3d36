# METADATA
# description: |
#   The host adapter for a set of manifests, as the CLI, conftest and OPA give them: the objects to judge, and keyed
#   look-ups into everything around them. `rbaclint.hosts.gatekeeper.host` has the same rules for a cluster's inventory,
#   and takes this package's place there. Only these two read `input`.
package rbaclint.host

import data.rbaclint.catalog.validation
import data.rbaclint.document
import data.rbaclint.hosts.implied
import data.rbaclint.library
import data.rbaclint.util.index

# METADATA
# description: |
#   The documents to judge, by class. The CLI judges a large install in shards, and these are then one shard's: a rule
#   that looks at the others too reads `install`.
judged := _by_class(array.slice(_documents, max([_shard[0], count(_context)]), _shard[1]))

# METADATA
# description: The ids of `judged`.
judged_ids := {doc.id | some docs in judged; some doc in docs}

# METADATA
# description: All of the install's documents, by class.
install := _by_class(_judged)

# The first id of a shard, and the one after its last. The CLI sets this in each shard.
_shard := [0, count(_objects)]

_in_shard(items) := array.slice(items, _shard[0], _shard[1])

_by_class(docs) := {class: index.at(docs, positions) |
	some class, positions in index.of({[doc.class, position] | some position, doc in docs})
}

# METADATA
# description: All of the install's documents, by id.
judged_by_id := {doc.id: doc | some doc in _judged}

# METADATA
# description: What the API server would refuse in each judged document, by id.
problems := {doc.id: found |
	some class in ["role", "binding", "account", "stray-rbac"]
	some doc in judged[class]
	found := validation.problems(doc)
	found != set()
}

# METADATA
# description: Whether the look-ups cover a whole cluster, so that what they lack does not exist.
# scope: document
default complete := false

complete if input.complete == true

# METADATA
# description: The user's severities, ignores, baseline and objects known to exist elsewhere.
config := object.get(input, "config", {})

# METADATA
# description: What the CLI read out of scripts, Go source, charts and discovery.
facts := object.get(input, "facts", {})

# METADATA
# description: The requests that a query asks about. Not in Gatekeeper.
requests := object.get(input, "requests", [])

# METADATA
# description: One of the library's profiles.
profile(name) := library.profiles[name]

# METADATA
# description: The names that the library's index has under a key; undefined where it has none.
profiles_by(key) := library.index[key]

# METADATA
# description: The names of all the library's profiles. Not in Gatekeeper.
profile_names := object.keys(library.profiles)

# METADATA
# description: The bindings that operators will make for the judged objects, by their subject's key.
implied_bindings := {key: binding |
	some key, binding in implied.bindings(object.get(install, "custom", []))
	not find("binding", binding.namespace, binding.name)
}

# METADATA
# description: Who installs the objects, and how; undefined where nobody is named. Not in Gatekeeper.
installer := object.union(object.filter(input, {"namespace"}), input.installer) if {
	is_object(input.installer)
} else := object.union(object.filter(input, {"namespace"}), {"subject": input.installer})

# METADATA
# description: Whether there is anything to judge or to consult.
has_objects if _documents != []

# METADATA
# description: The document of a class that holds a name once everything is applied.
find(class, namespace, name) := _documents[max(_by_key[[class, namespace, name]])]

# METADATA
# description: Every definition of one name, in order, refused and overwritten ones too.
definitions(class, namespace, name) := [_documents[id] | some id in _all_by_key[[class, namespace, name]]]

# METADATA
# description: The documents of a class in a namespace; the empty namespace holds the cluster-scoped ones.
within(class, namespace) := [_documents[id] | some id in _by_namespace[[class, namespace]]]

# METADATA
# description: The documents of a class that bear a name, in any namespace.
named(class, name) := [_documents[id] | some id in _by_name[[class, name]]]

# METADATA
# description: Every document of a class. Only the CLI's queries may walk like this; Gatekeeper has no such look-up.
everything(class) := [doc | some doc in _documents; doc.class == class]

# METADATA
# description: The namespace and name of every account that a workload runs as. Not in Gatekeeper either.
accounts_in_use := object.keys(_by_account)

# METADATA
# description: The bindings that name a subject under one of its keys.
bindings_of(keys) := [_documents[id] | some id in {id | some key in keys; some id in _by_subject[key]}]

# METADATA
# description: The bindings that refer to a role.
bindings_to(namespace, name) := [_documents[id] | some id in _by_role[[namespace, name]]]

# METADATA
# description: The ServiceAccount subjects that no account answers to, and that share a namespace or a name with one.
loose_subjects(namespace, name) := index.at(
	_loose_subjects,
	index.under(_loose_by_mark, [["namespace", namespace], ["name", name]]),
)

# METADATA
# description: Those of them that are in a namespace.
loose_subjects_from(namespace) := index.at(_loose_subjects, index.under(_loose_by_mark, [["namespace", namespace]]))

# METADATA
# description: Those of them that have a name.
loose_subjects_named(name) := index.at(_loose_subjects, index.under(_loose_by_mark, [["name", name]]))

# METADATA
# description: Those of them that have a name, in the bindings of one namespace; the empty one has the cluster's.
loose_subjects_in(scope, name) := index.at(_loose_subjects, index.under(_loose_by_mark, [["scope", scope, name]]))

# METADATA
# description: The roles of a namespace that no binding refers to.
roles_without_binding(namespace) := [role |
	some role in within("role", namespace)
	not _by_role[[namespace, role.name]]
]

# METADATA
# description: The ClusterRoles that no binding refers to, and that have a word in their name.
cluster_roles_without_binding(word) := [role | some role in roles_without_binding(""); contains(role.name, word)]

# METADATA
# description: The workloads that run as a ServiceAccount.
runs_as(namespace, name) := [_documents[id] | some id in _by_account[[namespace, name]]]

# METADATA
# description: The judged roles, bindings and accounts that take no effect, being refused or overwritten.
lost := [doc |
	some class in ["role", "binding", "account"]
	some doc in install[class]
	not doc.id in _effective
]

# Context comes first, so that the input overwrites it.
_context := _unwrapped(object.get(input, "context", []))

_objects := array.concat(_context, _unwrapped(object.get(input, "objects", [])))

# The CLI joins what the shards give for each rule that uses `_in_shard`.
_unplaced := [document.new(_shard[0] + offset, obj, "") | some offset, obj in _in_shard(_objects)]

_documents := [document.placed(doc, install_namespace) | some doc in _in_shard(_unplaced)]

_judged := array.slice(_documents, count(_context), count(_documents))

_unwrapped(values) := values if input.flat

else := _one_level(_one_level(values))

_one_level(values) := [obj | some value in values; some obj in _items(value)]

_items(value) := [_typed(value, item) | some item in value.items; is_object(item)] if {
	endswith(value.kind, "List")
	type_name(value.items) in {"array", "null"}
} else := [value] if {
	_kubernetes_object(value)
} else := []

_kubernetes_object(value) if is_string(value.kind)

# Its `kind` key is misspelt, which a rule reports.
_kubernetes_object(value) if {
	is_string(value.apiVersion)
	is_object(value.metadata)
	is_object(value.spec)
}

_kubernetes_object(value) if startswith(value.apiVersion, document.rbac_group)

# The items of a RoleList need not repeat their kind.
_typed(list, item) := item if item.kind

else := object.union({"apiVersion": object.get(list, "apiVersion", ""), "kind": trim_suffix(list.kind, "List")}, item)
