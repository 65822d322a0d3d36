# METADATA
# description: |
#   When Helm and Argo CD run a workload, and what exists by then. A moment has the `tool`, its `event`, a `label`,
#   and whether the order is `proven`.
package rbaclint.workload.hooks

import data.rbaclint.document
import data.rbaclint.host

_helm := "helm.sh/hook"

_argo := "argocd.argoproj.io/hook"

_wave := "argocd.argoproj.io/sync-wave"

# METADATA
# description: Whether a document is a hook, or in a sync wave.
ordered(doc) if object.keys(doc.object.metadata.annotations) & {_helm, _argo, _wave} != set()

# METADATA
# description: The path to the annotation that decides when a workload runs.
path(workload) := ["metadata", "annotations", keys[0]] if {
	keys := [key | some key in [_argo, _helm, _wave]; document.annotation(workload, key)]
} else := document.account(workload).path

# METADATA
# description: Each moment at which a workload runs.
moments(workload) := [_moment("argo", phase, concat(" ", ["as a", phase, "hook"]), _argo_waits_for(workload)) |
	some phase in (document.annotation_items(workload, _argo) & object.keys(_phase_ranks))
] if {
	document.annotation(workload, _argo)
} else := [_moment("helm", event, concat(" ", ["as a", event, "hook"]), _helm_waits_for(workload)) |
	some event in _events(workload)
] if {
	document.annotation(workload, _helm)
} else := [
	_release,
	# A Deployment's pods are retried, so a later wave only stalls it.
	_moment("argo", "Sync", sprintf("in sync wave %d", [_wave_of(workload)]), false),
]

_moment(tool, event, label, proven) := {"tool": tool, "event": event, "label": label, "proven": proven}

_release := _moment("helm", "release", "for the life of the release", true)

# METADATA
# description: Whether a document exists when the workload runs. What is not judged exists already.
present(doc, workload, moment) if {
	moment.tool == "helm"
	_present_for_helm(doc, workload, moment.event)
} else if {
	moment.tool == "argo"
	_present_for_argo(doc, workload, moment.event)
} else if {
	# With none of Helm's annotations, it was written for Argo CD alone.
	not document.annotation(doc, _helm)
	_argo_would_do(doc, workload, moment)
} else if {
	not host.judged_by_id[doc.id]
} else := false

# METADATA
# description: Whether the input proves that the workload fails without an absent document.
proven(doc, workload, moment) if {
	moment.proven
	not _argo_would_do(doc, workload, moment)
} else := false

# Argo CD reads Helm's hooks too, and its annotations suggest that it is what installs these objects.
_argo_would_do(doc, workload, moment) if {
	moment.tool == "helm"
	_for_argo(doc, workload)
	_present_for_argo(doc, workload, object.union(_helm_phases, {"release": "Sync", "test": "PostSync"})[moment.event])
}

# METADATA
# description: Why a document is not there.
absence(doc, workload, moment) := _helm_absence(doc, workload, moment.event) if moment.tool == "helm"

else := _argo_absence(doc, workload, moment.event)

# METADATA
# description: How to have some objects there in time.
remedy(objects, workload, moment) := sprintf(_for_the_release, [objects]) if {
	moment.event == "release"
} else := sprintf("annotate %s with %s: %s and a hook-weight below %d", [
	objects, _helm, moment.event, _weight(workload),
]) if {
	moment.tool == "helm"
} else := sprintf("put %s in sync wave %d or lower", [objects, _wave_of(workload)]) if {
	moment.event == "Sync"
} else := sprintf("annotate %s with %s: %s and a sync-wave of %d or lower", [
	objects, _argo, moment.event, _wave_of(workload),
])

_for_the_release := "remove the hook annotations from %s, or use a pre-install hook with no hook-succeeded policy"

_number(doc, key) := to_number(regex.replace(value, `^\+?(-?)0*(\d)`, "$1$2")) if {
	value := trim_space(document.annotation(doc, key))
	regex.match(`^[-+]?\d+$`, value)
}
