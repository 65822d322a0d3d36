package rbaclint.hosts.gatekeeper.host

import data.rbaclint.host as manifests

# gator passes on objects without a namespace as they are. They land where the CLI would put them.

install_namespace := _inferred.namespace

namespace_guessed := _inferred.guessed

default _inferred := {"namespace": "default", "guessed": false}

_inferred := {"namespace": namespace, "guessed": guessed} if {
	not _live
	_any_without_namespace
	given := {"objects": array.concat([input.review.object], _walked_objects), "flat": true}

	# regal ignore:with-outside-test-context
	[namespace, guessed] := [manifests.install_namespace, manifests.namespace_guessed] with input as given
}

_wired_classes := ["role", "binding", "account", "workload"]

_any_without_namespace if {
	some class in _wired_classes
	some [version, kind] in _namespaced_kinds[class]
	count(data.inventory.cluster[version][kind]) > 0
}

_any_without_namespace if {
	_unplaced.class in _wired_classes
	_unplaced.namespace == ""
	_namespaced(_unplaced)
}

_stored_namespaces_of(namespace) := [namespace, ""] if namespace == install_namespace

else := [namespace]

_all_kind_paths := [[class, kind_path] |
	some class in _wired_classes
	some kind_path in array.concat(_cluster_kind_paths(class), [[stored_in, version, kind] |
		some stored_in in _stored_namespaces
		some [version, kind] in _namespaced_kinds[class]
	])
]

# The reviewed object must not vote twice.
_walked_objects := [obj |
	some [_, kind_path] in _all_kind_paths
	some obj in _objects_at(kind_path)
	obj != input.review.object
]

_walked := [doc |
	some [class, kind_path] in _all_kind_paths
	some doc in _listed(class, kind_path)
	doc.id != _reviewed_id
]
