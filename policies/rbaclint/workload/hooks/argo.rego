package rbaclint.workload.hooks

import data.rbaclint.document

_phase_ranks := {"PreSync": 0, "Sync": 1, "PostSync": 2, "SyncFail": 2, "PreDelete": 3, "PostDelete": 4}

_helm_phases := {
	"pre-install": "PreSync",
	"pre-upgrade": "PreSync",
	"post-install": "PostSync",
	"post-upgrade": "PostSync",
	"pre-delete": "PreDelete",
	"post-delete": "PostDelete",
}

_delete_phases := {"PreDelete", "PostDelete"}

# Argo CD's own annotation wins over Helm's, except for the delete hooks, where either counts.
_phases(doc) := document.annotation_items(doc, _argo) | (_phases_from_helm(doc) & _delete_phases) if {
	document.annotation(doc, _argo)
} else := _phases_from_helm(doc) if {
	document.annotation(doc, _helm)
} else := {"Sync"}

_phases_from_helm(doc) := {phase | some event, phase in _helm_phases; event in _events(doc)}

# A CronJob counts as healthy before it has run, so it holds nothing up.
_argo_waits_for(workload) if workload.kind != "CronJob"

else := false

_for_argo(doc, workload) if {
	some holder in [doc, workload]
	some key in [_argo, _wave]
	document.annotation(holder, key)
}

_wave_of(doc) := wave if wave := _number(doc, _wave)

else := _weight(doc)

# Without Argo CD's own annotations, nothing says that Argo CD installs an ordinary workload.
_present_for_argo(doc, workload, _) if not _for_argo(doc, workload)

# Within a phase and a wave, accounts and RBAC are applied before workloads.
_present_for_argo(doc, workload, phase) if {
	phase in _phases(doc)
	_wave_of(doc) <= _wave_of(workload)
}

# The hooks of a delete phase are all created in one pass, whatever their waves.
_present_for_argo(doc, _, phase) if phase in (_phases(doc) & _delete_phases)

_present_for_argo(doc, workload, phase) if {
	not _argo_waits_for(workload)
	not phase in _delete_phases
	_phases(doc) & {phase, "Sync"} != set()
}

_present_for_argo(doc, _, phase) if {
	not _gone_by(doc, phase)
	some earlier in _phases(doc)
	_phase_ranks[earlier] < _phase_ranks[phase]
}

_gone_by(doc, "PostDelete") if not document.hook(doc)

_gone_by(doc, phase) if {
	phase in _delete_phases
	"HookSucceeded" in document.annotation_items(doc, "argocd.argoproj.io/hook-delete-policy")
}

_argo_absence(doc, workload, phase) := sprintf("%s is in wave %d, after wave %d", [
	document.label(doc), _wave_of(doc), _wave_of(workload),
]) if {
	phase in _phases(doc)
} else := sprintf("Argo CD deletes %s before the %s hooks", [document.label(doc), phase]) if {
	_gone_by(doc, phase)
} else := sprintf("Argo CD has not applied %s by the %s phase of the first sync", [document.label(doc), phase])
