package rbaclint.profiles["fluent-bit"]

_get := {"verbs": ["get"], "scope": "$cluster", "level": "optional", "why": "its kubernetes filter"}

profile := {
	"title": "Fluent Bit",
	"source": "fluent/fluent-bit v4.0.0: plugins/filter_kubernetes",
	"images": ["fluent-bit", "aws-for-fluent-bit"],
	"daemon": ["fluent-bit"],
	"config": "file",
	"hidden_by": ["includes"],
	"settings": {
		"file": {"flags": ["config", "c"], "fallback": "fluent-bit.conf"},
		"includes": {"text": `(?m)^includes:`},
		"filter": {"text": `(?im)^[\s-]*name:?\s+"?kubernetes"?\s*$`},
		"every_log": {"text": `/var/log/containers/\*\.log`},
		"kubelet": {"text": `(?i)use_kubelet:?\s+"?(on|true)`},
		"tag": {"text": `(?i)use_tag_for_meta:?\s+"?(on|true)`},
		"namespaces": {"text": `(?i)namespace_(labels|annotations):?\s+"?(on|true)`},
	},
	"needs": [
		object.union(_get, {
			"resources": ["pods"],
			"when": {"filter": true, "every_log": true}, "unless": {"kubelet": true, "tag": true},
		}),
		object.union(_get, {"resources": ["namespaces"], "when": {"filter": true, "every_log": true, "namespaces": true}}),
		object.union(_get, {
			"resources": ["nodes/proxy"], "also": ["nodes/pods"],
			"when": {"filter": true, "kubelet": true}, "unless": {"tag": true},
		}),
	],
}
