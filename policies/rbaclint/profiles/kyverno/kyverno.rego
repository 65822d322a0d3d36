package rbaclint.profiles.kyverno

_locks := {
	"kyverno": "kyverno",
	"background-controller": "kyverno-background-controller",
	"cleanup-controller": "kyverno-cleanup-controller",
	"reports-controller": "kyverno-reports-controller",
}

profile := {
	"title": "Kyverno",
	"source": "kyverno/kyverno: cmd/*/main.go, pkg/leaderelection",
	"images": ["kyverno", "kyverno/background-controller", "kyverno/cleanup-controller", "kyverno/reports-controller"],
	"daemon": object.keys(_locks),
	"since": "1.10.0",
	"settings": {"home": {"env": ["KYVERNO_NAMESPACE"], "fallback": "kyverno"}},
	"election": [{"name": lock, "scope": "$home", "when": {"image": image}} | some image, lock in _locks],
	"watches": [
		{
			"resources": ["clusterpolicies.kyverno.io", "policies.kyverno.io"],
			"when": {"image": ["kyverno", "background-controller"]},
		},
		{"resources": ["clustercleanuppolicies.kyverno.io"], "when": {"image": "cleanup-controller"}},
		{
			"resources": ["globalcontextentries.kyverno.io"], "since": "1.13.0",
			"when": {"image": ["background-controller", "reports-controller"]},
		},
	],
	"needs": [{
		"verbs": ["create", "update"], "when": {"image": "kyverno"}, "level": "likely", "why": "registering its webhooks",
		"resources": ["mutatingwebhookconfigurations.admissionregistration.k8s.io"],
	}],
}
