package rbaclint.profiles.coredns

_endpoints := {"plugin": true, "no_endpoints": false}

profile := {
	"title": "CoreDNS",
	"source": "coredns/coredns v1.12.0: plugin/kubernetes",
	"images": ["coredns"],
	"daemon": ["coredns"],
	"config": "file",
	"hidden_by": ["remote"],
	"settings": {
		"file": {"flags": ["conf"], "fallback": "/Corefile"},
		"plugin": {"text": `(?m)^\s*kubernetes(\s|$)`},
		"remote": {"text": `(?m)^\s*kubernetes\s[^}]*\n\s*(kubeconfig|endpoint)\s`},
		"pods": {"text": `(?m)^\s*pods\s+verified`},
		"no_endpoints": {"text": `(?m)^\s*noendpoints`},
	},
	"watches": [
		{"resources": ["services", "namespaces"], "when": {"plugin": true}},
		{"resources": ["pods"], "when": {"plugin": true, "pods": true}},
		{"resources": ["endpoints"], "when": _endpoints, "before": "1.8.1"},
		{"resources": ["endpointslices.discovery.k8s.io"], "when": _endpoints, "since": "1.8.1", "long_standing": true},
	],
}
