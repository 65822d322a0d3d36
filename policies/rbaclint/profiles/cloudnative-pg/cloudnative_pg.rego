package rbaclint.profiles["cloudnative-pg"]

profile := {
	"title": "CloudNativePG",
	"source": "cloudnative-pg/cloudnative-pg: internal/cmd/manager/controller, internal/configuration",
	"images": ["cloudnative-pg"],
	"daemon": ["manager"],
	"when": {"word": "controller"},
	"since": "1.15.0",
	"settings": {
		"scope": {"env": ["WATCH_NAMESPACE"], "fallback": "$cluster", "narrow": "set WATCH_NAMESPACE to %s"},
		"elect": {"switch": true, "flags": ["leader-elect"]},
	},
	"election": [{"name": "db9c8771.cnpg.io", "when": {"elect": true}}],
	"watches": [{"resources": ["clusters.postgresql.cnpg.io", "pods"]}],
}
