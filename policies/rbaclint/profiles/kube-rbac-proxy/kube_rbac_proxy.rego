package rbaclint.profiles["kube-rbac-proxy"]

profile := {
	"title": "kube-rbac-proxy",
	"source": "brancz/kube-rbac-proxy v0.19.0: cmd",
	"images": ["kube-rbac-proxy", "ose-kube-rbac-proxy"],
	"daemon": ["kube-rbac-proxy"],
	"settings": {"oidc": {"flags": ["oidc-issuer"]}, "file": {"flags": ["config-file"]}},
	"needs": [
		{
			"verbs": ["create"], "resources": ["tokenreviews.authentication.k8s.io"],
			"unless": {"oidc": true}, "why": "checking callers",
		},
		{"verbs": ["create"], "resources": _access, "unless": {"file": true}, "why": "checking callers"},
		# The file may authorize callers statically.
		{"verbs": ["create"], "resources": _access, "when": {"file": true}, "level": "likely", "why": "checking callers"},
	],
}

_access := ["subjectaccessreviews.authorization.k8s.io"]
