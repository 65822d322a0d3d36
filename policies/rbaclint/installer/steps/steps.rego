# METADATA
# description: |
#   What the installing program does, in order. A step does one `action` to the object `id`, in a `phase` (install,
#   upgrade or uninstall), at a `time`. A time is a list, and lists compare item by item. `requests` has the actions.
package rbaclint.installer.steps

import data.rbaclint.document
import data.rbaclint.installer
import data.rbaclint.installer.objects

# METADATA
# description: Every step.
planned := _helm_steps if {
	installer.uses_helm
} else := _flux_steps if {
	installer.uses_flux
} else := _kubectl_steps

_phases := {"install": 1, "upgrade": 2, "uninstall": 3}

# METADATA
# description: A time before every step.
start := [0]

# METADATA
# description: The time at which the install is complete.
installed := [2]

# METADATA
# description: A time after every step.
never := [4]

_step(phase, order, action, id) := {
	"phase": phase,
	"time": array.concat([_phases[phase]], order),
	"action": action,
	"id": id,
}

# kubectl takes one object after another, and deletes in the same order.
_kubectl_steps := {_step(phase, [_kubectl_place(doc), id, position], action, id) |
	some id, doc in objects.sent
	some phase, actions in {"install": _kubectl_apply, "upgrade": _kubectl_apply, "uninstall": ["delete"]}
	some position, action in actions
}

default _kubectl_apply := ["read", "apply"]

_kubectl_apply := ["apply"] if installer.server_side

# `helm template` and `kustomize build` sort what they print by kind.
_kubectl_place(doc) := _helm_rank(doc.kind) if installer.settings.rendered_by == "helm"

else := object.get(_kustomize_ranks, doc.kind, count(_kustomize_ranks)) if installer.settings.rendered_by == "kustomize"

else := 0

_kustomize_ranks := {kind: rank | some rank, kind in [
	"Namespace", "ResourceQuota", "StorageClass", "CustomResourceDefinition", "ServiceAccount",
	"PodSecurityPolicy", "Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding",
]}

# Flux tries all the objects of a stage in a dry run before it writes any, so they share one time.
_flux_steps := {_step(phase, [_flux_stage(doc), position], action, id) |
	some id, doc in objects.sent
	some phase, actions in {"install": ["apply"], "upgrade": ["read", "apply"]}
	some position, action in actions
} | {_step("uninstall", [], "delete", id) |
	installer.settings.prune
	some id, doc in objects.sent
	not _never_pruned(doc)
}

_flux_stage(doc) := 0 if doc.kind in {"CustomResourceDefinition", "Namespace", "ClusterRole"}

else := 1 if endswith(doc.kind, "Class")

else := 2

_never_pruned(doc) if doc.object.metadata[_]["kustomize.toolkit.fluxcd.io/prune"] == "disabled"

# METADATA
# description: Whether the installing program deletes the object before it writes it, or when an update is refused.
# scope: document
replaced(doc) if {
	document.annotation(doc, "helm.sh/hook")
	_delete_policies(doc) & {"before-hook-creation", "hook-succeeded"} != set()
}

replaced(doc) if document.annotation(doc, "argocd.argoproj.io/hook")

replaced(doc) if "Force=true" in document.annotation_items(doc, "argocd.argoproj.io/sync-options")

replaced(doc) if lower(doc.object.metadata[_]["kustomize.toolkit.fluxcd.io/force"]) == "enabled"
