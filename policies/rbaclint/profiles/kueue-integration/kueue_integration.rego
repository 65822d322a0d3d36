package rbaclint.profiles["kueue-integration"]

# Only a role hints at the integration, so nothing here is more than likely.
_hinted := {"scope": "$granted", "level": "likely", "why": "queueing jobs"}

profile := {
	"title": "Kueue integration",
	"source": "kubernetes-sigs/kueue: the guide to integrating a custom job, pkg/controller/jobframework",
	"recognised": "a role that grants create on workloads.kueue.x-k8s.io",
	"granted": {"verb": "create", "resource": "workloads.kueue.x-k8s.io"},
	"needs": [
		object.union(_hinted, {"verbs": ["get", "list", "watch"], "resources": [
			"priorityclasses.scheduling.k8s.io",
			"resourceflavors.kueue.x-k8s.io",
			"workloadpriorityclasses.kueue.x-k8s.io",
		]}),
		object.union(_hinted, {
			"verbs": ["get", "list", "watch", "update", "patch", "delete"],
			"resources": ["workloads.kueue.x-k8s.io"],
		}),
		object.union(_hinted, {"verbs": ["get", "update", "patch"], "resources": ["workloads.kueue.x-k8s.io/status"]}),
		object.union(_hinted, {"verbs": ["update"], "resources": ["workloads.kueue.x-k8s.io/finalizers"]}),
		object.union(_hinted, {
			"verbs": ["create"], "resources": ["events"], "also": ["events.events.k8s.io"],
			"level": "optional",
		}),
	],
}
