package rbaclint.profiles["kube-state-metrics"]

_always := [
	"configmaps", "limitranges", "namespaces", "nodes", "persistentvolumeclaims", "persistentvolumes", "pods",
	"replicationcontrollers", "resourcequotas", "secrets", "services", "daemonsets.apps", "deployments.apps",
	"replicasets.apps", "statefulsets.apps", "cronjobs.batch", "jobs.batch", "horizontalpodautoscalers.autoscaling",
	"poddisruptionbudgets.policy", "networkpolicies.networking.k8s.io", "storageclasses.storage.k8s.io",
	"volumeattachments.storage.k8s.io", "certificatesigningrequests.certificates.k8s.io",
	"mutatingwebhookconfigurations.admissionregistration.k8s.io",
	"validatingwebhookconfigurations.admissionregistration.k8s.io",
]

_from_v2 := ["ingresses.networking.k8s.io", "leases.coordination.k8s.io"]

_policies := [
	"mutatingadmissionpolicies.admissionregistration.k8s.io",
	"mutatingadmissionpolicybindings.admissionregistration.k8s.io",
	"validatingadmissionpolicies.admissionregistration.k8s.io",
	"validatingadmissionpolicybindings.admissionregistration.k8s.io",
]

_others := [
	"endpoints", "endpointslices.discovery.k8s.io", "serviceaccounts", "ingressclasses.networking.k8s.io",
	"roles.rbac.authorization.k8s.io", "rolebindings.rbac.authorization.k8s.io",
	"clusterroles.rbac.authorization.k8s.io", "clusterrolebindings.rbac.authorization.k8s.io",
]

_built_in := {"custom": true}

_default := {"custom": true, "kinds": true}

profile := {
	"title": "kube-state-metrics",
	"source": "kubernetes/kube-state-metrics: pkg/options, internal/store/builder.go",
	"images": ["kube-state-metrics"],
	"daemon": ["kube-state-metrics"],
	"since": "1.9.0",
	"hidden_by": ["config"],
	"settings": {
		"scope": {
			"flags": ["namespaces", "namespace"], "repeats": true,
			"fallback": "$cluster", "narrow": "pass --namespaces=%s",
		},
		"kinds": {"flags": ["resources", "collectors"], "repeats": true},
		"custom": {"switch": true, "flags": ["custom-resource-state-only"]},
		"config": {"flags": ["config", "apiserver"]},
		"auth": {"switch": true, "flags": ["auth-filter"]},
		"shard": {"flags": ["pod-namespace"]},
	},
	"watches": [
		{"resources": array.concat(_always, _others), "only": "kinds", "unless": _built_in},
		{
			"resources": array.concat(_from_v2, _policies), "only": "kinds", "unless": _built_in,
			"since": "2.0.0", "long_standing": true,
		},
		{"resources": _always, "unless": _default},
		{"resources": _from_v2, "unless": _default, "since": "2.0.0", "long_standing": true},
		{"resources": ["endpoints"], "unless": _default, "before": "2.18.0"},
		{"resources": ["endpointslices.discovery.k8s.io"], "unless": _default, "since": "2.18.0"},
		{"resources": _policies, "unless": _default, "since": "2.20.0"},
	],
	"needs": [
		{
			"verbs": ["create"], "when": {"auth": true}, "why": "checking callers",
			"resources": ["tokenreviews.authentication.k8s.io", "subjectaccessreviews.authorization.k8s.io"],
		},
		{
			"verbs": ["get"], "resources": ["pods", "statefulsets.apps"],
			"scope": "$shard", "name": "$any", "why": "finding its shard",
		},
	],
}
