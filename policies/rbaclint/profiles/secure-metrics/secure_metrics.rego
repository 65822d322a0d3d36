package rbaclint.profiles["secure-metrics"]

# Each program declares the flag itself, and some serve TLS without the filter.
profile := {
	"title": "controller-runtime's metrics filter",
	"source": "kubernetes-sigs/controller-runtime v0.22.0: pkg/metrics/filters",
	"recognised": "the flag --metrics-secure",
	"flags": ["metrics-secure"],
	"settings": {
		"secure": {"switch": true, "flags": ["metrics-secure"]},
		"address": {"flags": ["metrics-bind-address"]},
	},
	"when": {"secure": true, "address": true},
	"needs": [{
		"verbs": ["create"], "level": "likely", "why": "checking who reads its metrics",
		"resources": ["tokenreviews.authentication.k8s.io", "subjectaccessreviews.authorization.k8s.io"],
	}],
}
