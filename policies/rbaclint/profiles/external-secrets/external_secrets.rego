package rbaclint.profiles["external-secrets"]

_others := {"word": ["certcontroller", "webhook"]}

profile := {
	"title": "External Secrets",
	"source": "external-secrets/external-secrets: cmd/controller",
	"images": ["external-secrets"],
	"daemon": ["external-secrets"],
	"since": "0.5.0",
	"settings": {
		"scope": {"flags": ["namespace"], "fallback": "$cluster", "narrow": "pass --namespace=%s"},
		"stores": {"switch": true, "flags": ["enable-cluster-store-reconciler"], "fallback": "true"},
	},
	"watches": [
		{"resources": ["externalsecrets.external-secrets.io"], "unless": _others},
		{"resources": ["clustersecretstores.external-secrets.io"], "when": {"stores": true}, "unless": _others},
		{"when": {"word": "certcontroller"}, "resources": [
			"customresourcedefinitions.apiextensions.k8s.io",
			"validatingwebhookconfigurations.admissionregistration.k8s.io",
		]},
	],
}
