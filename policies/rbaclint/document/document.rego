# METADATA
# description: |
#   A document is an object with what every rule asks about it: `id`, `class`, `group`, `kind`, `namespace`, `name`
#   and the `object` itself. `namespace` is empty for a cluster-scoped kind, and filled in for any other.
package rbaclint.document

import data.rbaclint.util.text

rbac_group := "rbac.authorization.k8s.io"

# The groups in which a kind has its built-in meaning. The empty one also stands for a missing apiVersion.
_kinds := {
	"Role": {"class": "role", "groups": {rbac_group, ""}},
	"ClusterRole": {"class": "role", "groups": {rbac_group, ""}, "cluster": true},
	"RoleBinding": {"class": "binding", "groups": {rbac_group, ""}},
	"ClusterRoleBinding": {"class": "binding", "groups": {rbac_group, ""}, "cluster": true},
	"ServiceAccount": {"class": "account", "groups": {""}},
	"ConfigMap": {"class": "configmap", "groups": {""}},
	"Service": {"class": "service", "groups": {""}},
	"Lease": {"class": "lease", "groups": {"coordination.k8s.io"}},
	"CustomResourceDefinition": {"class": "crd", "groups": {"apiextensions.k8s.io"}, "cluster": true},
	"APIService": {"class": "apiservice", "groups": {"apiregistration.k8s.io"}, "cluster": true},
	"Namespace": {"class": "other", "groups": {""}, "cluster": true},
	"Pod": {"class": "workload", "groups": {""}},
	"ReplicationController": {"class": "workload", "groups": {""}},
	"Deployment": {"class": "workload", "groups": {"apps", "extensions", ""}},
	"DaemonSet": {"class": "workload", "groups": {"apps", "extensions", ""}},
	"ReplicaSet": {"class": "workload", "groups": {"apps", "extensions", ""}},
	"StatefulSet": {"class": "workload", "groups": {"apps", ""}},
	"Job": {"class": "workload", "groups": {"batch", ""}},
	"CronJob": {"class": "workload", "groups": {"batch", ""}},
	"Rollout": {"class": "workload", "groups": {"argoproj.io"}},
	"DeploymentConfig": {"class": "workload", "groups": {"apps.openshift.io"}},
}

# METADATA
# description: The document for an object. Without a namespace of its own it lands in `default_namespace`.
new(id, obj, default_namespace) := {
	"id": id,
	"class": traits.class,
	"group": group,
	"kind": kind,
	"name": text.or_empty(object.get(obj, ["metadata", "name"], "")),
	"namespace": _namespace(traits, object.get(obj, ["metadata", "namespace"], ""), default_namespace),
	"object": obj,
} if {
	kind := text.or_empty(object.get(obj, "kind", ""))
	group := api_group(object.get(obj, "apiVersion", ""))
	traits := _traits(group, kind)
}

# METADATA
# description: The document as `new` gives it for a `default_namespace`.
placed(doc, default_namespace) := doc if {
	doc.namespace != ""
} else := doc if {
	_traits(doc.group, doc.kind).cluster
} else := object.union(doc, {"namespace": default_namespace})

# METADATA
# description: The group of an apiVersion; empty for the core group.
api_group(api_version) := split(api_version, "/")[0] if contains(api_version, "/")

else := ""

_traits(group, kind) := _kinds[kind] if group in _kinds[kind].groups

else := {"class": "other"} if endswith(kind, "List")

else := {"class": "stray-rbac", "cluster": true} if group == rbac_group

else := {"class": "stray-rbac", "cluster": true} if {
	rbac_group in _kinds[kind].groups
	startswith(group, "rbac")
	text.typo(group, rbac_group)
} else := {"class": "custom"} if contains(group, ".")

else := {"class": "other"}

_namespace(traits, _, _) := "" if traits.cluster

_namespace(traits, own, default_namespace) := _first_set(text.or_empty(own), default_namespace) if not traits.cluster

_first_set("", fallback) := fallback

_first_set(value, _) := value if value != ""

# METADATA
# description: A place in a document, small enough to put in a finding. `path` leads from the object's root.
at(doc, path) := {"id": doc.id, "kind": doc.kind, "namespace": doc.namespace, "name": doc.name, "path": path}

# METADATA
# description: How messages name a document or a place.
label(doc) := concat("", [doc.kind, " ", _shown_name(doc)]) if doc.namespace == ""

else := concat("", [doc.kind, " ", doc.namespace, "/", _shown_name(doc)])

_shown_name(doc) := text.or_empty(doc.object.metadata.generateName) if doc.name == ""

else := doc.name

# METADATA
# description: An annotation's text; undefined where it is absent.
annotation(doc, key) := value if {
	value := doc.object.metadata.annotations[key]
	is_string(value)
}

# METADATA
# description: The comma-separated items of an annotation; empty where it is absent.
annotation_items(doc, key) := _items(value) if value := annotation(doc, key)

else := set()

_items(value) := {trim_space(part) | some part in split(value, ",")} - {""}

# METADATA
# description: Whether the object was read back from a cluster, whose controllers have already acted on it.
stored(doc) if text.or_empty(doc.object.metadata.resourceVersion) != ""

# METADATA
# description: Whether Helm or Argo CD creates the object apart from the ordinary ones.
hook(doc) if {
	some key in ["helm.sh/hook", "argocd.argoproj.io/hook"]
	doc.object.metadata.annotations[key]
}

# METADATA
# description: The path to a workload's pod spec.
pod_path(kind) := ["spec"] if kind == "Pod"

else := ["spec", "jobTemplate", "spec", "template", "spec"] if kind == "CronJob"

else := ["spec", "template", "spec"]

# METADATA
# description: The name of the ServiceAccount that a workload runs as, and the path to where it says so.
account(doc) := {"name": names[0][1], "path": array.concat(pod_path(doc.kind), [names[0][0]])} if {
	pod := object.get(doc.object, pod_path(doc.kind), {})
	names := [[field, pod[field]] |
		some field in ["serviceAccountName", "serviceAccount"]
		text.or_empty(pod[field]) != ""
	]
} else := {"name": "default", "path": pod_path(doc.kind)}
