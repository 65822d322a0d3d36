package rbaclint.installer.steps

import data.rbaclint.document
import data.rbaclint.installer
import data.rbaclint.installer.objects

# Where the release exists already, the first thing that Helm can do is to upgrade it.
_helm_steps := union({_helm_first, _helm_deploy("upgrade", "upgrade"), _helm_uninstall})

_helm_first := _helm_deploy("install", "upgrade") if objects.released

else := _helm_deploy("install", "install") | _helm_preparation

_helm_preparation := union({
	{_step("install", [1, id], "put", id) | not installer.settings.skip_crds; some id in _crds},
	{_step("install", [2], "wait-for-crd", id) | not installer.settings.skip_crds; some id in _crds},
	{_step("install", [4], "put", "namespace") | installer.settings.create_namespace},
})

_helm_deploy(phase, event) := union({
	{_step(phase, [0], "find-release", "release") | _finds_release(event)},
	{_step(phase, [3], "read", id) | some id, doc in _ordinary; doc.name != ""},
	{_step(phase, [5], "start-release", "release")},
	_hook_steps(phase, 6, concat("-", ["pre", event])),
	{_step(phase, [7, _helm_rank(doc.kind), id], "apply", id) | some id, doc in _ordinary},
	{_step(phase, [8], "wait", id) | installer.waits; some id, doc in _ordinary; not doc.object.spec.paused},
	_hook_steps(phase, 9, concat("-", ["post", event])),
	{_step(phase, [10], "finish-release", "release")},
})

# A plain `helm install` goes on if it cannot list the releases.
_finds_release("upgrade")

_finds_release("install") if installer.uses_flux

_helm_uninstall := union({
	{_step("uninstall", [0], "find-release", "release")},
	_hook_steps("uninstall", 1, "pre-delete"),
	{_step("uninstall", [2, _helm_removal_rank(doc.kind), id], "delete", id) | some id, doc in _removed},
	{_step("uninstall", [3], "wait-until-gone", id) | installer.waits; some id, _ in _removed},
	_hook_steps("uninstall", 4, "post-delete"),
	{_step("uninstall", [5], "purge-release", "release")},
})

_crds := {id |
	names := {name | some name in installer.settings.crds}
	some id, doc in objects.sent
	doc.class == "crd"
	doc.name in names
}

_ordinary := {id: doc |
	some id, doc in objects.sent
	not document.annotation(doc, "helm.sh/hook")
	not id in _crds
}

_removed := {id: doc | some id, doc in _ordinary; not _kept(doc)}

_kept(doc) if lower(trim_space(document.annotation(doc, "helm.sh/resource-policy"))) == "keep"

# Hooks run one at a time. Those that are deleted on success go at the end of the event, last first.
_hook_steps(phase, stage, event) := {_step(phase, array.concat([stage], order), action, id) |
	some position, [_, _, _, id] in sort([[_weight(doc), doc.name, _helm_rank(doc.kind), doc.id] |
		some doc in objects.sent
		event in _events(doc)
	])
	some [order, action] in _hook_actions(objects.sent[id], position)
}

_hook_actions(doc, position) := union({
	_hook_deletion(doc, "before-hook-creation", [0, position, 0]),
	{[[0, position, 1], "put"], [[0, position, 2], "wait-for-hook"]},
	_hook_deletion(doc, "hook-succeeded", [1, 0 - position]),
})

_hook_deletion(doc, policy, order) := {[array.concat(order, [position]), action] |
	policy in _delete_policies(doc)
	doc.class != "crd"
	some position, action in _hook_removal
}

# Helm 4 waits for a deletion only with --wait. Helm 3 always does.
default _hook_removal := ["delete", "wait-until-gone"]

_hook_removal := ["delete"] if {
	installer.server_side
	not installer.waits
}

_delete_policies(doc) := {trim_space(policy) | some policy in split(lower(listed), ",")} if {
	listed := document.annotation(doc, "helm.sh/hook-delete-policy")
} else := {"before-hook-creation"}

# One unknown event makes Helm skip the whole object.
_events(doc) := events if {
	events := {trim_space(event) | some event in split(lower(document.annotation(doc, "helm.sh/hook")), ",")}
	every event in events {
		regex.match(`^((pre|post)-(install|upgrade|delete|rollback)|test|test-success)$`, event)
	}
}

_weight(doc) := to_number(regex.replace(weight, `^\+?(-?)0*(\d)`, "$1$2")) if {
	weight := document.annotation(doc, "helm.sh/hook-weight")
	regex.match(`^[-+]?\d+$`, weight)
} else := 0

_helm_kinds := [
	"PriorityClass", "Namespace", "NetworkPolicy", "ResourceQuota", "LimitRange", "PodSecurityPolicy",
	"PodDisruptionBudget", "ServiceAccount", "Secret", "ConfigMap", "StorageClass", "PersistentVolume",
	"PersistentVolumeClaim", "CustomResourceDefinition", "ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding",
	"Service", "DaemonSet", "Pod", "ReplicationController", "ReplicaSet", "Deployment", "HorizontalPodAutoscaler",
	"StatefulSet", "Job", "CronJob", "IngressClass", "Ingress", "APIService",
]

_helm_ranks := {kind: rank |
	webhooks := [kind |
		installer.settings.helm_version == 4
		some kind in ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"]
	]
	some rank, kind in array.concat(_helm_kinds, webhooks)
}

# Kinds that Helm does not know come last, in both directions.
_helm_rank(kind) := object.get(_helm_ranks, kind, count(_helm_ranks))

_helm_removal_rank(kind) := 0 - object.get(_helm_ranks, kind, -1)
