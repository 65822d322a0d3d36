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

_phases(doc) := document.annotation_items(doc, _argo) if {
	document.annotation(doc, _argo)
} else := {phase | some event, phase in _helm_phases; event in _events(doc)} if {
	document.annotation(doc, _helm)
} else := {"Sync"}

_wave_of(doc) := wave if wave := _number(doc, _wave)

else := _weight(doc)

# Within a phase and a wave, accounts and RBAC are applied before workloads.
_present_for_argo(doc, workload, phase) if {
	phase in _phases(doc)
	_wave_of(doc) <= _wave_of(workload)
}

_present_for_argo(doc, _, phase) if {
	not _gone_by(doc, phase)
	some earlier in _phases(doc)
	_phase_ranks[earlier] < _phase_ranks[phase]
}

# Without Argo CD's own annotations, nothing says that Argo CD installs an ordinary workload.
_present_for_argo(doc, workload, _) if {
	every holder in [doc, workload] {
		not document.annotation(holder, _argo)
		not document.annotation(holder, _wave)
	}
}

_gone_by(doc, "PostDelete") if not document.hook(doc)

_gone_by(doc, phase) if {
	phase in {"PreDelete", "PostDelete"}
	"HookSucceeded" in document.annotation_items(doc, "argocd.argoproj.io/hook-delete-policy")
}

_argo_absence(doc, workload, phase) := sprintf("%s is in wave %d, after wave %d", [
	document.label(doc), _wave_of(doc), _wave_of(workload),
]) if {
	phase in _phases(doc)
} else := sprintf("Argo CD deletes %s before the %s hooks", [document.label(doc), phase]) if {
	_gone_by(doc, phase)
} else := sprintf("Argo CD has not applied %s by the %s phase of the first sync", [document.label(doc), phase])
