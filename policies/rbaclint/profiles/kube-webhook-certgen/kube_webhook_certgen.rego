package rbaclint.profiles["kube-webhook-certgen"]

_hook := {"verbs": ["get", "update"], "name": "$hook", "why": "setting the CA bundle"}

profile := {
	"title": "kube-webhook-certgen",
	"source": "kubernetes/ingress-nginx controller-v1.12.0: images/kube-webhook-certgen",
	"images": ["kube-webhook-certgen"],
	"when": {"word": ["create", "patch"], "secret": true},
	"settings": {
		"secret": {"flags": ["secret-name"]},
		"namespace": {"flags": ["namespace"]},
		"hook": {"flags": ["webhook-name"]},
		"api": {"flags": ["apiservice-name"]},
		"validating": {"switch": true, "flags": ["patch-validating"], "fallback": "true"},
		"mutating": {"switch": true, "flags": ["patch-mutating"], "fallback": "true"},
	},
	"needs": [
		{"verbs": ["get"], "resources": ["secrets"], "scope": "$namespace", "name": "$secret", "why": "its certificate"},
		{
			"verbs": ["create"], "resources": ["secrets"], "scope": "$namespace",
			"when": {"word": "create"}, "why": "its certificate",
		},
		object.union(_hook, {
			"resources": ["validatingwebhookconfigurations.admissionregistration.k8s.io"],
			"when": {"word": "patch", "hook": true, "validating": true},
		}),
		object.union(_hook, {
			"resources": ["mutatingwebhookconfigurations.admissionregistration.k8s.io"],
			"when": {"word": "patch", "hook": true, "mutating": true},
		}),
		object.union(_hook, {
			"resources": ["apiservices.apiregistration.k8s.io"], "name": "$api",
			"when": {"word": "patch", "api": true},
		}),
	],
}
