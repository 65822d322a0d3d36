package rbaclint.profiles.kueue

profile := {
	"title": "Kueue",
	"source": "kubernetes-sigs/kueue: apis/config/v1beta2/defaults.go, pkg/config/config.go",
	"images": ["kueue"],
	"daemon": ["manager"],
	"config": "file",
	"since": "0.3.0",
	"settings": {
		"file": {"flags": ["config"]},
		"elect": {"key": ["leaderElection", "leaderElect"]},
		"lock": {"key": ["leaderElection", "resourceName"], "fallback": "c1f6bfd2.kueue.x-k8s.io"},
		"home": {"key": ["leaderElection", "resourceNamespace"], "fallback": "$own"},
	},
	"election": [{"name": "$lock", "scope": "$home", "when": {"elect": true}}],
	"watches": [{"resources": ["workloads.kueue.x-k8s.io", "clusterqueues.kueue.x-k8s.io", "localqueues.kueue.x-k8s.io"]}],
}
