# METADATA
# title: Workload with a misspelt kind or apiVersion
# description: |
#   The API server knows a kind only by its exact spelling, in its own group and version. It refuses `deployment`,
#   `Deploymnet` and `app/v1`, and the other rules cannot check what such an object needs. Also checked:
#   ServiceAccounts. A group with a dot in it may be a CRD's, and is reported only if it is close to the right one.
# custom:
#   severity: error
#   single_object: true
#   not_in_gatekeeper: the API server refuses the object before admission
#   example: |
#     apiVersion: v1
#     kind: ServiceAccount
#     metadata: {name: app, namespace: shop}
#     ---
#     apiVersion: batch/v1
#     kind: job
#     metadata: {name: app, namespace: shop}
#     spec:
#       template:
#         spec:
#           restartPolicy: Never
#           serviceAccountName: app
#           containers:
#             - name: app
#               image: registry.example.com/app:1.0.0
#   fix:
#     from: "kind: job"
#     to: "kind: Job"
package rbaclint.rules.inputs["misspelt-type"]

import data.rbaclint.catalog
import data.rbaclint.document
import data.rbaclint.finding
import data.rbaclint.host
import data.rbaclint.util.text

findings contains finding.on(rego.metadata.chain(), doc, _path(doc, fields[0]), {
	"message": sprintf("the API server will refuse %s", [trim_space(document.label(doc))]),
	"cause": _cause(doc, version),
	"remedy": concat(" and ", [sprintf("write %s: %s", [field, right[field]]) | some field in fields]),
	"about": {field | some field in fields},
}) if {
	some class in ["workload", "other", "custom"]
	some doc in host.judged[class]
	not _well_known(doc)
	version := text.or_empty(object.get(doc.object, "apiVersion", ""))
	kind := _meant_kind(doc, version)
	_meant_for_kubernetes(doc, kind, version)
	right := {"kind": kind, "apiVersion": _meant_version(kind, version)}
	fields := [field | some field in ["kind", "apiVersion"]; object.get(doc.object, field, "") != right[field]]
}

_well_known(doc) if doc.object.apiVersion in _versions[doc.kind]

# The current version comes first. The older ones are no typos, though newer servers have dropped them.
_apps := ["apps/v1", "apps/v1beta2", "apps/v1beta1", "extensions/v1beta1"]

_versions := {
	"Deployment": _apps,
	"DaemonSet": _apps,
	"ReplicaSet": _apps,
	"StatefulSet": array.slice(_apps, 0, 3),
	"Job": ["batch/v1"],
	"CronJob": ["batch/v1", "batch/v1beta1", "batch/v2alpha1"],
	"Pod": ["v1"],
	"ReplicationController": ["v1"],
	"ServiceAccount": ["v1"],
	"Rollout": ["argoproj.io/v1alpha1"],
	"DeploymentConfig": ["apps.openshift.io/v1", "v1"],
}

# Other tools' files have a `kind` and an `apiVersion` too, and a Kustomize patch may have any.
_meant_for_kubernetes(_, "ServiceAccount", _)

_meant_for_kubernetes(_, kind, version) if version in _versions[kind]

_meant_for_kubernetes(doc, kind, _) if {
	some container in object.get(doc.object, document.pod_path(kind), {}).containers
	container.image
}

_meant_version(kind, version) := version if version in _versions[kind]

else := _versions[kind][0]

_meant_kind(doc, version) := kind if {
	kind := min(_kinds_like(doc.kind, doc.group))
} else := kind if {
	# The key itself is misspelt, or missing.
	doc.kind == ""
	kind := min({kind | some value in doc.object; some kind in _kinds_like(value, doc.group)})
} else := kind if {
	_whole_workload(doc)
	_no_such_kind(doc)
	kind := {"apps/v1": "Deployment", "batch/v1": "Job"}[version]
}

_kinds_like(written, group) := {kind |
	some kind, versions in _versions
	_resembles(written, kind)
	_means_group(lower(group), regex.replace(versions[0], `/?v\d\w*$`, ""))
}

_resembles(written, kind) if lower(trim_space(written)) in {lower(kind), concat("", [lower(kind), "s"])}

_resembles(written, kind) if text.typo(written, kind)

_means_group(group, right) if group in {right, concat("", [right, ".k8s.io"]), concat("", [right, ".kubernetes.io"])}

_means_group(group, right) if text.typo(group, right)

# A CRD's group has a dot in it, so any other is built in or is nothing.
_means_group(group, right) if {
	not contains(group, ".")
	not contains(right, ".")
}

_whole_workload(doc) if {
	doc.object.spec.template.spec.containers
	doc.object.spec.selector
}

_whole_workload(doc) if doc.object.spec.template.spec.restartPolicy

_no_such_kind(doc) if {
	every entry in catalog.resources(doc.group) {
		entry.kind != doc.kind
	}
}

_path(doc, field) := [key] if {
	key := min({key | some key, _ in doc.object; lower(key) == lower(field)})
} else := []

_cause(doc, version) := "it has no `kind`; keys are case-sensitive" if {
	doc.kind == ""
} else := "it has no `apiVersion`; keys are case-sensitive" if {
	version == ""
} else := sprintf("%q has no kind %q", [version, doc.kind])
