package rbaclint.profiles["external-dns"]

_routes := ["httproute", "grpcroute", "tlsroute", "tcproute", "udproute"]

_gateway := {"source": [concat("-", ["gateway", route]) | some route in _routes]}

_istio := {"source": ["istio-gateway", "istio-virtualservice"]}

_backends := {"source": "service", "types": ["NodePort", "ClusterIP"]}

_crd := {
	"resources": ["dnsendpoints.externaldns.k8s.io"],
	"when": {"source": "crd", "crd": "externaldns.k8s.io/v1alpha1"},
}

profile := {
	"title": "ExternalDNS",
	"source": "kubernetes-sigs/external-dns v0.19.0: source",
	"images": ["external-dns"],
	"daemon": ["external-dns"],
	"hidden_by": ["server"],
	"since": "0.7.2",
	"settings": {
		"scope": {
			"flags": ["namespace"], "env": ["EXTERNAL_DNS_NAMESPACE"],
			"fallback": "$cluster", "narrow": "pass --namespace=%s",
		},
		"source": {"flags": ["source"], "repeats": true},
		"types": {
			"flags": ["service-type-filter"], "env": ["EXTERNAL_DNS_SERVICE_TYPE_FILTER"], "repeats": true,
			"since": "0.19.0", "fallback": "NodePort",
		},
		"gateways": {"flags": ["gateway-namespace"], "env": ["EXTERNAL_DNS_GATEWAY_NAMESPACE"], "fallback": "$cluster"},
		"crd": {"flags": ["crd-source-apiversion"], "fallback": "externaldns.k8s.io/v1alpha1"},
		"server": {"flags": ["server"]},
	},
	"watches": array.concat(
		[
			{"resources": ["services"], "when": {"source": ["service", "istio-gateway", "istio-virtualservice"]}},
			{"resources": ["nodes"], "when": {"source": "service", "types": "NodePort"}},
			{"resources": ["pods"], "when": _backends},
			{"resources": ["endpoints"], "when": _backends, "before": "0.18.0"},
			{"resources": ["endpointslices.discovery.k8s.io"], "when": _backends, "since": "0.18.0"},
			{
				"resources": ["ingresses.networking.k8s.io"], "when": {"source": "ingress"},
				"since": "0.10.0", "long_standing": true,
			},
			{"resources": ["nodes"], "when": {"source": ["node", "pod"]}},
			{"resources": ["pods"], "when": {"source": "pod"}},
			object.union(_crd, {"verbs": ["list"]}),
			object.union(_crd, {"verbs": ["watch"], "since": "0.21.0"}),
			{"resources": ["gateways.gateway.networking.k8s.io", "namespaces"], "scope": "$gateways", "when": _gateway},
			{"resources": ["gateways.networking.istio.io"], "when": _istio, "since": "0.13.0"},
			{"resources": ["ingresses.networking.k8s.io"], "when": _istio, "since": "0.19.0"},
			{
				"resources": ["virtualservices.networking.istio.io"], "when": {"source": "istio-virtualservice"},
				"since": "0.13.0",
			},
		],
		[{"resources": [concat("", [route, "s.gateway.networking.k8s.io"])], "when": {"source": _gateway.source[index]}} |
			some index, route in _routes
		],
	),
}
