package rbaclint.hosts.gatekeeper.host

import data.rbaclint.host as manifests

# gator passes on objects without a namespace as they are. They land where the CLI would put them.

install_namespace := _inferred.namespace

namespace_guessed := _inferred.guessed

default _inferred := {"namespace": "default", "guessed": false}

_inferred := {"namespace": namespace, "guessed": guessed} if {
	not _live
	_any_homeless
	given := {"objects": array.concat([input.review.object], _walked_objects), "flat": true}

	# regal ignore:with-outside-test-context
	[namespace, guessed] := [manifests.install_namespace, manifests.namespace_guessed] with input as given
}

_wired_classes := ["role", "binding", "account", "workload"]

_any_homeless if {
	some class in _wired_classes
	some [version, kind] in _namespaced_kinds[class]
	count(data.inventory.cluster[version][kind]) > 0
}

_any_homeless if {
	_unplaced.class in _wired_classes
	_unplaced.namespace == ""
	_namespaced(_unplaced)
}

_buckets_of(namespace) := [namespace, ""] if namespace == install_namespace

else := [namespace]

_all_shelves := [[class, shelf] |
	some class in _wired_classes
	some shelf in array.concat(_cluster_shelves(class), [[bucket, version, kind] |
		some bucket in _buckets
		some [version, kind] in _namespaced_kinds[class]
	])
]

# The reviewed object must not vote twice.
_walked_objects := [obj | some [_, shelf] in _all_shelves; some obj in _stock(shelf); obj != input.review.object]

_walked := [doc | some [class, shelf] in _all_shelves; some doc in _listed(class, shelf); doc.id != _reviewed_id]
