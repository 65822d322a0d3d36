package rbaclint.hosts.gatekeeper.host

import data.rbaclint.document

# OPA converts stored data only as it is read, but converts all of a value that enters a collection or a function's
# arguments. So objects are passed by address. A kind path is the address of one kind: [stored_in, apiVersion, kind],
# where stored_in is a namespace, or empty for objects that have none.

_rbac := "rbac.authorization.k8s.io/v1"

_namespaced_kinds := {
	"role": [[_rbac, "Role"], ["rbac.authorization.k8s.io/v1beta1", "Role"]],
	"binding": [[_rbac, "RoleBinding"], ["rbac.authorization.k8s.io/v1beta1", "RoleBinding"]],
	"account": [["v1", "ServiceAccount"]],
	"configmap": [["v1", "ConfigMap"]],
	"service": [["v1", "Service"]],
	"lease": [["coordination.k8s.io/v1", "Lease"]],
	"other": [["v1", "Secret"]], # Never synced, but gator may be given one.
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
	some name, _ in data.inventory.cluster[version][kind]
	not startswith(name, "rbaclint-data-")
} else if {
	some class in ["account", "role", "binding"]
	some [version, kind] in _namespaced_kinds[class]
	some stored_in in _stored_namespaces
	count(_objects_at([stored_in, version, kind])) > 0
}

_stored_namespaces contains ""

_stored_namespaces contains stored_in if some stored_in, _ in data.inventory.namespace

# regal ignore:top-level-iteration
_objects_at([stored_in, version, kind]) := data.inventory.cluster[version][kind] if stored_in == ""

else := data.inventory.namespace[stored_in][version][kind]

_cluster_kind_paths(class) := [array.concat([stored_in], kind) |
	some kind in object.get(_cluster_kinds, class, [])
	namespaces := {""} | _stray_namespaces(kind[1])
	some stored_in in namespaces
]

# The API server drops a namespace that a chart writes on a cluster-scoped object, but gator files the object under it.
_stray_namespaces(kind) := {stored_in |
	some stored_in, versions in data.inventory.namespace
	versions["rbac.authorization.k8s.io/v1"][kind]
} if {
	not _live
} else := set()

_kind_paths(class, namespace) := _cluster_kind_paths(class) if {
	namespace == ""
} else := [[stored_in, version, kind] |
	some stored_in in _stored_namespaces_of(namespace)
	some [version, kind] in _namespaced_kinds[class]
]

_kind_paths_with(class, name) := array.concat(
	array.concat(_cluster_kind_paths(class), [["", version, kind] | some [version, kind] in _namespaced_kinds[class]]),
	[[stored_in, version, kind] |
		some [version, kind] in _namespaced_kinds[class]
		some stored_in
		data.inventory.namespace[stored_in][version][kind][name].kind
	],
)

# Most kind paths lack the name, and looking first spares them the work of `_documents`.
_document(class, kind_path, name) := _crd(kind_path[1], name, _subresources(kind_path[1], name)) if {
	class == "crd"
} else := _documents(class, kind_path, [name])[0] if {
	_objects_at(kind_path)[name]
}

_listed(class, kind_path) := [_crd(kind_path[1], name, _wanted_subresources(kind_path[1], name)) |
	some name, _ in _objects_at(kind_path)
] if {
	class == "crd"
} else := _documents(class, kind_path, [name | objects := _objects_at(kind_path); some name; objects[name].kind])

_documents(class, kind_path, names) := [{
	"id": concat("/", [kind, namespace, name]),
	"class": class,
	"group": group,
	"kind": kind,
	"name": name,
	"namespace": namespace,
	"object": objects[name],
} |
	objects := _objects_at(kind_path)
	[_, version, kind] := kind_path
	group := document.api_group(version)
	namespace := _namespace_of(class, kind_path)
	owned := {other | class == "workload"; some other in names; _controlled(objects[other])}
	some name in names
	not owned[name]
]

_namespace_of(class, [stored_in, version, kind]) := "" if {
	[version, kind] in _cluster_kinds[class]
} else := install_namespace if {
	stored_in == ""
} else := stored_in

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
