package rbaclint.profiles["sealed-secrets"]

_sealed := ["sealedsecrets.bitnami.com"]

profile := {
	"title": "Sealed Secrets",
	"source": "bitnami-labs/sealed-secrets: cmd/controller/main.go, pkg/controller/main.go",
	"images": ["sealed-secrets-controller"],
	"daemon": ["controller"],
	"since": "0.9.8",
	"settings": {
		"all": {
			"switch": true, "flags": ["all-namespaces"], "env": ["SEALED_SECRETS_ALL_NAMESPACES"],
			"fallback": "true",
		},
		"scope": {"flags": ["additional-namespaces"], "env": ["SEALED_SECRETS_ADDITIONAL_NAMESPACES"]},
	},
	"watches": [
		{"resources": _sealed, "scope": "$cluster", "when": {"all": true, "scope": false}},
		{"resources": _sealed, "scope": "$own", "when": {"all": false}},
		{"resources": _sealed, "when": {"scope": true}},
	],
	"needs": [{"verbs": ["list"], "resources": ["secrets"], "why": "finding its keys"}],
}
