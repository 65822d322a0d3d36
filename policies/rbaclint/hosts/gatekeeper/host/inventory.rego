package rbaclint.hosts.gatekeeper.host

import data.rbaclint.document

# OPA converts stored data only as it is read, but converts all of a value that enters a collection or a function's
# arguments. So objects are passed by address. A shelf is the address of one kind: [bucket, apiVersion, kind], where
# the bucket is a namespace, or empty for objects that have none.

_rbac := "rbac.authorization.k8s.io/v1"

_namespaced_kinds := {
	"role": [[_rbac, "Role"], ["rbac.authorization.k8s.io/v1beta1", "Role"]],
	"binding": [[_rbac, "RoleBinding"], ["rbac.authorization.k8s.io/v1beta1", "RoleBinding"]],
	"account": [["v1", "ServiceAccount"]],
	"configmap": [["v1", "ConfigMap"]],
	"service": [["v1", "Service"]],
	"lease": [["coordination.k8s.io/v1", "Lease"]],
	"workload": [
		["apps/v1", "Deployment"], ["apps/v1", "StatefulSet"], ["apps/v1", "DaemonSet"], ["apps/v1", "ReplicaSet"],
		["batch/v1", "CronJob"], ["batch/v1", "Job"], ["v1", "Pod"], ["v1", "ReplicationController"],
		["argoproj.io/v1alpha1", "Rollout"], ["apps.openshift.io/v1", "DeploymentConfig"],
	],
}

_cluster_kinds := {
	"role": [[_rbac, "ClusterRole"], ["rbac.authorization.k8s.io/v1beta1", "ClusterRole"]],
	"binding": [[_rbac, "ClusterRoleBinding"], ["rbac.authorization.k8s.io/v1beta1", "ClusterRoleBinding"]],
	"crd": [
		["apiextensions.k8s.io/v1", "CustomResourceDefinition"],
		["apiextensions.k8s.io/v1beta1", "CustomResourceDefinition"],
	],
	"apiservice": [["apiregistration.k8s.io/v1", "APIService"]],
}

_live if data.inventory.cluster[_rbac].ClusterRole["cluster-admin"].metadata.resourceVersion

# METADATA
# description: Whether the inventory holds any RBAC object or ServiceAccount. Only in Gatekeeper.
synced if {
	_live
} else if {
	some [version, kind] in array.concat(_cluster_kinds.role, _cluster_kinds.binding)
	count(data.inventory.cluster[version][kind]) > 0
} else if {
	some class in ["account", "role", "binding"]
	some [version, kind] in _namespaced_kinds[class]
	some bucket in _buckets
	count(_stock([bucket, version, kind])) > 0
}

_buckets contains ""

_buckets contains bucket if some bucket, _ in data.inventory.namespace

# regal ignore:top-level-iteration
_stock([bucket, version, kind]) := data.inventory.cluster[version][kind] if bucket == ""

else := data.inventory.namespace[bucket][version][kind]

_cluster_shelves(class) := [array.concat([bucket], kind) |
	some kind in object.get(_cluster_kinds, class, [])
	buckets := {""} | _stray_buckets(kind[1])
	some bucket in buckets
]

# The API server drops a namespace that a chart writes on a cluster-scoped object, but gator files the object under it.
_stray_buckets(kind) := {bucket |
	some bucket, versions in data.inventory.namespace
	versions["rbac.authorization.k8s.io/v1"][kind]
} if {
	not _live
} else := set()

_shelves(class, namespace) := _cluster_shelves(class) if {
	namespace == ""
} else := [[bucket, version, kind] |
	some bucket in _buckets_of(namespace)
	some [version, kind] in _namespaced_kinds[class]
]

_shelves_with(class, name) := array.concat(
	array.concat(_cluster_shelves(class), [["", version, kind] | some [version, kind] in _namespaced_kinds[class]]),
	[[bucket, version, kind] |
		some [version, kind] in _namespaced_kinds[class]
		some bucket
		data.inventory.namespace[bucket][version][kind][name].kind
	],
)

_document(class, shelf, name) := _crd(shelf[1], name, _subresources(shelf[1], name)) if {
	class == "crd"
} else := _documents(class, shelf, [name])[0]

_listed(class, shelf) := [_crd(shelf[1], name, _wanted_subresources(shelf[1], name)) |
	some name, _ in _stock(shelf)
] if {
	class == "crd"
} else := _documents(class, shelf, [name | stock := _stock(shelf); some name; stock[name].kind])

_documents(class, shelf, names) := [{
	"id": concat("/", [kind, namespace, name]),
	"class": class,
	"group": group,
	"kind": kind,
	"name": name,
	"namespace": namespace,
	"object": stock[name],
} |
	stock := _stock(shelf)
	[_, version, kind] := shelf
	group := concat("", array.slice(split(version, "/"), 0, count(split(version, "/")) - 1))
	namespace := _namespace_of(class, shelf)
	owned := {other | class == "workload"; some other in names; _controlled(stock[other])}
	some name in names
	not owned[name]
]

_namespace_of(class, [bucket, version, kind]) := "" if {
	[version, kind] in _cluster_kinds[class]
} else := install_namespace if {
	bucket == ""
} else := bucket

# A CRD is nearly all schema, which no rule reads.
_crd(version, name, versions) := document.new(concat("/", ["CustomResourceDefinition", "", name]), crd, "") if {
	data.inventory.cluster[version].CustomResourceDefinition[name].kind
	spec := {field: data.inventory.cluster[version].CustomResourceDefinition[name].spec[field] |
		some field in ["group", "names", "scope", "subresources"]
	}
	crd := {
		"apiVersion": version,
		"kind": "CustomResourceDefinition",
		"metadata": {"name": name},
		"spec": object.union(spec, {"versions": versions}),
	}
}

# Counting a CRD's versions would convert their schemas, so they are read by position.
_subresources(version, name) := [{"subresources": subresources} |
	some position in numbers.range(0, 15)
	subresources := data.inventory.cluster[version].CustomResourceDefinition[name].spec.versions[position].subresources
]

# Once the CRDs have been listed, even that converts the schemas: it is done only for the groups of the role in hand.
_wanted_subresources(version, name) := _subresources(version, name) if {
	group := data.inventory.cluster[version].CustomResourceDefinition[name].spec.group
	group in _groups_under_review
} else := []

_groups_under_review contains group if {
	some rule in input.review.object.rules
	some resource in rule.resources
	contains(resource, "/")
	some group in rule.apiGroups
}
