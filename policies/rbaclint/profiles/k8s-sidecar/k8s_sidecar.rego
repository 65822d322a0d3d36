package rbaclint.profiles["k8s-sidecar"]

_polls := {"method": ["LIST", "SLEEP"]}

_reads := [
	{"verbs": ["list"], "when": _polls, "unless": {"named": true}},
	{"verbs": ["watch"], "unless": {"method": ["LIST", "SLEEP"], "named": true}},
	{"verbs": ["get"], "name": "$any", "when": {"named": true}, "unless": {"scope": "$cluster"}, "level": "likely"},
]

profile := {
	"title": "k8s-sidecar",
	"source": "kiwigrid/k8s-sidecar 1.30.0: src",
	"images": ["k8s-sidecar"],
	"when": {"label": true},
	"settings": {
		"label": {"env": ["LABEL"]},
		"scope": {"env": ["NAMESPACE"], "all": "ALL", "fallback": "$own", "narrow": "set NAMESPACE to %s"},
		"kind": {"env": ["RESOURCE"], "fallback": "configmap"},
		"method": {"env": ["METHOD"]},
		"named": {"env": ["RESOURCE_NAME"]},
	},
	"needs": [object.union_n([read, {"resources": [resource], "when": {"kind": [kind, "both"]}}, common]) |
		common := {"scope": "$scope", "why": "collecting files"}
		some kind, resource in {"configmap": "configmaps", "secret": "secrets"}
		some read in _reads
	],
}
