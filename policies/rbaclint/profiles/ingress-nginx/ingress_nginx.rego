package rbaclint.profiles["ingress-nginx"]

import data.rbaclint.need
import data.rbaclint.needs.components

# The lock guards only status updates: traffic is served without it.
_lock := {"name": "$lock", "unless": {"alone": true}, "level": "optional"}

profile := {
	"title": "ingress-nginx",
	"source": "kubernetes/ingress-nginx controller-v1.12.0: cmd/nginx/main.go, internal/ingress/controller",
	"images": ["ingress-nginx/controller", "ingress-nginx/controller-chroot", "nginx-ingress-controller"],
	"daemon": ["nginx-ingress-controller"],
	"hidden_by": ["server"],
	"settings": {
		"scope": {"flags": ["watch-namespace"], "fallback": "$cluster", "narrow": "pass --watch-namespace=%s"},
		"selector": {"flags": ["watch-namespace-selector"]},
		"lock": {"flags": ["election-id"], "since": "1.0.0", "fallback": "ingress-controller-leader"},
		"alone": {"switch": true, "flags": ["disable-leader-election"]},
		"status": {"switch": true, "flags": ["update-status"], "fallback": "true"},
		"services": {"flags": ["publish-service", "default-backend-service"], "repeats": true},
		"server": {"flags": ["apiserver-host"]},
	},
	"election": [
		object.union(_lock, {"resources": ["configmaps"], "since": "1.0.0", "before": "1.3.1"}),
		object.union(_lock, {"since": "1.3.0"}),
	],
	"watches": [
		{"resources": ["services", "secrets", "configmaps"]},
		{"resources": ["ingresses.networking.k8s.io"], "since": "1.0.0", "long_standing": true},
		{"resources": ["endpoints"], "before": "1.4.0"},
		{"resources": ["endpointslices.discovery.k8s.io"], "since": "1.4.0", "long_standing": true},
		{"resources": ["namespaces"], "when": {"selector": true}},
		{
			"resources": ["ingressclasses.networking.k8s.io"], "when": {"scope": "$cluster"},
			"since": "1.0.0", "level": "optional", "why": "IngressClass support",
		},
	],
	"needs": [
		{"verbs": ["get"], "resources": ["pods"], "name": "$any", "since": "1.0.0", "why": "its checks at start"},
		{
			"verbs": ["get"], "resources": ["namespaces"], "name": "$scope",
			"unless": {"scope": "$cluster"}, "why": "its checks at start",
		},
		{
			"verbs": ["update"], "resources": ["ingresses.networking.k8s.io/status"], "scope": "$scope",
			"when": {"status": true}, "since": "1.0.0", "level": "optional", "why": "publishing addresses",
		},
	],
}

needs contains found if {
	some container in components.running("ingress-nginx")
	some service in components.values(container, "ingress-nginx", "$services")
	[namespace, name] := split(service, "/")
	some found in need.of(container, {
		"verbs": ["get"], "resources": ["services"], "namespaces": [namespace], "name": name,
		"evidence": sprintf("its checks at start (%s)", [components.title(container, "ingress-nginx")]),
	})
}
