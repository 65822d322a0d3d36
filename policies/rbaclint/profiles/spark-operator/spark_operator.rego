package rbaclint.profiles["spark-operator"]

profile := {
	"title": "Kubeflow Spark Operator",
	"source": "kubeflow/spark-operator: cmd/operator",
	"images": ["spark-operator/controller", "spark-operator"],
	"daemon": ["spark-operator"],
	"since": "2.0.0",
	"when": {"word": "start"},
	"settings": {
		"scope": {
			"flags": ["namespaces"], "repeats": true, "fallback": "$cluster", "cluster_unless": {"selector": false},
			"narrow": "pass only --namespaces=%s",
		},
		"selector": {"flags": ["namespace-selector"]},
		"hook": {"flags": ["mutating-webhook-name"]},
		"issued": {"switch": true, "flags": ["enable-cert-manager"]},
	},
	"watches": [
		{"resources": ["sparkapplications.sparkoperator.k8s.io", "pods"], "when": {"word": "controller"}},
		{
			"resources": ["mutatingwebhookconfigurations.admissionregistration.k8s.io"],
			"name": "$hook", "when": {"word": "webhook", "issued": false},
		},
	],
}
