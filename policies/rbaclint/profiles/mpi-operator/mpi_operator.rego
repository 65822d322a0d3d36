package rbaclint.profiles["mpi-operator"]

_watch := {"verbs": ["list", "watch"], "scope": "$scope", "why": "the watches that it opens at start"}

_run := {"scope": "$scope", "since": "0.6.0", "why": "running an MPIJob"}

profile := {
	"title": "Kubeflow mpi-operator",
	"source": "kubeflow/mpi-operator: cmd/*/app, pkg/controller/mpi_job_controller.go",
	"images": ["mpi-operator"],
	"settings": {
		"scope": {
			"flags": ["namespace"],
			"env": ["KUBEFLOW_NAMESPACE"],
			"fallback": "$cluster",
			"narrow": "pass --namespace=%s",
		},
		"lock": {"flags": ["lock-namespace"], "fallback": "mpi-operator"},
		"gang": {"flags": ["gang-scheduling"]},
	},
	"election": [
		{"name": "mpi-operator", "scope": "$lock", "since": "0.2.3", "before": "0.4.0", "resources": ["endpoints"]},
		{"name": "mpi-operator", "scope": "$lock", "since": "0.4.0", "long_standing": true},
	],
	"needs": [
		object.union(_watch, {"resources": ["configmaps", "mpijobs.kubeflow.org"]}),
		# Before 0.4.0 an image held several binaries, each with watches of its own.
		object.union(_watch, {
			"resources": ["secrets", "services", "pods", "jobs.batch"],
			"since": "0.4.0", "long_standing": true,
		}),
		object.union(_watch, {"resources": ["priorityclasses.scheduling.k8s.io"], "since": "0.5.0"}),
		object.union(_watch, {
			"resources": ["priorityclasses.scheduling.k8s.io"],
			"since": "0.4.0", "before": "0.5.0", "when": {"gang": true},
		}),
		object.union(_watch, {
			"resources": ["podgroups.scheduling.volcano.sh"],
			"since": "0.4.0", "when": {"gang": "volcano"},
		}),
		object.union(_watch, {
			"resources": ["podgroups.scheduling.x-k8s.io"],
			"since": "0.4.0", "when": {"gang": true}, "unless": {"gang": "volcano"},
		}),
		object.union(_run, {"verbs": ["create", "update"], "resources": ["configmaps", "secrets", "services", "jobs.batch"]}),
		object.union(_run, {"verbs": ["create", "delete"], "resources": ["pods"]}),
		object.union(_run, {"verbs": ["update"], "resources": ["mpijobs.kubeflow.org/status"]}),
	],
}
