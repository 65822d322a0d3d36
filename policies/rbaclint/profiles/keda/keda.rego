package rbaclint.profiles.keda

profile := {
	"title": "KEDA",
	"source": "kedacore/keda: cmd/operator/main.go, pkg/util/watch.go",
	"images": ["keda"],
	"daemon": ["keda"],
	"since": "2.0.0",
	"settings": {"scope": {"env": ["WATCH_NAMESPACE"], "fallback": "$cluster", "narrow": "set WATCH_NAMESPACE to %s"}},
	"watches": [
		{"resources": ["scaledobjects.keda.sh", "scaledjobs.keda.sh", "horizontalpodautoscalers.autoscaling"]},
		{"resources": ["clustertriggerauthentications.keda.sh"], "since": "2.10.0", "level": "likely"},
	],
}
