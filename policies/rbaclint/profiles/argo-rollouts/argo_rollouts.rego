package rbaclint.profiles["argo-rollouts"]

_lock := {"since": "1.2.0", "long_standing": true}

profile := {
	"title": "Argo Rollouts",
	"source": "argoproj/argo-rollouts v1.8.0: cmd/rollouts-controller/main.go, controller/controller.go",
	"images": ["argo-rollouts"],
	"daemon": ["rollouts-controller"],
	"since": "0.10.0",
	"settings": {
		"scope": {
			"flags": ["namespace", "n"], "fallback": "$own", "cluster_unless": {"namespaced": true},
			"narrow": "pass --namespaced --namespace=%s",
		},
		"namespaced": {"switch": true, "flags": ["namespaced"]},
		"elect": {"switch": true, "flags": ["leader-elect"], "fallback": "true"},
		"instance": {"flags": ["instance-id"]},
		"chosen": {"flags": ["controllers"]},
	},
	"election": [
		object.union(_lock, {"name": "argo-rollouts-controller-lock", "when": {"elect": true, "instance": false}}),
		object.union(_lock, {"when": {"elect": true, "instance": true}}),
	],
	"watches": [
		{"when": {"chosen": false}, "resources": [
			"rollouts.argoproj.io", "experiments.argoproj.io", "analysisruns.argoproj.io",
			"analysistemplates.argoproj.io", "replicasets.apps", "services",
		]},
		{"resources": ["clusteranalysistemplates.argoproj.io"], "when": {"namespaced": false, "chosen": false}},
	],
}
