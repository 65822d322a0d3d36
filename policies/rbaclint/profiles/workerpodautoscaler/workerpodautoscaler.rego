package rbaclint.profiles.workerpodautoscaler

_own := "workerpodautoscalers.k8s.practo.dev"

profile := {
	"title": "Worker Pod Autoscaler",
	"source": "practo/k8s-worker-pod-autoscaler: cmd/workerpodautoscaler/run.go, pkg/controller/controller.go",
	"images": ["workerpodautoscaler"],
	"settings": {"scope": {
		"flags": ["namespace"], "since": "1.2.0",
		"fallback": "$cluster", "narrow": "pass --namespace=%s",
	}},
	"watches": [
		{"resources": ["deployments.apps", _own]},
		{"resources": ["replicasets.apps"], "since": "1.1.0", "long_standing": true},
	],
	"needs": [
		{
			"verbs": ["create"], "resources": ["customresourcedefinitions.apiextensions.k8s.io"],
			"before": "1.0.0", "why": "creating its CRD at start",
		},
		{"verbs": ["update"], "resources": ["deployments.apps"], "scope": "$scope", "why": "scaling"},
		{"verbs": ["update"], "resources": [_own], "scope": "$scope", "before": "1.3.0", "why": "scaling"},
		{
			"verbs": ["update"], "resources": ["workerpodautoscalers.k8s.practo.dev/status"],
			"scope": "$scope", "since": "1.3.0", "why": "scaling",
		},
	],
}
