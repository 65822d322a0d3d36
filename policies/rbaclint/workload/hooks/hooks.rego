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
# description: The workloads whose order may matter, which is all of them once anything is a hook or in a wave.
ordered_workloads := [workload | some workload in host.judged.workload; not document.stored(workload); _any_order]

_any_order if {
	some class in ["workload", "account", "role", "binding"]
	some doc in host.judged[class]
	ordered(doc)
}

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
moments(workload) := [_moment("argo", phase, concat(" ", ["as a", phase, "hook"]), true) |
	some phase in (document.annotation_items(workload, _argo) & object.keys(_phase_ranks))
] if {
	document.annotation(workload, _argo)
} else := [_moment("helm", event, concat(" ", ["as a", event, "hook"]), true) | some event in _events(workload)] if {
	document.annotation(workload, _helm)
} else := [
	_moment("helm", "release", "for the life of the release", true),
	# A Deployment's pods are retried, so a later wave only stalls it.
	_moment("argo", "Sync", sprintf("in sync wave %d", [_wave_of(workload)]), false),
]

_moment(tool, event, label, proven) := {"tool": tool, "event": event, "label": label, "proven": proven}

# METADATA
# description: Whether a document exists when the workload runs. What is not judged exists already.
# scope: document
present(doc, _, _) if not host.judged_by_id[doc.id]

present(doc, workload, moment) if {
	moment.tool == "helm"
	_present_for_helm(doc, workload, moment.event)
}

present(doc, workload, moment) if {
	moment.tool == "argo"
	_present_for_argo(doc, workload, moment.event)
}

# METADATA
# description: Why a document is not there.
absence(doc, workload, moment) := _helm_absence(doc, workload, moment.event) if moment.tool == "helm"

else := _argo_absence(doc, workload, moment.event)

# METADATA
# description: How to have some objects there in time.
remedy(objects, workload, moment) := sprintf("make %s ordinary objects, or keep them past their hook", [objects]) if {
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

_number(doc, key) := to_number(regex.replace(value, `^\+?(-?)0*(\d)`, "$1$2")) if {
	value := trim_space(document.annotation(doc, key))
	regex.match(`^[-+]?\d+$`, value)
}
