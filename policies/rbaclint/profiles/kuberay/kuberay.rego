package rbaclint.profiles.kuberay

profile := {
	"title": "KubeRay",
	"source": "ray-project/kuberay: ray-operator/main.go",
	"images": ["kuberay/operator"],
	"daemon": ["manager"],
	"hidden_by": ["config"],
	"settings": {
		"scope": {"flags": ["watch-namespace"], "fallback": "$cluster", "narrow": "pass --watch-namespace=%s"},
		"elect": {"switch": true, "flags": ["enable-leader-election"], "fallback": "true"},
		"lock": {"flags": ["leader-election-namespace"], "fallback": "$own"},
		"config": {"flags": ["config"]},
	},
	"since": "1.0.0",
	"election": [{"name": "ray-operator-leader", "scope": "$lock", "when": {"elect": true}}],
	"watches": [{"resources": ["rayclusters.ray.io", "rayjobs.ray.io", "rayservices.ray.io", "pods", "services"]}],
}
