package rbaclint.profiles["cluster-autoscaler"]

profile := {
	"title": "Cluster Autoscaler",
	"source": "kubernetes/autoscaler cluster-autoscaler-1.32.0: main.go, utils/kubernetes/listers.go",
	"images": ["cluster-autoscaler"],
	"daemon": ["cluster-autoscaler"],
	"hidden_by": ["server"],
	"since": "1.14.0",
	"settings": {
		"home": {"flags": ["namespace"], "fallback": "kube-system"},
		"elect": {"switch": true, "flags": ["leader-elect"], "fallback": "true"},
		"lock": {"flags": ["leader-elect-resource-name"], "since": "1.21.0", "fallback": "cluster-autoscaler"},
		"kind": {"flags": ["leader-elect-resource-lock"], "fallback": "leases"},
		"reports": {"switch": true, "flags": ["write-status-configmap"], "fallback": "true"},
		"status": {"flags": ["status-config-map-name"], "fallback": "cluster-autoscaler-status"},
		"server": {"flags": ["kubernetes"]},
	},
	"election": [{
		"name": "$lock", "scope": "$home", "when": {"elect": true, "kind": "leases"},
		"since": "1.18.0", "long_standing": true,
	}],
	"watches": [
		{"resources": [
			"nodes", "pods", "replicationcontrollers", "daemonsets.apps", "replicasets.apps", "statefulsets.apps",
			"jobs.batch", "poddisruptionbudgets.policy",
		]},
		{
			"resources": ["services", "persistentvolumes", "persistentvolumeclaims", "storageclasses.storage.k8s.io"],
			"level": "likely",
		},
	],
	"needs": [
		{
			"verbs": ["get", "update"], "resources": ["configmaps"], "scope": "$home", "name": "$status",
			"when": {"reports": true}, "level": "optional", "why": "reporting its status",
		},
		{"verbs": ["update"], "resources": ["nodes"], "level": "likely", "why": "scaling down"},
		{"verbs": ["create"], "resources": ["pods/eviction"], "scope": "$cluster", "level": "likely", "why": "scaling down"},
	],
}
