package rbaclint.profiles.traefik

profile := {
	"title": "Traefik",
	"source": "traefik/traefik: pkg/provider/kubernetes/{ingress,crd}/client.go",
	"images": ["traefik"],
	"daemon": ["traefik"],
	"since": "2.5.0",
	"hidden_by": ["config"],
	"settings": {
		"ingress": {"switch": true, "pattern": `(?i)^providers\.kubernetesingress$`},
		"crd": {"switch": true, "pattern": `(?i)^providers\.kubernetescrd$`},
		"ingress_scope": {
			"pattern": `(?i)^providers\.kubernetesingress\.namespaces`, "repeats": true,
			"fallback": "$cluster", "narrow": "pass --providers.kubernetesingress.namespaces=%s",
		},
		"crd_scope": {
			"pattern": `(?i)^providers\.kubernetescrd\.namespaces`, "repeats": true,
			"fallback": "$cluster", "narrow": "pass --providers.kubernetescrd.namespaces=%s",
		},
		# With a file in its default place, Traefik ignores its flags.
		"config": {
			"pattern": `(?i)^(configfile|providers\.kubernetes\w+\.endpoint)$`,
			"mount": `^/etc/traefik(/traefik\.\w+|/)?$`,
		},
	},
	"watches": [
		{
			"resources": ["ingresses.networking.k8s.io", "services", "secrets"],
			"scope": "$ingress_scope", "when": {"ingress": true},
		},
		{"resources": ["services", "secrets"], "scope": "$crd_scope", "when": {"crd": true}},
		{"resources": ["ingressroutes.traefik.io"], "scope": "$crd_scope", "when": {"crd": true}, "since": "3.0.0"},
	],
}
